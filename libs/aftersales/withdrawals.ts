import { Injectable } from '@nestjs/common';
import { Holdings } from '#bookings';
import { Confirmations } from '#confirmations';
import { Conversations } from '#conversations';
import { People } from '#people';
import type { WorkResult } from '#platform';
import { Purchases } from '#purchases';
import type { Words } from '#travel';
import { TravelRequests } from '#trips';
import { Cancellations } from './quoting/cancellations.js';
import { Unanswered } from './quoting/supplier-quotes.js';
import { Hindrance, orHindrance } from './steps.js';

const PURCHASE_POLL_MS = 3000;

const STILL_BOOKED: Words = {
  zh: '这趟行程的差旅单已撤回或被驳回，但下列预订仍然有效。要取消请确认。',
  en: 'The trip’s travel request was withdrawn or rejected, but these bookings still stand. Confirm to cancel them.',
};

/** When a travel request falls, offers to cancel what was booked under it. It cancels nothing. */
@Injectable()
export class Withdrawals {
  constructor(
    private readonly requests: TravelRequests,
    private readonly holdings: Holdings,
    private readonly purchases: Purchases,
    private readonly cancellations: Cancellations,
    private readonly confirmations: Confirmations,
    private readonly conversations: Conversations,
    private readonly people: People,
  ) {}

  /** The card goes to the conversation that the traveller was last active in, or to a new one if an arranger did it all. */
  async offer(requestId: string): Promise<WorkResult> {
    const request = await this.requests.find(requestId);
    if (request?.status !== 'withdrawn' && request?.status !== 'rejected') return 'done';
    const { ownerId } = request;
    const traveller = await this.people.actingFor(ownerId);
    const held = (await this.holdings.journeys(traveller)).find(({ id }) => id === requestId)?.bookings ?? [];
    if (held.length === 0 || !traveller.person.active) return 'done';
    // What is still being bought has no cancellation to quote yet.
    for (const id of new Set(held.flatMap(({ purchaseId }) => purchaseId ?? []))) {
      const { status } = await this.purchases.get(id);
      if (status !== 'done' && status !== 'undone') return { againInMs: PURCHASE_POLL_MS };
    }
    const [latest] = (await this.conversations.list(traveller, { limit: 1 })).items;
    const conversation = latest ?? (await this.conversations.create(traveller));
    const ids = held.map(({ id }) => id);
    const asked = await orHindrance(
      this.cancellations.draft(traveller, conversation.id, ids, [STILL_BOOKED]),
    );
    if (asked instanceof Unanswered) throw asked;
    if (asked instanceof Hindrance) return 'done';
    await this.confirmations.show(asked);
    return 'done';
  }
}
