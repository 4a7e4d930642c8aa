import { z } from 'zod';
import { Refusal } from '#runtime';
import { queryKey } from '#travel';
import { tool } from '../../errand.js';
import { NOTEBOOK, REQUIREMENTS, SEARCH } from '../results.js';
import { firstExpiry, searchFor } from '../searching.js';
import { required, worksheetOf } from '../worksheet.js';

export const search = tool({
  ...SEARCH,
  description:
    "Makes one of the notebook's searches for trains and flights, or hotels. Make them all at once.",
  input: z.object({ key: z.string() }),
  async run({ key }, use) {
    const sheet = worksheetOf(use.state);
    const query = required(sheet.notebook, NOTEBOOK).searches.find((each) => queryKey(each) === key);
    if (!query) throw new Refusal(`The notebook has no search ${key}.`);
    const { id, searchedAt, result } = await searchFor(
      query,
      required(sheet.requirements, REQUIREMENTS).trip.id,
      use,
    );
    const { status, offers, notice } = result;
    // Spares the later steps from reading back what is already in hand.
    await use.once(`search:${id}`, () => Promise.resolve(offers));
    return {
      key,
      searchId: id,
      status,
      count: offers.length,
      notice,
      searchedAt,
      expiresAt: firstExpiry(offers),
    };
  },
});
