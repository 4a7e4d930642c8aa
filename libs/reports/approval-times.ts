import type { ApprovalsReport, ApprovalTimes } from '#contracts';
import { breakDown } from './breakdown.js';
import { sql, type View } from './view.js';

const PROVENANCE = `CASE WHEN p.sample THEN 'sample' ELSE 'real' END`;
const APPROVALS = `approvals a JOIN people p ON p.id = a.owner_id WHERE ${sql.visible('a.owner_id', PROVENANCE)}`;

/** A delegate's decision also closes a later step of their own, and is still one decision. */
const LINES = `
  SELECT DISTINCT ON (a.request_id, a.revision, a.decided_by_id)
    ${sql.monthAt('a.decided_at')} AS month, a.decided_by_id AS approver, a.status, ${PROVENANCE} AS provenance,
    extract(epoch FROM a.decided_at - a.asked_at)::float8 / 60 AS minutes
  FROM ${APPROVALS} AND ${sql.during('a.decided_at')}
  ORDER BY a.request_id, a.revision, a.decided_by_id, a.position`;

const FIGURES = `count(*)::int AS decisions, count(*) FILTER (WHERE status = 'rejected')::int AS rejected,
  round(percentile_cont(0.5) WITHIN GROUP (ORDER BY minutes)) AS "medianMinutes",
  round(percentile_disc(0.9) WITHIN GROUP (ORDER BY minutes)) AS "p90Minutes",
  coalesce(array_agg(DISTINCT provenance), '{}') AS provenances`;

const WAITING = `waiting AS (SELECT a.asked_at FROM ${APPROVALS} AND a.status = 'pending')
  SELECT count(*)::int AS requests, min(asked_at) AS since FROM waiting`;

const NONE: ApprovalTimes = {
  decisions: 0,
  rejected: 0,
  medianMinutes: null,
  p90Minutes: null,
  provenances: [],
};

function timesOf([row = NONE]: ApprovalTimes[]): ApprovalTimes {
  const { decisions, rejected, medianMinutes, p90Minutes, provenances } = row;
  return { decisions, rejected, medianMinutes, p90Minutes, provenances };
}

export async function approvalsReport(view: View): Promise<ApprovalsReport> {
  const { total, by } = await breakDown(view, {
    lines: LINES,
    by: ['month', 'approver'],
    figures: FIGURES,
    read: timesOf,
  });
  const [waiting] = await view.query<{ requests: number; since: Date | null }>(WAITING);
  return {
    ...view.coverage,
    ...{ total, byMonth: by('month'), byApprover: by('approver') },
    waiting: { requests: waiting?.requests ?? 0, since: waiting?.since?.toISOString() ?? null },
  };
}
