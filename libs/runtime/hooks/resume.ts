import type { JournalEntry } from '../journal.js';
import type { Guard, Run } from '../run.js';

const earlierAttempts = new WeakMap<Run, Promise<JournalEntry[]>>();

/**
 * Starts a turn from what earlier attempts committed. The loop then makes only the calls that have no
 * result, and since a call's writes commit with its result, none is made twice.
 */
export const resume: Guard = {
  name: 'resume',
  role: 'guard',
  async onStart({ run, scope, entries }) {
    const earlier = earlierAttempts.get(run) ?? run.store.read();
    earlierAttempts.set(run, earlier);
    entries.push(...(await earlier).filter((entry) => entry.scope === scope));
  },
};
