import { z } from 'zod';
import { tool } from '../errand.js';
import { readingSchema, readWithModel } from './reading.js';

export const consultModel = tool({
  name: 'consult_model',
  description: 'Has the model read a message that the rules were unsure of.',
  input: z.object({}),
  output: readingSchema.nullable(),
  untimed: true,
  async run(_, { context: { said, now, desk }, ask }) {
    return readWithModel(ask, said, now, (await desk.trips.current())?.brief ?? null);
  },
});
