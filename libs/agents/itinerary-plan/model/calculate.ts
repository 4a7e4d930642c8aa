import { z } from 'zod';
import { citationsIn, Refusal, type ToolUse } from '#runtime';
import { formatMinutes, Money } from '#travel';
import { tool, type Errand } from '../../errand.js';
import { rowSchema } from './rows.js';
import { situationOf } from './situation.js';

const figures = z
  .array(z.string().regex(/^\w+\.\w+$/, 'must be a ref and a field, such as o12.price'))
  .max(20);
const factor = z.int().min(1).max(60).default(1);

function figureAt(path: string, { state, context }: ToolUse<Errand>): Money | number {
  const [ref = '', field = ''] = path.split('.');
  const rows = citationsIn([state.moves.map(({ outcome }) => outcome), situationOf(state, context)]);
  const sums = rowSchema.shape.unseen.safeParse(rows.get(ref)).data?.sums ?? {};
  const figure = Object.hasOwn(sums, field) ? sums[field] : undefined;
  if (figure === undefined)
    throw new Refusal(`${path} is not a price or a duration that you have been shown.`);
  return figure;
}

/** It takes figures by ref only: a literal would turn a number that the model made up into a citable one. */
export const calculate = tool({
  name: 'calculate',
  description:
    'Works out (add − subtract) × times ÷ divideBy over prices or durations, given as "o12.price". Cite its value.',
  input: z.object({ add: figures.min(1), subtract: figures.default([]), times: factor, divideBy: factor }),
  output: rowSchema,
  run({ add, subtract, times, divideBy }, use) {
    const terms = [...add, ...subtract].map((path) => figureAt(path, use));
    const [unit, ...others] = new Set(
      terms.map((term) => (term instanceof Money ? term.currency : 'minutes')),
    );
    if (!unit || others.length > 0) throw new Refusal('Add only durations, or only prices in one currency.');
    const sum = terms.reduce<number>(
      (total, term, index) =>
        total + (term instanceof Money ? term.minor : term) * (index < add.length ? 1 : -1),
      0,
    );
    if (sum < 0)
      throw new Refusal('The result is negative: the figure that you subtract is the larger. Swap them.');
    const whole = Math.round((sum * times) / divideBy);
    const value = unit === 'minutes' ? whole : new Money(whole, unit);
    const { language } = use.context;
    const shown = value instanceof Money ? value.format(language) : formatMinutes(value, language);
    return { ref: use.callId, value: shown, unseen: { sums: { value } } };
  },
});
