import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import {
  SETTLED_THROUGH,
  type EmployeeBalance,
  type EmployeeBalances,
  type EmployeeBalancesQuery,
  type Settlement,
  type SettlementRequest,
} from '#contracts';
import { People, type Caller } from '#people';
import { Database, NOT_A_CURSOR, pageOf, parseInput, Problem, type Page } from '#platform';
import { inBoth, Money } from '#travel';
import { Ledger } from './ledger.js';

const cursorSchema = z.uuid(NOT_A_CURSOR).optional();

/** Those with an open balance, by name. $1 is a person, $2 a cost centre and $3 the person to start after, or null. */
const OPEN = `
  WITH open AS (
    SELECT (person ->> 'id')::uuid AS id, account, cost_centre AS "costCentre", currency, sandbox, sum(signed) AS minor
    FROM ledger_entries, LATERAL (VALUES (debit, minor), (credit, -minor)) AS side (account, signed)
    WHERE account IN ('owed_to_employee', 'owed_by_employee')
      AND ($1::uuid IS NULL OR person ->> 'id' = $1::uuid::text) AND ($2::text IS NULL OR cost_centre = $2)
    GROUP BY 1, 2, 3, 4, 5 HAVING sum(signed) <> 0)
  SELECT p.id, p.name, json_agg(open ORDER BY sandbox, account DESC, "costCentre", currency) AS sums
  FROM open JOIN people p ON p.id = open.id
  WHERE $3::uuid IS NULL OR (p.name, p.id) > (SELECT name, id FROM people WHERE id = $3)
  GROUP BY p.id ORDER BY p.name, p.id LIMIT $4`;

/** `minor` is debits less credits. */
type Sum = Omit<EmployeeBalance, 'direction' | 'amount'> & { minor: number; currency: string };

function balanceOf({ account, costCentre, sandbox, minor, currency }: Sum): EmployeeBalance {
  const direction = minor < 0 ? 'to_employee' : 'from_employee';
  return { account, costCentre, sandbox, direction, amount: new Money(Math.abs(minor), currency) };
}

/** One payroll run settles many balances, so a reference counts once for each. A cause outlives erasure, hence the hash. */
function causeOf({ personId, account, costCentre, sandbox, amount, reference }: SettlementRequest): string {
  const named = [account, costCentre, sandbox, amount.currency, reference.normalize('NFKC').toLowerCase()];
  return `settlement:${personId}:${createHash('sha256').update(JSON.stringify(named)).digest('hex')}`;
}

const REFERENCE_USED = {
  zh: '这个单号已用于这笔余额的另一次结算，金额或方式不同。请换一个单号。',
  en: 'This reference has settled this balance already, for another sum or in another way. Give a new one.',
};

const OWN_BALANCE = {
  zh: '不能结算自己的余额，请另一位财务或管理员来登记。',
  en: 'You cannot settle your own balance. Ask another admin, or someone in finance, to record it.',
};

/** What the company and its people owe each other, and the record that payroll or expenses has paid it. */
@Injectable()
export class Settlements {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly people: People,
  ) {}

  async open({
    personId,
    costCentre,
    cursor,
    limit,
  }: EmployeeBalancesQuery): Promise<Page<EmployeeBalances>> {
    const after = parseInput(cursorSchema, cursor, 'cursor');
    const rows = await this.database.query<{ id: string; name: string; sums: Sum[] }>(OPEN, [
      ...[personId ?? null, costCentre ?? null, after ?? null, limit + 1],
    ]);
    const all = rows.map(({ sums, ...person }) => ({ person, balances: sums.map(balanceOf) }));
    return pageOf(all, limit, ({ person }) => person.id);
  }

  /** Safe to repeat. Of two that would together pass the balance, the later waits for the lock and is refused. */
  settle(caller: Caller, request: SettlementRequest): Promise<Settlement> {
    const { personId, account, direction, amount, costCentre, sandbox, via, reference } = request;
    if (personId === caller.person.id) throw new Problem(403, 'own_balance', OWN_BALANCE);
    const cause = causeOf(request);
    const [debit, credit] = direction === 'to_employee' ? [account, via] : [via, account];
    return this.database.transaction(async () => {
      await this.database.lock(`settlement:${personId}`);
      const earlier = await this.ledger.causedBy(cause);
      if (!earlier) {
        await this.requireOwed(request);
        const { id, name } = await this.people.get(personId);
        const text = inBoth((language) => `${SETTLED_THROUGH[via][language]} · ${reference}`);
        await this.ledger.post(
          {
            ...{ cause, kind: 'settlement', debit, credit, amount, costCentre, sandbox },
            ...{ person: { id, name }, bookingId: null, text },
          },
          caller,
        );
      }
      const entry = earlier ?? (await this.ledger.causedBy(cause));
      if (entry?.debit !== debit || entry.credit !== credit || !entry.amount.equals(amount))
        throw new Problem(409, 'reference_used', REFERENCE_USED);
      return { entry, repeated: earlier !== null };
    });
  }

  private async requireOwed({ personId, amount, ...wanted }: SettlementRequest): Promise<void> {
    const [own] = (await this.open({ personId, limit: 1 })).items;
    const keys = ['account', 'direction', 'costCentre', 'sandbox'] as const;
    const owed =
      own?.balances.find(
        (each) => each.amount.currency === amount.currency && keys.every((key) => each[key] === wanted[key]),
      )?.amount ?? new Money(0, amount.currency);
    if (!amount.exceeds(owed)) return;
    throw new Problem(409, 'beyond_balance', {
      zh: `这笔余额目前只有 ${owed.format('zh')} 未结，不能结算 ${amount.format('zh')}。`,
      en: `Only ${owed.format('en')} of this balance is open, so ${amount.format('en')} cannot be settled.`,
    });
  }
}
