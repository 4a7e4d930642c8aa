import type { ReactNode } from 'react';
import { complianceReportSchema, type Compliance, type ComplianceReport as Report } from '#contracts';
import { inBoth } from '#travel';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { ChartCard, type Measure } from './chart-card.js';
import { Nothing, Tile, useReport } from './report.js';
import styles from './reports.module.css';
import { words } from './words.js';

/** Rounded down, so that 100% means every booking. */
const percent = (rate: number): string => `${Math.floor(rate * 1000 + 1e-9) / 10}%`;

function Figures({ total, byMonth, byDepartment, clauses }: Report): ReactNode {
  const say = useSay();
  const marks = total.provenances;
  const measure: Measure<Compliance> = {
    ...{ marks, value: ({ rate }) => rate, format: percent, tick: percent },
    columns: [
      [words.rate, ({ rate }) => (rate === null ? null : percent(rate))],
      [words.compliant, ({ compliant, checked }) => (checked > 0 ? `${compliant} / ${checked}` : null)],
      [words.unchecked, ({ unchecked }) => unchecked || null],
    ],
  };
  return (
    <>
      <div className={styles.tiles}>
        <Tile
          title={words.rate}
          marks={marks}
          figure={total.rate === null ? say(words.unknown) : percent(total.rate)}
        >
          <small>{say(words.outOf(total.compliant, total.checked))}</small>
        </Tile>
        <Tile title={words.breaking} figure={total.checked - total.compliant}>
          <small>{say(words.asBought)}</small>
        </Tile>
        <Tile title={words.unchecked} figure={total.unchecked}>
          <small>{say(words.uncheckedHint)}</small>
        </Tile>
      </div>
      <div className={styles.cards}>
        <ChartCard {...measure} table="compliance-by-month" heading={words.month} groups={byMonth} />
        <ChartCard
          table="broken-clauses"
          heading={words.clause}
          groups={clauses.map(({ clause: { id, title }, bookings }) => ({
            ...{ key: id, bookings },
            name: inBoth((language) => `${id} ${title[language]}`),
          }))}
          marks={[...new Set(clauses.flatMap(({ provenances }) => provenances))]}
          value={({ bookings }) => bookings}
          format={String}
          columns={[[words.bookings, ({ bookings }) => bookings]]}
        />
        <ChartCard
          {...measure}
          table="compliance-by-department"
          heading={words.department}
          groups={byDepartment}
        />
      </div>
    </>
  );
}

export function ComplianceReport(): ReactNode {
  return (
    <QueryState query={useReport('compliance', complianceReportSchema)}>
      {(report) => (report.byDepartment.length === 0 ? <Nothing /> : <Figures {...report} />)}
    </QueryState>
  );
}
