import { z } from 'zod';
import { Refusal } from '#runtime';
import { offerIdsAt, sameSlot } from '#travel';
import { tool } from '../../errand.js';
import { factsOf } from '../facts.js';
import { pinning, pinsThatFit, releaseNotice } from '../pins.js';
import { PINS, REQUIREMENTS } from '../results.js';
import { saveTrip } from '../save-trip.js';
import { swapped } from '../swaps.js';
import { onlyOnce, pinsToSettle, required, requireScores, worksheetOf } from '../worksheet.js';

export const settlePins = tool({
  ...PINS,
  description: 'Makes the swaps that were asked for, and releases the pins that no longer fit.',
  input: z.object({}),
  show: () => ({}),
  async run(_, use) {
    onlyOnce(use, PINS);
    const sheet = worksheetOf(use.state);
    const { trip, swaps } = required(sheet.requirements, REQUIREMENTS);
    requireScores(sheet, use.context);
    if (!pinsToSettle(sheet, use.context)) throw new Refusal('There are no pins to settle.');
    // With a search missing, "no longer on offer" would be a guess.
    if (Object.values(sheet.searches).some(({ status }) => status === 'failed')) return { trip, notices: [] };

    const [stated, shown] = await Promise.all([factsOf(use), use.context.desk.plans.latest(trip.id)]);
    const best = shown?.proposals[0];
    let facts = pinning(stated, pinsThatFit(stated));
    const notices = stated.brief.pins
      .filter((pin) => !facts.brief.pins.includes(pin) && !swaps.some(({ slot }) => sameSlot(slot, pin.slot)))
      .map((pin) => releaseNotice(pin, stated.offers, shown));
    for (const swap of swaps) {
      const { brief, notice } = swapped(facts, swap, best ? offerIdsAt(best, swap.slot) : []);
      facts = { ...facts, brief };
      if (notice) notices.push(notice);
    }
    return { trip: saveTrip(trip, facts.brief, use), notices };
  },
});
