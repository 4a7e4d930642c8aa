import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Filing } from '#approvals';
import { People } from '#people';
import { Clock, Database } from '#platform';
import type { Policy } from '#policy';
import { addDays, dateOf, Money, type Instant } from '#travel';
import { BriefRecord, Searches, TripRecord, Trips } from '#trips';
import { samplePlan } from './plans.js';
import type { SampleTraveller } from './records.js';
import { HOME, type WaitingTrip } from './story.js';

/** Files sample requests as their travellers would, so that they can be decided, reminded and escalated. */
@Injectable()
export class DemoInbox {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly trips: Trips,
    private readonly searches: Searches,
    private readonly filing: Filing,
    private readonly clock: Clock,
  ) {}

  async file(
    trip: WaitingTrip,
    { id, purpose }: SampleTraveller,
    policy: Policy,
    now: Instant,
  ): Promise<void> {
    const caller = await this.people.actingFor(id);
    const { name, grade, baseCity } = caller.person;
    const planned = samplePlan(trip, { id, name, grade, baseCity, preferences: [] }, policy, now);
    if (!planned) {
      const startDate = addDays(dateOf(now), trip.daysAhead);
      await this.filing.file(caller, {
        ...{ origin: HOME, destination: trip.city, startDate, endDate: addDays(startDate, trip.nights) },
        ...{ purpose, estimatedCost: Money.of(trip.estimate, 'CNY') },
      });
      return;
    }
    const { plan, searches } = planned;
    const [tripId, planId] = [randomUUID(), randomUUID()];
    const first = { revision: 1, createdAt: this.clock.now() };
    await this.database.manager.insert(TripRecord, { ...first, id: tripId, ownerId: id });
    await this.database.manager.insert(BriefRecord, { ...first, tripId, brief: plan.brief });
    await this.trips.savePlan(caller, { ...plan, id: planId, tripId, revision: 1 });
    for (const { offers, ...search } of searches) {
      const result = { status: 'ok' as const, offers, retryable: false, notice: null };
      await this.searches.save(caller, { ...search, tripId, searchedAt: now, result });
    }
    // A company that has its own reasons may lack the story's.
    const codes = policy.approvals.reasons.map(({ code }) => code);
    const reasonCode = codes.find((code) => code === trip.reason?.code) ?? codes[0];
    await this.filing.submitPlan(caller, {
      ...{ planId, label: 'cheapest', purpose },
      ...{ reasonCode, reasonNote: trip.reason?.note },
    });
  }
}
