import { z } from 'zod';
import { alternatives } from '#planner';
import { modeSchema, slotSchema, type Alternative } from '#travel';
import { tool } from '../../errand.js';
import { factsOf } from '../facts.js';
import { COMBINATION } from '../results.js';
import { required, worksheetOf } from '../worksheet.js';
import { alternativeRow, rowSchema } from './rows.js';

const ROWS = 8;

const ORDERS: Record<'best' | 'cheapest' | 'quickest', (row: Alternative) => number> = {
  best: () => 0,
  cheapest: ({ price }) => price.minor,
  quickest: ({ doorToDoorMinutes, km }) => doorToDoorMinutes ?? km ?? Infinity,
};

export const listOffers = tool({
  name: 'list_offers',
  description: 'Lists offers for one leg or stay, counted from 0. For a stay, quickest is the nearest.',
  input: slotSchema.extend({
    mode: modeSchema.optional(),
    name: z.string().max(100).optional().describe("Part of a train's, flight's or hotel's name"),
    order: z.enum(['best', 'cheapest', 'quickest']).default('best'),
  }),
  output: z.object({ matching: z.int(), rows: z.array(rowSchema) }),
  async run({ mode, name = '', order, ...slot }, use) {
    const { picks } = required(worksheetOf(use.state).combination, COMBINATION);
    const facts = await factsOf(use);
    const numbers = new Map(facts.offers.map(({ id }, index) => [id, index + 1]));
    const matching = alternatives(facts, picks?.best ?? null, slot).filter(({ offers }) =>
      offers.some((offer) => {
        const names =
          offer.kind === 'room' ? `${offer.hotel.name} ${offer.hotel.nameEn ?? ''}` : offer.number;
        return (
          names.toLowerCase().includes(name.toLowerCase()) &&
          (!mode || offer.kind === 'room' || offer.mode === mode)
        );
      }),
    );
    const rows = matching
      .sort((a, b) => Number(b.fits) - Number(a.fits) || ORDERS[order](a) - ORDERS[order](b))
      .slice(0, ROWS)
      .map((row) =>
        alternativeRow(
          row,
          `o${row.offers.map(({ id }) => numbers.get(id)).join('_')}`,
          use.context.language,
        ),
      );
    return { matching: matching.length, rows };
  },
});
