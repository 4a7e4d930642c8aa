import { z } from 'zod';
import { checkProse } from '#runtime';
import { tool } from '../../errand.js';
import { ACTS, CLAIMS } from '../../model-words.js';
import { NOTES } from '../results.js';

export const reviseNotebook = tool({
  ...NOTES,
  description: 'Replaces your own steps in the notebook that the traveller watches. Titles hold no figures.',
  input: z.object({ steps: z.array(z.object({ title: z.string().max(80), done: z.boolean() })).max(8) }),
  run: ({ steps }) => ({
    steps: steps
      .map(({ title, done }) => ({ title: checkProse(title, new Map(), CLAIMS), done }))
      .filter(({ title }) => title && !ACTS.test(title)),
  }),
});
