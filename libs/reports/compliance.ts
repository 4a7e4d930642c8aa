import type { Compliance, ComplianceReport, Provenance } from '#contracts';
import { booking, STANDING_BOOKINGS } from './booking-columns.js';
import { breakDown, totalOf } from './breakdown.js';
import type { View } from './view.js';

const LINES = `
  SELECT ${booking.month} AS month, p.department, ${booking.provenance} AS provenance,
    jsonb_array_length(b.assessment -> 'broken') AS broken
  FROM ${STANDING_BOOKINGS}`;

const FIGURES = `count(broken) AS checked, count(*) FILTER (WHERE broken = 0) AS compliant,
  count(*) FILTER (WHERE broken IS NULL) AS unchecked`;

const CLAUSES = `
  broken AS (
    SELECT jsonb_array_elements(b.assessment -> 'broken') AS clause, ${booking.provenance} AS provenance
    FROM ${STANDING_BOOKINGS} AND b.assessment -> 'broken' <> '[]'
  ),
  versions AS (SELECT clause, provenance, count(*) AS bookings FROM broken GROUP BY clause, provenance)
  SELECT (array_agg(clause ORDER BY clause -> 'version' DESC))[1] AS clause, sum(bookings)::int AS bookings,
    array_agg(DISTINCT provenance) AS provenances
  FROM versions GROUP BY clause ->> 'id' ORDER BY 2 DESC, versions.clause ->> 'id'`;

type Row = Record<'checked' | 'compliant' | 'unchecked', string> & { provenance: Provenance };

function complianceOf(rows: Row[]): Compliance {
  const checked = totalOf(rows, (row) => row.checked);
  const compliant = totalOf(rows, (row) => row.compliant);
  return {
    ...{ checked, compliant, unchecked: totalOf(rows, (row) => row.unchecked) },
    rate: checked > 0 ? compliant / checked : null,
    provenances: rows.map(({ provenance }) => provenance),
  };
}

/** By the policy that held when each booking was bought. */
export async function complianceReport(view: View): Promise<ComplianceReport> {
  const { total, by } = await breakDown(view, {
    lines: LINES,
    by: ['month', 'department'],
    apart: ['provenance'],
    figures: FIGURES,
    read: complianceOf,
  });
  const clauses = await view.query<ComplianceReport['clauses'][number]>(CLAUSES);
  return { ...view.coverage, total, byMonth: by('month'), byDepartment: by('department'), clauses };
}
