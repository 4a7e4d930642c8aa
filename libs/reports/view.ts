import { Injectable } from '@nestjs/common';
import type { ReportCoverage, ReportQuery } from '#contracts';
import { People, type Caller } from '#people';
import { Clock, Database } from '#platform';
import { periodOf, type Period } from './period.js';

/** UNION, because reporting lines come from outside and may loop. Those who have left still count. */
const TEAM = `
  WITH RECURSIVE team AS (
    SELECT $1::uuid AS id UNION SELECT p.id FROM people p JOIN team ON p.manager_id = team.id
  ) SELECT id FROM team`;

/** Names the type of each parameter, since PostgreSQL refuses one that a statement does not mention. */
const PARAMETERS = `parameters AS (
  SELECT $1::timestamptz[], $2::date[], $3::uuid[], $4::boolean, $5::date, $6::timestamptz, $7::timestamptz)`;

/** Pieces of SQL for `View.query`. A month is its place in the period, from 1. */
export const sql = {
  today: '$5::date',
  since: (moment: string): string => `${moment} >= $6`,
  during: (moment: string): string => `(${moment} >= $6 AND ${moment} < $7)`,
  onDays: (day: string): string => `(${day} >= $2[1] AND ${day} < $2[cardinality($2)])`,
  monthAt: (moment: string): string => `width_bucket(${moment}, $1)`,
  monthOn: (day: string): string => `width_bucket(${day}, $2)`,
  inPeriod: (month: string): string => `${month} BETWEEN 1 AND cardinality($1) - 1`,
  inTeam: (personId: string): string => `($3 IS NULL OR ${personId} = ANY($3))`,
  /** Every report filters by this: it is what keeps an approver to their own people. */
  visible: (personId: string, provenance: string): string =>
    `${sql.inTeam(personId)} AND (NOT $4 OR ${provenance} = 'real')`,
};

/** What one person may see of one period. Reports reach the database through it alone. */
export class View {
  constructor(
    private readonly database: Database,
    readonly period: Period,
    /** Null for the whole company. */
    private readonly team: string[] | null,
    readonly realOnly: boolean,
  ) {}

  get coverage(): ReportCoverage {
    const { from, to, zone } = this.period;
    return { from, to, zone, scope: this.team ? 'team' : 'company' };
  }

  /** `statement` goes on from `WITH`. */
  query<Row>(statement: string): Promise<Row[]> {
    const { moments, days, today } = this.period;
    const values = [moments, days, this.team, this.realOnly, today, moments[0], moments.at(-1)];
    return this.database.transaction(async () => {
      // Compiling one of these statements takes longer than running it, and its groups should fit in memory.
      await this.database.query(
        `SELECT set_config('jit', 'off', true), set_config('work_mem', '64MB', true)`,
      );
      return this.database.query<Row>(`WITH ${PARAMETERS}, ${statement}`, values);
    });
  }
}

@Injectable()
export class Views {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly clock: Clock,
  ) {}

  async open(caller: Caller, query: ReportQuery): Promise<View> {
    const team = caller.can('read', 'CompanyReport') ? null : await this.teamOf(caller);
    const period = periodOf(query, query.zone ?? caller.person.baseCity?.zone ?? 'UTC', this.clock.now());
    return new View(this.database, period, team, query.realOnly === 'true');
  }

  private async teamOf(caller: Caller): Promise<string[]> {
    const { person } = caller;
    if (!(await this.people.rolesOf(person)).includes('approver')) throw caller.refusal('read', 'Report');
    return (await this.database.query<{ id: string }>(TEAM, [person.id])).map(({ id }) => id);
  }
}
