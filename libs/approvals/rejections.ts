import { Injectable } from '@nestjs/common';
import type { RequestStep, RequestTerms } from '#contracts';
import { Database } from '#platform';
import { TravelRequests } from '#trips';
import { ApprovalRecord } from './approval.entity.js';
import { resembles } from './trip-request.js';

const VERDICTS: RequestStep[] = ['approved', 'rejected', 'change_rejected'];

/** The policy does not overrule an approver who said no, however the trip is asked for again. */
@Injectable()
export class Rejections {
  constructor(
    private readonly database: Database,
    private readonly requests: TravelRequests,
  ) {}

  /**
   * Whether this request, this trip, or one to the same place on overlapping days was rejected, and no approver has
   * approved the request since.
   */
  async standAgainst(
    ownerId: string,
    { requestId, tripId, terms }: { requestId: string | null; tripId: string | null; terms: RequestTerms },
  ): Promise<boolean> {
    const rejected = await this.database.manager.findBy(ApprovalRecord, { ownerId, status: 'rejected' });
    for (const step of rejected) {
      const isSame =
        step.requestId === requestId ||
        resembles(step.dossier.terms, terms) ||
        (tripId !== null && (await this.requests.find(step.requestId))?.tripId === tripId);
      if (!isSame) continue;
      const history = requestId ? await this.requests.history(requestId) : [];
      return history.findLast((entry) => VERDICTS.includes(entry.step))?.step !== 'approved';
    }
    return false;
  }
}
