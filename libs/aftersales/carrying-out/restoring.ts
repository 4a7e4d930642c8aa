import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Filing } from '#approvals';
import { People } from '#people';
import { Database } from '#platform';
import { Purchases } from '#purchases';
import type { Words } from '#travel';
import { TravelRequests } from '#trips';
import { AlterationRecord } from '../alteration.entity.js';
import type { Amended } from '../steps.js';

const NOTHING_CHANGED: Words = {
  zh: '预订没有改成，差旅单恢复原样。',
  en: 'The bookings were not changed, so it is back as it was.',
};

/** The cards that asked to change a booking of the request, newest first. */
const CHANGES = `
  SELECT a.id, NOT EXISTS (SELECT FROM alterations WHERE confirmation_id = c.id AND status <> 'kept') AS fell
  FROM alterations a JOIN bookings b ON b.id = a.booking_id JOIN confirmations c ON c.id = a.confirmation_id
  WHERE b.request_id = $1 AND a.turn = 0 AND a.step ->> 'action' = 'change' ORDER BY c.serial DESC`;

/** Takes back the amendments of a travel request that were made for changes of which nothing came. */
@Injectable()
export class Restoring {
  constructor(
    private readonly database: Database,
    private readonly requests: TravelRequests,
    private readonly filing: Filing,
    private readonly purchases: Purchases,
    private readonly people: People,
  ) {}

  /** Not once the request has been changed again, or a later change or purchase may rest on it. Safe to repeat. */
  async restore(requestId: string): Promise<void> {
    const ownerId = (await this.requests.find(requestId))?.ownerId;
    if (!ownerId) return;
    await this.database.transaction(async () => {
      await this.requests.lockOwner(ownerId);
      const request = await this.requests.find(requestId);
      if (request?.status !== 'submitted' && request?.status !== 'approved') return;
      const held = await this.purchases.heldUnder(requestId);
      let before: Amended['before'] | undefined;
      for (const { amended, createdAt } of await this.fallen(requestId)) {
        if (held.some((booking) => booking.createdAt > createdAt)) break;
        if (amended?.revision === (before ?? request).revision) before = amended.before;
      }
      if (!before || before.revision === request.revision) return;
      await this.filing.restore(await this.people.actingFor(ownerId), request, before, NOTHING_CHANGED);
    });
  }

  /** The first steps of the cards that have fallen since the last one that has not, newest first. */
  private async fallen(requestId: string): Promise<AlterationRecord[]> {
    const cards = await this.database.query<{ id: string; fell: boolean }>(CHANGES, [requestId]);
    const standing = cards.findIndex(({ fell }) => !fell);
    const ids = cards.slice(0, standing < 0 ? undefined : standing).map(({ id }) => id);
    const steps = await this.database.manager.findBy(AlterationRecord, { id: In(ids) });
    return steps.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }
}
