import { Injectable } from '@nestjs/common';
import { ApprovalRecord } from '#approvals';
import { BookingRecord, BookingStepRecord, TRANSITIONS as BOOKING_STEPS } from '#bookings';
import type { NamedPerson } from '#contracts';
import { EntryRecord } from '#payments';
import { CostCentres, People } from '#people';
import { Clock, Database } from '#platform';
import { Policies } from '#policies';
import { resolveGrade, type Policy } from '#policy';
import { dateOf } from '#travel';
import { TravelDesk } from '#travel-desk';
import { cityNamed, RequestRecord, RequestStepRecord, TRANSITIONS as REQUEST_STEPS } from '#trips';
import { entriesOf, tasksOf } from './back-office.js';
import { DemoInbox } from './demo-inbox.js';
import { recordsOf, type SampleTraveller } from './records.js';
import { CAST, DEPARTMENTS, HOME, PURPOSES, sampleTrips, type Login } from './story.js';

type Cast = Record<Login, SampleTraveller>;

/** More sample people and their last year, so that the inbox, reports, ledger and desk have something to show. */
@Injectable()
export class DemoHistory {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly costCentres: CostCentres,
    private readonly policies: Policies,
    private readonly inbox: DemoInbox,
    private readonly desk: TravelDesk,
    private readonly clock: Clock,
  ) {}

  /** Call it in a transaction. It gives the demo's own accounts no trips. */
  async add(managerIds: { approver: string; admin: string }, passwordHash: string): Promise<void> {
    const cast = await this.hire(managerIds, passwordHash);
    const policy = await this.policies.current();
    await this.addPast(cast, policy, dateOf(this.clock.instant(cityNamed(HOME, 'origin').zone)));
    await this.inbox.fill(cast);
  }

  private async hire(managerIds: Record<string, string>, passwordHash: string): Promise<Cast> {
    const { id: grade } = resolveGrade(await this.policies.current(), null);
    const cast: Partial<Cast> = {};
    for (const { login, name, costCentre, manager: over } of CAST) {
      const managerId = managerIds[over] ?? cast[over as Login]?.id;
      const manager: NamedPerson = (await this.people.names([managerId]))(managerId);
      const { id } = await this.people.add({
        ...{ email: `sample-${login}@example.com`, name, passwordHash, roles: ['employee'], sample: true },
        ...{ grade, baseCity: cityNamed(HOME, 'baseCity'), managerId: manager.id },
        ...{ department: DEPARTMENTS[costCentre], costCentre },
      });
      cast[login] = { id, name, grade, costCentre, purpose: PURPOSES[costCentre], manager };
    }
    for (const code of ['CC-200', 'CC-300'] as const) {
      await this.costCentres.set(code, { name: DEPARTMENTS[code], ownerEmail: 'admin@example.com' });
    }
    return cast as Cast;
  }

  /** Straight into the tables: nobody is notified of the past, and the first start stays quick. */
  private async addPast(cast: Cast, policy: Policy, today: string): Promise<void> {
    const { manager } = this.database;
    const trips = sampleTrips(today).map((trip) => ({
      traveller: cast[trip.login],
      ...recordsOf(trip, cast[trip.login], policy, today),
    }));
    const bookings = trips.flatMap((trip) => trip.bookings);
    const requestSteps = trips.flatMap(({ traveller: { id, name, manager: decider }, request, approval }) => {
      const step = request.status === 'approved' ? 'approved' : 'rejected';
      const both = { requestId: request.id, revision: 1, policyVersion: policy.version };
      return [
        {
          ...both,
          step: 'filed',
          text: REQUEST_STEPS.filed.text,
          actor: { id, name },
          comment: null,
          at: request.createdAt,
        },
        {
          ...both,
          step,
          text: REQUEST_STEPS[step].text,
          actor: decider,
          comment: approval.comment,
          at: request.updatedAt,
        },
      ] as const;
    });
    await manager.insert(
      RequestRecord,
      trips.map(({ request }) => request),
    );
    await manager.insert(RequestStepRecord, requestSteps);
    await manager.insert(
      ApprovalRecord,
      trips.map(({ approval }) => approval),
    );
    await manager.insert(BookingRecord, bookings);
    await manager.insert(
      BookingStepRecord,
      bookings.map(({ id, supplier, createdAt }) => {
        const step = supplier ? ('issued' as const) : ('recorded' as const);
        return { bookingId: id, step, text: BOOKING_STEPS[step].text, at: createdAt };
      }),
    );
    await manager.insert(EntryRecord, entriesOf(bookings.filter(({ supplier }) => supplier)));
    for (const task of tasksOf(bookings, today)) await this.desk.open(task);
  }
}
