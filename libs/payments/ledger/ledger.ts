import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { AuditLog, type Deed } from '#audit';
import { LEDGER_KINDS, type Account, type Balance, type LedgerEntry, type LedgerQuery } from '#contracts';
import { Clock, Database, pageByTime, type Page } from '#platform';
import { Money } from '#travel';
import { EntryRecord } from './entry.entity.js';

export type Posting = Omit<LedgerEntry, 'id' | 'at'> & {
  /** Names what happened. A second posting with the same cause is ignored. */
  cause: string;
};

const BALANCES = `
  SELECT account, cost_centre AS "costCentre", currency, sandbox, sum(signed)::text AS minor
  FROM ledger_entries, LATERAL (VALUES (debit, minor), (credit, -minor)) AS side (account, signed)
  GROUP BY account, cost_centre, currency, sandbox ORDER BY sandbox, cost_centre, currency, account`;

function shown({ cause, minor, currency, at, ...entry }: EntryRecord): LedgerEntry {
  return { ...entry, amount: new Money(minor, currency), at: at.toISOString() };
}

/** Debits less credits of these accounts, in minor units. The entries that touch them share a currency. */
export function netOf(entries: LedgerEntry[], ...accounts: Account[]): number {
  const side = (account: Account): number => Number(accounts.includes(account));
  return entries.reduce(
    (net, { debit, credit, amount }) => net + amount.minor * (side(debit) - side(credit)),
    0,
  );
}

/** Double-entry and append-only. Each row holds both of its sides, so half a posting cannot exist. */
@Injectable()
export class Ledger {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  /** Call it in the transaction of its cause. A negative amount goes the other way, and zero is not posted. */
  async post(
    { amount: { minor, currency }, debit, credit, ...posting }: Posting,
    by: Deed['by'] = 'system',
  ): Promise<void> {
    if (minor === 0) return;
    const sides = minor > 0 ? { debit, credit } : { debit: credit, credit: debit };
    const id = randomUUID();
    const inserted = await this.database.manager
      .createQueryBuilder()
      .insert()
      .into(EntryRecord)
      .values({
        ...posting,
        ...sides,
        id,
        minor: Math.abs(minor),
        currency,
        at: this.clock.now(),
      })
      .orIgnore()
      .returning('id')
      .execute();
    if ((inserted.raw as unknown[]).length === 0) return;
    const { kind, person, bookingId, costCentre, sandbox } = posting;
    const amount = new Money(minor, currency);
    await this.audit.record({
      ...{ by, area: 'money', action: `ledger.${kind}`, personId: person.id },
      subject: { type: 'LedgerEntry', id },
      summary: {
        zh: `为{person}记账 ${amount.format('zh')}：${LEDGER_KINDS[kind].zh}`,
        en: `Posted ${amount.format('en')} for {person}: ${LEDGER_KINDS[kind].en.toLowerCase()}`,
      },
      details: { ...amount.toJSON(), debit, credit, bookingId, costCentre, sandbox },
    });
  }

  async ofBooking(bookingId: string): Promise<LedgerEntry[]> {
    return (await this.database.manager.findBy(EntryRecord, { bookingId })).map(shown);
  }

  async causedBy(cause: string): Promise<LedgerEntry | null> {
    const entry = await this.database.manager.findOneBy(EntryRecord, { cause });
    return entry && shown(entry);
  }

  /** The bookings for which a supplier has been paid, or has paid back, since then. */
  async bookingsSince(since: Date): Promise<string[]> {
    const rows = await this.database.query<{ id: string }>(
      `SELECT DISTINCT booking_id AS id FROM ledger_entries
       WHERE at >= $1 AND kind IN ('charge', 'change', 'fee', 'refund')`,
      [since],
    );
    return rows.map(({ id }) => id);
  }

  /** Newest first. */
  async list({ costCentre, bookingId, ...query }: LedgerQuery): Promise<Page<LedgerEntry>> {
    const entries = this.database.manager
      .createQueryBuilder(EntryRecord, 'e')
      .where({ ...(costCentre && { costCentre }), ...(bookingId && { bookingId }) });
    const { items, next } = await pageByTime(entries, 'at', query);
    return { items: items.map(shown), next };
  }

  async balances(): Promise<Balance[]> {
    const rows = await this.database.query<Omit<Balance, 'balance'> & { minor: string; currency: string }>(
      BALANCES,
    );
    return rows.map(({ minor, currency, ...row }) => ({
      ...row,
      balance: new Money(Number(minor), currency),
    }));
  }
}
