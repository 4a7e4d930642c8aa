import { Segmented } from 'antd';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { REPORT_TITLES, type Provenance, type ReportGroup, type ReportTable } from '#contracts';
import { LOCALES, type Language, type Words } from '#travel';
import { DownloadButton } from '../../shared/download-button.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { Loading } from '../../shared/states.js';
import type { BarChartProps } from './bar-chart.js';
import { Marks, useExportPath } from './report.js';
import styles from './reports.module.css';
import { words } from './words.js';

const BarChart = lazy(() => import('./bar-chart.js'));
const MOST_BARS = 10;

/** What the cards of one report share. */
export interface Measure<Group> extends Pick<BarChartProps, 'format' | 'tick'> {
  value: (group: Group) => number | null;
  columns: [heading: Words, cell: (group: Group) => ReactNode][];
  marks?: Provenance[];
  /** A ranking leaves out what came to nothing. The table keeps it. */
  skipsZero?: boolean;
}

interface ChartCardProps<Group> extends Measure<Group> {
  table: ReportTable;
  heading: Words;
  groups: Group[];
}

function monthName(month: string, language: Language): string {
  const options = { year: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return new Date(`${month}-01`).toLocaleDateString(LOCALES[language], options);
}

/** With its year beneath, where a year begins. */
function shortMonth(month: string, first: boolean, language: Language): string {
  const name = new Date(`${month}-01`).toLocaleDateString(LOCALES[language], {
    month: 'short',
    timeZone: 'UTC',
  });
  return first || month.endsWith('-01') ? `${name}\n${month.slice(0, 4)}` : name;
}

/** Months stay in order, and anything else is ranked. */
export function ChartCard<Group extends ReportGroup>(props: ChartCardProps<Group>): ReactNode {
  const { table, heading, groups, value, columns, format, tick, marks = [], skipsZero } = props;
  const [say, language] = [useSay(), useLanguage()];
  const [shape, setShape] = useState<'chart' | 'table'>('chart');
  const title = say(REPORT_TITLES[table]);
  const monthly = table.endsWith('-by-month');
  const rows = groups.map((group, at) => ({
    group,
    name: monthly ? monthName(group.name.en, language) : say(group.name),
    short: monthly ? shortMonth(group.name.en, at === 0, language) : undefined,
    value: value(group),
  }));
  if (!monthly)
    rows.sort((a, b) => (b.value ?? Number.MIN_SAFE_INTEGER) - (a.value ?? Number.MIN_SAFE_INTEGER));
  const known = rows.filter((row) => row.value !== null && (monthly || !skipsZero || row.value !== 0));
  const bars = monthly ? rows : known.slice(0, MOST_BARS);
  return (
    <section className={`card ${styles.card}`} aria-label={title}>
      <header className={styles.line}>
        <div className={styles.line}>
          <h2>{title}</h2>
          <Marks of={marks} />
        </div>
        <div className={styles.line}>
          <Segmented
            size="small"
            aria-label={title}
            value={shape}
            options={(['chart', 'table'] as const).map((each) => ({ value: each, label: say(words[each]) }))}
            onChange={setShape}
          />
          <DownloadButton
            size="small"
            type="text"
            path={useExportPath(table)}
            aria-label={say(words.csv(title))}
          >
            CSV
          </DownloadButton>
        </div>
      </header>
      {shape === 'table' && (
        <table>
          <thead>
            <tr>
              {[heading, ...columns.map(([name]) => name)].map((name) => (
                <th key={name.en} scope="col">
                  {say(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ group, name }) => (
              <tr key={group.key}>
                <th scope="row">{name}</th>
                {columns.map(([{ en }, cell]) => (
                  <td key={en}>{cell(group) ?? '–'}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {shape === 'chart' && known.length === 0 && <small>{say(words.nothingToChart)}</small>}
      {shape === 'chart' && known.length > 0 && (
        <Suspense fallback={<Loading />}>
          <BarChart
            label={say(words.chartOf(title))}
            bars={bars}
            upright={monthly}
            format={format}
            tick={tick}
          />
          {known.length > bars.length && <small>{say(words.largest(bars.length, known.length))}</small>}
        </Suspense>
      )}
    </section>
  );
}
