import { tokensOf } from '../journal.js';
import type { Guard } from '../run.js';

/** Commits each step. Last in the pipeline, so that it stores what the other hooks added. */
export const journal: Guard = {
  name: 'journal',
  role: 'guard',
  async onStep(step, { run }) {
    await run.store.commit(step);
    for (const entry of step.entries) {
      const { agent, durationMs, modelCalls } = entry;
      const tokens = tokensOf(modelCalls);
      const about =
        entry.kind === 'decision'
          ? { decider: entry.decider, tools: entry.calls.map(({ tool }) => tool) }
          : { callId: entry.callId, ok: entry.outcome.ok };
      run.log.debug({ traceId: run.id, agent, durationMs, tokens, ...about }, entry.kind);
    }
  },
};
