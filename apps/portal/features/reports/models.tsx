import type { ReactNode } from 'react';
import { modelsReportSchema, type ModelsReport, type ModelUse } from '#contracts';
import { useLanguage, useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import { QueryState } from '../../shared/states.js';
import { ChartCard, type Measure } from './chart-card.js';
import { ModelPrices } from './model-prices.js';
import { Nothing, Part, Tile, useReport } from './report.js';
import styles from './reports.module.css';
import { words } from './words.js';

const counted = (tokens: number): string => tokens.toLocaleString('en');

function Figures({ total, byMonth, byModel }: ModelsReport): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const isAdmin = useMe().roles.includes('admin');
  const costOf = ({ costs, unpricedTokens }: ModelUse): string =>
    [...costs.map((cost) => cost.format(language)), ...(unpricedTokens > 0 ? [say(words.unknown)] : [])].join(
      ' + ',
    );
  const measure: Measure<ModelUse> = {
    value: ({ tokens }) => tokens,
    format: counted,
    columns: [
      [words.tokens, ({ tokens }) => counted(tokens)],
      [words.cost, (use) => costOf(use) || null],
    ],
  };
  return (
    <>
      <div className={styles.tiles}>
        <Tile title={words.tokens} figure={counted(total.tokens)}>
          {(['input', 'cached', 'output'] as const).map((part) => (
            <Part key={part} name={words[part]}>
              {counted(total[part])}
            </Part>
          ))}
        </Tile>
        <Tile title={words.cost} figure={costOf(total)}>
          {total.unpricedTokens > 0 && (
            <small>{say(words.unpricedTokens(counted(total.unpricedTokens)))}</small>
          )}
        </Tile>
      </div>
      <div className={styles.cards}>
        <ChartCard {...measure} table="models-by-month" heading={words.month} groups={byMonth} />
        <ChartCard {...measure} table="models-by-model" heading={words.model} groups={byModel} />
      </div>
      {isAdmin && <ModelPrices models={byModel.flatMap(({ key }) => key ?? [])} />}
    </>
  );
}

export function ModelCostReport(): ReactNode {
  return (
    <QueryState query={useReport('models', modelsReportSchema)}>
      {(report) =>
        report.total.tokens === 0 ? (
          <Nothing title={words.noModelUse} hint={words.noModelHint} />
        ) : (
          <Figures {...report} />
        )
      }
    </QueryState>
  );
}
