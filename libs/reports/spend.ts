import type { Provenance, Spend, SpendReport } from '#contracts';
import { Money } from '#travel';
import { booking, minorOf } from './booking-columns.js';
import { breakDown, totalOf } from './breakdown.js';
import { sql, type View } from './view.js';

/** Each part of the net spend, and the kind of line that makes it. */
const PARTS = {
  purchases: 'charge',
  changes: 'change',
  fees: 'fee',
  refunds: 'refund',
  shares: 'share',
  elsewhere: 'elsewhere',
};
type Part = keyof typeof PARTS | 'net';

/**
 * An entry names whoever is owed the money, who may be an arranger, but the spend is the traveller's. OFFSET 0 keeps
 * whole bookings out of the join.
 */
const POSTED = `
  SELECT ${sql.monthAt('e.at')} AS month, coalesce(b.owner_id, (e.person ->> 'id')::uuid) AS person_id,
    e.cost_centre, b.route, CASE WHEN b.sample THEN 'sample' WHEN e.sandbox THEN 'sandbox' ELSE 'real' END AS provenance,
    e.kind, e.currency, CASE e.debit WHEN 'travel_expense' THEN e.minor ELSE -e.minor END AS minor
  FROM ledger_entries e LEFT JOIN (SELECT b.id, b.owner_id, b.sample, ${booking.route} AS route FROM bookings b OFFSET 0) b
    ON b.id = e.booking_id
  WHERE 'travel_expense' IN (e.debit, e.credit) AND ${sql.during('e.at')}`;

function elsewhere(month: string, money: string): string {
  return `SELECT ${month}, b.owner_id, b.cost_centre, ${booking.route}, ${booking.provenance}, 'elsewhere',
    ${money} ->> 'currency', ${minorOf(money)}`;
}

const LINES = `
  SELECT line.*, p.department FROM (
    ${POSTED}
    UNION ALL ${elsewhere(booking.month, 'b.price')} FROM bookings b
      WHERE b.supplier IS NULL AND b.status = 'confirmed' AND ${sql.inPeriod(booking.month)}
    UNION ALL ${elsewhere(sql.monthAt('s.at'), 's.fee')}
      FROM booking_steps s JOIN bookings b ON b.id = s.booking_id
      WHERE b.supplier IS NULL AND s.fee IS NOT NULL AND ${sql.during('s.at')}
  ) line LEFT JOIN people p ON p.id = line.person_id
  WHERE ${sql.visible('line.person_id', 'line.provenance')}`;

const FIGURES = [
  'sum(minor) AS net',
  'count(*) FILTER (WHERE minor IS NULL) AS unpriced',
  ...Object.entries(PARTS).map(([part, kind]) => `sum(minor) FILTER (WHERE kind = '${kind}') AS ${part}`),
].join(', ');

type Row = Record<Part, string | null> & {
  currency: string | null;
  provenance: Provenance;
  unpriced: string;
};

function spendOf(rows: Row[]): Spend {
  return {
    sums: rows.flatMap(({ currency, provenance, ...row }) => {
      if (currency === null) return [];
      const money = (part: Part): Money => new Money(Number(row[part] ?? 0), currency);
      return {
        ...{ provenance, net: money('net'), purchases: money('purchases'), changes: money('changes') },
        ...{ fees: money('fees'), refunds: money('refunds'), shares: money('shares') },
        elsewhere: money('elsewhere'),
      };
    }),
    unpriced: totalOf(rows, ({ unpriced }) => unpriced),
  };
}

/** The ledger's travel expense, and the bookings made elsewhere, which the ledger does not hold. */
export async function spendReport(view: View): Promise<SpendReport> {
  const { total, by } = await breakDown(view, {
    lines: LINES,
    by: ['month', 'department', 'cost_centre', 'route'],
    apart: ['provenance', 'currency'],
    figures: FIGURES,
    read: spendOf,
  });
  return {
    ...view.coverage,
    total,
    byMonth: by('month'),
    byDepartment: by('department'),
    byCostCentre: by('cost_centre'),
    byRoute: by('route'),
  };
}
