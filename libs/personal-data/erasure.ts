import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { AuditLog } from '#audit';
import { Deliveries } from '#deliveries';
import { Person, type Caller } from '#people';
import { Clock, Database, Problem, quoted, type Table } from '#platform';
import { forgetConversations } from '#retention';
import { dateOf, listed } from '#travel';
import { Anonymiser, ERASED_NAME } from './anonymiser.js';
import type { Fate } from './fates.js';
import { fatedTables, footprintOf, GIVEN, parametersOf, type Footprint } from './footprint.js';
import { obstaclesTo } from './obstacles.js';
import { anonymiseMessages } from './sealed-messages.js';

const ROWS_PER_FETCH = 50;

type Row = Record<string, unknown>;

function citesThem({ columns }: Table): string {
  const references = columns.filter(({ name }) => /(^|_)id$/.test(name));
  return [
    ...references.map(({ name }) => `t.${quoted(name)}::text = ANY(given.related)`),
    'strpos(t::text, given.person::text) > 0',
  ].join(' OR ');
}

/** Removes what is a person's own, and takes them out of what the company must keep. All of it, or none. */
@Injectable()
export class Erasure {
  constructor(
    private readonly database: Database,
    private readonly deliveries: Deliveries,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  /** Repeated, it changes nothing. */
  erase(by: Caller, id: string): Promise<void> {
    return this.database.transaction(async () => {
      // The lock of every change to people: nobody is reactivated half way.
      await this.database.lock('staff');
      const person = await this.database.manager.findOneByOrFail(Person, { id });
      if (person.erasedAt) return;
      await this.mustBeSettled(person);
      await this.database.query(`SET LOCAL tripdesk.erasing = 'on'`);

      const footprint = await footprintOf(this.database, person);
      const tables = await fatedTables(this.database);
      await this.removeTheirOwn(footprint, tables);
      await this.anonymise(footprint, tables);
      await this.database.manager.update(Person, id, {
        ...{ name: ERASED_NAME, email: `${id}@erased.invalid`, erasedAt: this.clock.now() },
        ...{ passwordHash: null, staffNumber: null, baseCity: null, revision: person.revision + 1 },
      });
      await this.audit.record({
        ...{ by, area: 'data', action: 'person.erased', personId: id },
        subject: { type: 'Person', id },
        summary: { zh: '抹除了一个人的个人数据', en: "Erased a person's data" },
      });
    });
  }

  private async mustBeSettled({ id, active }: Person): Promise<void> {
    if (active) {
      throw new Problem(409, 'still_active', {
        zh: '请先停用此人，把其下属和待审批事项交给他人。',
        en: 'Deactivate this person first, so that their reports and approvals pass to someone else.',
      });
    }
    const open = await obstaclesTo(this.database, id, dateOf(this.clock.instant()));
    if (open.length === 0) return;
    throw new Problem(409, 'still_open', {
      zh: `此人还有${listed(open).zh}，未抹除任何数据。请在这些事项结束后再试。`,
      en: `Nothing was erased, because this person still has ${listed(open).en}. Try again once those have ended.`,
    });
  }

  private async removeTheirOwn(footprint: Footprint, tables: (Table & Fate)[]): Promise<void> {
    const conversations = await this.database.query<{ id: string }>(
      'SELECT id FROM conversations WHERE owner_id = $1 FOR UPDATE',
      [footprint.personId],
    );
    await forgetConversations(
      this.database,
      conversations.map(({ id }) => id),
    );
    for (const { sql, deleted } of tables) {
      if (deleted)
        await this.database.query(
          `DELETE FROM ${sql} t USING ${GIVEN} WHERE ${deleted}`,
          parametersOf(footprint),
        );
    }
  }

  private async anonymise(footprint: Footprint, tables: (Table & Fate)[]): Promise<void> {
    const anonymiser = new Anonymiser(footprint);
    const found = new Map<Table, string[]>();
    for (const table of tables) {
      if (!table.anonymised) continue;
      // Locked, so that each stays at its `ctid` until it is rewritten.
      const rows = await this.database.query<{ ctid: string }>(
        `SELECT t.ctid FROM ${table.sql} t, ${GIVEN}
         WHERE ${table.anonymised === true ? citesThem(table) : table.anonymised} FOR NO KEY UPDATE OF t`,
        parametersOf(footprint),
      );
      found.set(
        table,
        rows.map(({ ctid }) => ctid),
      );
    }
    for await (const { row } of this.read(found)) anonymiser.learn(row);
    await anonymiseMessages(this.deliveries, footprint, anonymiser);
    for await (const { table, ctid, row } of this.read(found)) {
      const after = anonymiser.rewrite(row);
      const changed = table.columns.filter(({ name }) => !isDeepStrictEqual(row[name], after[name]));
      if (changed.length === 0) continue;
      await this.database.query(
        `UPDATE ${table.sql} SET ${changed.map(({ name }, at) => `${quoted(name)} = $${at + 2}`).join()} WHERE ctid = $1`,
        [
          ctid,
          ...changed.map(({ name, type }) =>
            type.startsWith('json') ? JSON.stringify(after[name]) : after[name],
          ),
        ],
      );
    }
  }

  private async *read(found: Map<Table, string[]>): AsyncGenerator<{ table: Table; ctid: string; row: Row }> {
    for (const [table, ctids] of found) {
      for (let start = 0; start < ctids.length; start += ROWS_PER_FETCH) {
        const rows = await this.database.query<{ ctid: string; row: Row }>(
          `SELECT ctid, row_to_json(t) AS row FROM ${table.sql} t WHERE ctid = ANY($1::tid[])`,
          [ctids.slice(start, start + ROWS_PER_FETCH)],
        );
        yield* rows.map((each) => ({ table, ...each }));
      }
    }
  }
}
