import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Filing } from '#approvals';
import { People } from '#people';
import { Clock, Database, PendingWork, Workers, type WorkKind } from '#platform';
import { Policies } from '#policies';
import { addDays, dateOf, Money } from '#travel';
import { BriefRecord, cityNamed, Searches, TripRecord, Trips } from '#trips';
import { samplePlan } from './plans.js';
import type { SampleTraveller } from './records.js';
import { HOME, WAITING, type Login } from './story.js';

const sampleSchema = z.object({
  login: z.string(),
  ownerId: z.string(),
  purpose: z.string(),
  tripId: z.string(),
});
type Sample = z.infer<typeof sampleSchema>;
const FILE_SAMPLES: WorkKind<Sample[]> = { name: 'demo.file-samples', payload: z.array(sampleSchema) };

/** Files sample requests as their travellers would, so that they can be decided, reminded and escalated. */
@Injectable()
export class DemoInbox {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly policies: Policies,
    private readonly trips: Trips,
    private readonly searches: Searches,
    private readonly filing: Filing,
    private readonly work: PendingWork,
    private readonly clock: Clock,
    workers: Workers,
  ) {
    workers.handle(FILE_SAMPLES, {
      maxAttempts: 3,
      run: async (samples) => {
        for (const sample of samples) await database.transaction(() => this.file(sample));
        return 'done';
      },
    });
  }

  /** Left to a worker, so that the first start does not wait for the planner. */
  async fill(cast: Record<Login, SampleTraveller>): Promise<void> {
    await this.work.add(
      FILE_SAMPLES,
      WAITING.map(({ login }) => ({
        login,
        ownerId: cast[login].id,
        purpose: cast[login].purpose,
        tripId: randomUUID(),
      })),
    );
  }

  /** Safe to repeat: a planned one is known by its trip, and filing the same terms twice changes nothing. */
  private async file({ login, ownerId: id, purpose, tripId }: Sample): Promise<void> {
    const trip = WAITING.find((each) => each.login === login);
    if (!trip || (await this.database.manager.existsBy(TripRecord, { id: tripId }))) return;
    const [caller, policy] = [await this.people.actingFor(id), await this.policies.current()];
    const now = this.clock.instant(cityNamed(HOME, 'origin').zone);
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
    const planId = randomUUID();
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
