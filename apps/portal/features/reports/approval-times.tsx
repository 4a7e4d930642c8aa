import type { ReactNode } from 'react';
import { approvalsReportSchema, type ApprovalsReport, type ApprovalTimes } from '#contracts';
import { formatMinutes } from '#travel';
import { Duration, Moment } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { ChartCard, type Measure } from './chart-card.js';
import { Nothing, Part, Tile, useReport } from './report.js';
import styles from './reports.module.css';
import { words } from './words.js';

const timeOf = (minutes: number | null): ReactNode =>
  minutes === null ? '–' : <Duration minutes={minutes} />;

function Figures({ total, byMonth, byApprover, waiting }: ApprovalsReport): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const measure: Measure<ApprovalTimes> = {
    marks: total.provenances,
    value: ({ medianMinutes }) => (medianMinutes === null ? null : medianMinutes / 60),
    format: (hours) => formatMinutes(Math.round(hours * 60), language),
    tick: (hours) => say(words.hours(String(hours))),
    columns: [
      [words.median, ({ medianMinutes }) => timeOf(medianMinutes)],
      [words.p90, ({ p90Minutes }) => timeOf(p90Minutes)],
      [words.decisions, ({ decisions }) => decisions],
    ],
  };
  return (
    <>
      <div className={styles.tiles}>
        <Tile title={words.median} marks={total.provenances} figure={timeOf(total.medianMinutes)}>
          <Part name={words.p90}>{timeOf(total.p90Minutes)}</Part>
        </Tile>
        <Tile title={words.decisions} figure={total.decisions}>
          <small>{say(words.rejected(total.rejected))}</small>
        </Tile>
        <Tile title={words.waiting} figure={waiting.requests}>
          {waiting.since && (
            <small>
              {say(words.since)} <Moment at={waiting.since} />
            </small>
          )}
        </Tile>
      </div>
      <div className={styles.cards}>
        <ChartCard {...measure} table="approvals-by-month" heading={words.month} groups={byMonth} />
        <ChartCard {...measure} table="approvals-by-approver" heading={words.approver} groups={byApprover} />
      </div>
    </>
  );
}

export function ApprovalTimesReport(): ReactNode {
  return (
    <QueryState query={useReport('approvals', approvalsReportSchema)}>
      {(report) =>
        report.total.decisions + report.waiting.requests === 0 ? <Nothing /> : <Figures {...report} />
      }
    </QueryState>
  );
}
