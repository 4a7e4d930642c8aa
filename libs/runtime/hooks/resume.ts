import type { Guard } from '../run.js';

/**
 * Starts a run from what earlier attempts committed. The loop then makes only the calls that have no
 * result, and since a call's writes commit with its result, none is made twice.
 */
export const resume: Guard = {
  name: 'resume',
  role: 'guard',
  async onStart({ run, scope, journal }) {
    if (scope === '') journal.push(...(await run.store.read()));
  },
};
