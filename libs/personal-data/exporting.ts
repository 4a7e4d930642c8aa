import { Readable } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import { AuditLog } from '#audit';
import type { Caller } from '#people';
import { Clock, Database, LOG, quoted, sealedColumns, type Log } from '#platform';
import { fatedTables } from './footprint.js';

/** With the sealed columns: what could sign in, or be worked on to do so. */
const CREDENTIALS = new Set(['people.password_hash', 'sessions.id', 'api_keys.digest']);

@Injectable()
export class Exporting {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** JSON, read a table at a time, so that a slow download holds no connection. */
  async open(by: Caller, personId: string): Promise<Readable> {
    await this.audit.record({
      ...{ by, area: 'data', action: 'person.exported', personId },
      subject: { type: 'Person', id: personId },
      summary: { zh: '导出了{person}的个人数据', en: 'Exported the data of {person}' },
    });
    return Readable.from(this.parts(personId), { objectMode: false }).on('error', (error) =>
      this.log.warn({ err: error, personId }, 'An export broke off'),
    );
  }

  private async *parts(personId: string): AsyncGenerator<string> {
    const hidden = new Set([
      ...CREDENTIALS,
      ...sealedColumns(this.database).map(({ table, name }) => `${table}.${name}`),
    ]);
    const exportedAt = this.clock.now().toISOString();
    yield `{"personId":${JSON.stringify(personId)},"exportedAt":"${exportedAt}","records":{`;
    let separator = '';
    for (const { name: table, sql, columns, exported } of await fatedTables(this.database)) {
      if (!exported) continue;
      const shown = columns.filter(({ name }) => !hidden.has(`${table}.${name}`));
      const rows = await this.database.query<{ json: string }>(
        `SELECT row_to_json(shown)::text AS json FROM (
           SELECT ${shown.map(({ name }) => `t.${quoted(name)}`).join()}
           FROM ${sql} t, (SELECT $1::uuid AS person) given WHERE ${exported}) shown`,
        [personId],
      );
      yield `${separator}\n"${table}":[${rows.map(({ json }) => `\n${json}`).join()}]`;
      separator = ',';
    }
    yield '}}\n';
  }
}
