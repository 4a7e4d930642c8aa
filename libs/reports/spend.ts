import type { Provenance, Spend, SpendReport, SpendSum } from '#contracts';
import { groupBy, Money } from '#travel';
import { booking, minorOf } from './booking-columns.js';
import { breakDown, totalOf } from './breakdown.js';
import { sql, type View } from './view.js';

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
      WHERE b.supplier IS NULL AND ${sql.since('b.created_at')} AND b.status = 'confirmed'
        AND ${sql.inPeriod(booking.month)}
    UNION ALL ${elsewhere(sql.monthAt('s.at'), 's.fee')}
      FROM booking_steps s JOIN bookings b ON b.id = s.booking_id
      WHERE b.supplier IS NULL AND s.fee IS NOT NULL AND ${sql.during('s.at')}
  ) line LEFT JOIN people p ON p.id = line.person_id
  WHERE ${sql.visible('line.person_id', 'line.provenance')}`;

/** Kinds are kept apart and added up here: a filtered sum for each would be tried on every line, in every grouping. */
const FIGURES = 'sum(minor) AS minor, count(*) - count(minor) AS unpriced';

interface Row {
  currency: string | null;
  provenance: Provenance;
  kind: string;
  minor: string | null;
  unpriced: string;
}

function sumOf(rows: Row[]): SpendSum[] {
  const { currency, provenance } = rows[0] ?? {};
  if (!currency || !provenance) return [];
  const money = (kind?: string): Money =>
    new Money(
      totalOf(rows, (row) => (!kind || row.kind === kind ? (row.minor ?? 0) : 0)),
      currency,
    );
  return [
    {
      ...{ provenance, net: money(), purchases: money('charge'), changes: money('change') },
      ...{ fees: money('fee'), refunds: money('refund'), shares: money('share') },
      elsewhere: money('elsewhere'),
    },
  ];
}

function spendOf(rows: Row[]): Spend {
  const alike = groupBy(rows, ({ provenance, currency }) => `${provenance} ${currency}`);
  return { sums: [...alike.values()].flatMap(sumOf), unpriced: totalOf(rows, ({ unpriced }) => unpriced) };
}

/** The ledger's travel expense, and the bookings made elsewhere, which the ledger does not hold. */
export async function spendReport(view: View): Promise<SpendReport> {
  const { total, by } = await breakDown(view, {
    lines: LINES,
    by: ['month', 'department', 'cost_centre', 'route'],
    apart: ['provenance', 'currency', 'kind'],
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
