import { z } from 'zod';
import { Refusal } from '#runtime';
import { queryKey } from '#travel';
import { tool } from '../../errand.js';
import { NOTEBOOK, REQUIREMENTS, SEARCH } from '../results.js';
import { firstExpiry, searchFor } from '../searching.js';
import { required, worksheetOf } from '../worksheet.js';

const UNREACHED = {
  searchId: null,
  status: 'failed',
  retryable: true,
  count: 0,
  expiresAt: null,
  notice: {
    zh: '供应商暂时没有响应，请过一分钟再试。',
    en: 'The supplier is not answering. Try again in a minute.',
  },
} as const;

export const search = tool({
  ...SEARCH,
  description:
    "Makes one of the notebook's searches for trains and flights, or hotels. Make them all at once.",
  input: z.object({ key: z.string() }),
  show: ({ key, status, count }) => ({ key, status, count }),
  remote: {
    // A search that the supplier refuses, such as a stay that is too long, says nothing of its health.
    // Nor does one account's spent quota or outage say anything of another's.
    failed: ({ status, retryable }, { desk }) =>
      status === 'failed' && retryable && !desk.supplier.hasBreakers,
    unavailable: ({ key }, { clock }) => ({ key, ...UNREACHED, searchedAt: clock() }),
  },
  async run({ key }, use) {
    const sheet = worksheetOf(use.state);
    const query = required(sheet.notebook, NOTEBOOK).searches.find((each) => queryKey(each) === key);
    if (!query) throw new Refusal(`The notebook has no search ${key}.`);
    const { id, searchedAt, result } = await searchFor(
      query,
      required(sheet.requirements, REQUIREMENTS).trip.id,
      use,
    );
    const { offers, ...outcome } = result;
    // Spares the later steps from reading back what is already in hand.
    await use.once(`search:${id}`, () => Promise.resolve(offers));
    return {
      key,
      searchId: id,
      ...outcome,
      count: offers.length,
      searchedAt,
      expiresAt: firstExpiry(offers),
    };
  },
});
