import { Injectable } from '@nestjs/common';
import { In, Not } from 'typeorm';
import { Clearances, type Clearance } from '#approvals';
import { alreadyBooked, Slots, type BookingRecord } from '#bookings';
import { isPartOf, type BookedItem } from '#contracts';
import type { Caller } from '#people';
import { Database } from '#platform';
import { Commitments, TravelRequests, Trips, type Basket } from '#trips';
import { distinctBy, sentences, type Commitment, type Words } from '#travel';
import { PurchaseRecord } from '../purchase.entity.js';
import { Obstacle, PLAN_AGAIN } from './obstacle.js';
import type { Party } from './parties.js';
import type { Basis } from './quote.js';

const AMEND: Words = {
  zh: '请提交这个方案以变更差旅单，批准后即可预订。',
  en: 'Submit this plan to amend the travel request. It can be booked once that is approved.',
};
const NAME_AND_AMEND: Words = {
  zh: '请先告诉我这趟行程和谁同行，再提交新方案以变更差旅单，批准后即可预订。',
  en: 'Tell me who is on this trip, then submit the new plan to amend the travel request. It can be booked once that is approved.',
};
const PLAN_CHANGED: Words = {
  zh: '行程在这个方案之后又有改动，请从最新的方案里选，或重新规划行程。',
  en: 'The trip has changed since this plan. Choose from the latest plan, or plan the trip again.',
};
const UNDER_WAY: Words = {
  zh: '这趟行程正在预订中，不会重复下单。如果有待确认的卡片或待付的款项，请先处理。',
  en: 'This trip is being booked already, and nothing is bought twice. If a card or a payment is waiting for you, see to that first.',
};

interface Cleared {
  /** The travel request that the purchase is under. */
  requestId: string | null;
  costCentre: string | null;
  /** Urgent, and not approved yet. */
  bookedFirst: boolean;
}

function obstacleOf(
  { needs, missing, requestId }: Extract<Clearance, { allowed: false }>,
  { lead, arranged }: Party,
  amend: Words,
): Obstacle {
  if (needs === 'blocked') return new Obstacle('new_plan', sentences(...missing, PLAN_AGAIN));
  if (arranged && needs !== 'decision') {
    const { name } = lead.person;
    const theirs = {
      zh: `差旅单须由${name}本人提交或变更，批准后即可代订。`,
      en: `${name} must file or amend the request themselves. You can book it once that is approved.`,
    };
    return new Obstacle('decision', sentences(...(needs === 'amendment' ? missing : []), theirs));
  }
  return new Obstacle(needs, sentences(...missing, ...(needs === 'amendment' ? [amend] : [])), { requestId });
}

/** What is asked of a purchase when it is drafted, and again at the click. Each refusal is an `Obstacle`. */
@Injectable()
export class Checks {
  constructor(
    private readonly database: Database,

    private readonly clearances: Clearances,
    private readonly requests: TravelRequests,
    private readonly commitments: Commitments,
    private readonly trips: Trips,
    private readonly slots: Slots,
  ) {}

  async planIsCurrent(buyer: Caller, { wish, tripId, revision }: Basis): Promise<void> {
    const trip = await this.trips.open(buyer, 'write', tripId);
    const latest = await this.trips.latestPlan(buyer, tripId);
    if (trip.revision !== revision || latest?.id !== wish.planId)
      throw new Obstacle('new_plan', PLAN_CHANGED);
  }

  async notBookedYet(
    { travellers }: Party,
    items: BookedItem[],
    under: { tripId: string; requestId: string | null },
  ): Promise<void> {
    const holders = await Promise.all(
      items.map((item) => this.slots.holders({ item, travellers, ...under })),
    );
    const distinct = distinctBy(holders.flat(), ({ id }) => id);
    if (distinct.length > 0) throw new Obstacle('cancellation', alreadyBooked(distinct));
  }

  /** Buying the rest of a trip beside a purchase that may yet be undone could leave half of it. */
  async notUnderWay(held: BookingRecord[]): Promise<void> {
    const where = {
      id: In(held.flatMap(({ purchaseId }) => purchaseId ?? [])),
      status: Not(In(['done', 'undone'])),
    };
    if (await this.database.manager.existsBy(PurchaseRecord, where))
      throw new Obstacle('patience', UNDER_WAY);
  }

  async cleared(
    party: Party,
    { tripId, brief }: Basis,
    basket: Basket,
    { buying = false } = {},
  ): Promise<Cleared> {
    const { lead } = party;
    // Those who are named only at booking count too: one of them may have approved the trip.
    const [, ...companions] = party.travellers;
    const purchase = { ...basket, tripId, brief: { ...brief, companions } };
    const clearance = await this.clearances.check(lead, purchase, { buying });
    if (!clearance.allowed) {
      const unplanned = companions.some(({ id }) => !brief.companions.some((each) => each.id === id));
      throw obstacleOf(clearance, party, unplanned ? NAME_AND_AMEND : AMEND);
    }
    const { requestId, basis } = clearance;
    const request = requestId ? await this.requests.open(lead, 'read', requestId) : null;
    return {
      requestId,
      costCentre: request?.costCentre ?? lead.person.costCentre,
      bookedFirst: basis === 'book_first',
    };
  }

  /** The traveller's other trips, for the review. `own` has ids that are known to be this one's. */
  async otherTrips(lead: Caller, items: BookedItem[], own: (string | null)[]): Promise<Commitment[]> {
    const requests = (await this.requests.live(lead))
      .filter(
        (request) =>
          (request.tripId && own.includes(request.tripId)) || items.some((item) => isPartOf(item, request)),
      )
      .map(({ id }) => id);
    return (await this.commitments.firm(lead)).filter(
      ({ id }) => !own.includes(id) && !requests.includes(id),
    );
  }
}
