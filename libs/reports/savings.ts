import type { Provenance, Savings, SavingsReport } from '#contracts';
import { Money } from '#travel';
import { booking, minorOf, STANDING_BOOKINGS } from './booking-columns.js';
import { breakDown, totalOf } from './breakdown.js';
import type { View } from './view.js';

const LINES = `
  SELECT ${booking.month} AS month, p.department, ${booking.route} AS route,
    ${booking.provenance} AS provenance, b.assessment #>> '{fares,chosen,currency}' AS currency,
    ${minorOf(`b.assessment #> '{fares,chosen}'`)} AS chosen,
    ${minorOf(`b.assessment #> '{fares,lowest}'`)} AS lowest
  FROM ${STANDING_BOOKINGS} AND b.item ->> 'kind' = 'leg'`;

const FIGURES = `sum(chosen - lowest) AS missed, sum(chosen) AS fares, count(*) AS tickets,
  count(*) FILTER (WHERE chosen > lowest) AS dearer`;

/** The currency is null for tickets that were not compared. */
type Row = Record<'missed' | 'fares' | 'tickets' | 'dearer', string> & {
  currency: string | null;
  provenance: Provenance;
};

function savingsOf(rows: Row[]): Savings {
  return {
    sums: rows.flatMap(({ currency, provenance, missed, fares, tickets, dearer }) => {
      if (currency === null) return [];
      const money = (minor: string): Money => new Money(Number(minor), currency);
      const counts = { tickets: Number(tickets), dearer: Number(dearer) };
      return { provenance, missed: money(missed), fares: money(fares), ...counts };
    }),
    uncompared: totalOf(rows, ({ currency, tickets }) => (currency === null ? tickets : 0)),
  };
}

/** Each fare against the lowest logical one that was on sale when it was bought. */
export async function savingsReport(view: View): Promise<SavingsReport> {
  const { total, by } = await breakDown(view, {
    lines: LINES,
    by: ['month', 'department', 'route'],
    apart: ['provenance', 'currency'],
    figures: FIGURES,
    read: savingsOf,
  });
  return {
    ...view.coverage,
    total,
    byMonth: by('month'),
    byDepartment: by('department'),
    byRoute: by('route'),
  };
}
