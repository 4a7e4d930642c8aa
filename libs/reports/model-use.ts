import type { ModelsReport, ModelUse } from '#contracts';
import { Money } from '#travel';
import { breakDown, totalOf } from './breakdown.js';
import { sql, type View } from './view.js';

/** Tokens are paid for whoever uses them, so those of a sample account are real too. */
const LINES = `
  SELECT ${sql.monthOn('u.day')} AS month, nullif(u.model, '') AS model, price.currency,
    u.tokens, u.cached, u.output,
    (u.tokens - u.cached - u.output) * price.input + u.cached * price.cached + u.output * price.output AS millionths
  FROM model_use u LEFT JOIN model_prices price USING (model)
  WHERE ${sql.onDays('u.day')} AND ${sql.visible('u.person_id', `'real'`)}`;

const FIGURES = `sum(tokens) AS tokens, sum(cached) AS cached, sum(output) AS output,
  sum(millionths) AS millionths`;

/** The currency is null for models without a price. */
type Row = Record<'tokens' | 'cached' | 'output' | 'millionths', string> & { currency: string | null };

function useOf(rows: Row[]): ModelUse {
  const tokens = totalOf(rows, (row) => row.tokens);
  const cached = totalOf(rows, (row) => row.cached);
  const output = totalOf(rows, (row) => row.output);
  return {
    ...{ tokens, input: tokens - cached - output, cached, output },
    costs: rows.flatMap(({ currency, millionths }) =>
      currency
        ? new Money(Math.round((Number(millionths) * Money.of(1, currency).minor) / 1e6), currency)
        : [],
    ),
    unpricedTokens: totalOf(rows, (row) => (row.currency ? 0 : row.tokens)),
  };
}

export async function modelsReport(view: View): Promise<ModelsReport> {
  const { total, by } = await breakDown(view, {
    lines: LINES,
    by: ['month', 'model'],
    apart: ['currency'],
    figures: FIGURES,
    read: useOf,
  });
  return { ...view.coverage, total, byMonth: by('month'), byModel: by('model') };
}
