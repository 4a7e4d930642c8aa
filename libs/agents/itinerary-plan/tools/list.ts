import { z } from 'zod';
import { MOST_LISTED } from '#contracts';
import { alternatives } from '#planner';
import { Refusal } from '#runtime';
import { announce, tool } from '../../errand.js';
import { factsOf } from '../facts.js';
import { LISTING, REQUIREMENTS } from '../results.js';
import { required, requireScores, supplierNotices, worksheetOf } from '../worksheet.js';

export const list = tool({
  ...LISTING,
  description: 'Answers a plain look-up with the offers, their seats and their standing in the policy.',
  input: z.object({}),
  playbookOnly: true,
  async run(_, use) {
    const sheet = worksheetOf(use.state);
    const { trip, lookUp: slot } = required(sheet.requirements, REQUIREMENTS);
    if (!slot) throw new Refusal('The message is not a look-up.');
    requireScores(sheet, use.context);
    const rows = alternatives(await factsOf(use), null, slot);
    announce(use, {
      type: 'offers.listed',
      data: {
        ...{ tripId: trip.id, revision: trip.revision, brief: trip.brief, slot },
        items: rows.slice(0, MOST_LISTED),
        found: rows.length,
        notices: supplierNotices(sheet),
        sandbox: use.context.desk.supplier.sandbox,
      },
    });
    return { found: rows.length };
  },
});
