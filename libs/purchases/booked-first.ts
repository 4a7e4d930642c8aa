import { Injectable } from '@nestjs/common';
import { HELD } from '#bookings';
import type { RequestStep } from '#contracts';
import type { WorkResult } from '#platform';
import type { Words } from '#travel';
import { TravelRequests } from '#trips';
import { Referrals } from './ordering/referrals.js';
import { Purchases } from './purchases.js';

const POLL_MS = 60_000;
const APPROVING: RequestStep[] = ['approved', 'approved_by_policy', 'changed_within_tolerance'];
const REFUSING: RequestStep[] = ['rejected', 'change_rejected', 'withdrawn'];

const NOT_APPROVED: Words = {
  zh: '这趟行程是先订后批的，但差旅单没有获批。预订仍然有效：请取消，或修改差旅单后重新提交。差旅服务台会跟进。',
  en: 'This trip was booked before approval, and its request was not approved. The bookings stand: cancel them, or change the request and submit it again. The travel desk will follow up.',
};

/** Follows an urgent trip that was bought ahead of its approval. Nothing is cancelled unasked. */
@Injectable()
export class BookedFirst {
  constructor(
    private readonly purchases: Purchases,
    private readonly requests: TravelRequests,
    private readonly referrals: Referrals,
  ) {}

  follow(purchaseId: string, requestId: string): Promise<WorkResult> {
    return this.purchases.locked(purchaseId, async (purchase) => {
      const held = (await this.purchases.bookingsOf(purchaseId)).filter(({ status }) =>
        HELD.includes(status),
      );
      if (held.length === 0) return 'done';
      if ((await this.requests.find(requestId))?.status === 'submitted') return { againInMs: POLL_MS };
      const history = await this.requests.history(requestId);
      const verdict = history.findLast(({ step }) => APPROVING.includes(step) || REFUSING.includes(step));
      if (!verdict || APPROVING.includes(verdict.step)) return 'done';
      for (const booking of held) await this.referrals.unapproved(booking);
      await this.purchases.move(purchase, purchase.status, NOT_APPROVED);
      return 'done';
    });
  }
}
