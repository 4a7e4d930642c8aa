import { Injectable } from '@nestjs/common';
import { Clearances, type Clearance } from '#approvals';
import { alreadyBooked, Slots } from '#bookings';
import { isPartOf, type BookedItem } from '#contracts';
import type { Caller } from '#people';
import { Commitments, TravelRequests, Trips, type Basket } from '#trips';
import type { Commitment, Words } from '#travel';
import { Obstacle, PLAN_AGAIN, sentences } from './obstacle.js';
import type { Party } from './parties.js';
import type { Basis } from './quote.js';

const AMEND: Words = {
  zh: '请提交这个方案以变更差旅单，批准后即可预订。',
  en: 'Submit this plan to amend the travel request. It can be booked once that is approved.',
};
const PLAN_CHANGED: Words = {
  zh: '行程在这个方案之后又有改动，请从最新的方案里选，或重新规划行程。',
  en: 'The trip has changed since this plan. Choose from the latest plan, or plan the trip again.',
};

function obstacleOf({ needs, missing, requestId }: Extract<Clearance, { allowed: false }>): Obstacle {
  if (needs === 'blocked') return new Obstacle('new_plan', sentences(...missing, PLAN_AGAIN));
  return new Obstacle(needs, sentences(...missing, ...(needs === 'amendment' ? [AMEND] : [])), { requestId });
}

/** What is asked of a purchase when it is drafted, and again at the click. Each refusal is an `Obstacle`. */
@Injectable()
export class Checks {
  constructor(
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
    const distinct = [...new Map(holders.flat().map((booking) => [booking.id, booking])).values()];
    if (distinct.length > 0) throw new Obstacle('cancellation', alreadyBooked(distinct));
  }

  /** Gives the travel request that the purchase is under, and the cost centre that pays. */
  async cleared(
    lead: Caller,
    { tripId, brief }: Basis,
    basket: Basket,
    options = { buying: false },
  ): Promise<{ requestId: string | null; costCentre: string | null }> {
    const clearance = await this.clearances.check(lead, { ...basket, tripId, brief }, options);
    if (!clearance.allowed) throw obstacleOf(clearance);
    const { requestId } = clearance;
    const request = requestId ? await this.requests.open(lead, 'read', requestId) : null;
    return { requestId, costCentre: request?.costCentre ?? lead.person.costCentre };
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
