import type { RunStep } from '#contracts';
import type { JournalEntry, ModelCall, Masker } from '#runtime';

export interface DatedEntry {
  entry: JournalEntry;
  /** When it was committed. */
  at: Date;
}

function shownCalls(calls: ModelCall[], mask: Masker): RunStep['modelCalls'] {
  return calls.map(({ failure, ...call }) => ({
    ...call,
    failure: failure && { ...failure, message: mask.text(failure.message) },
  }));
}

/** A journal as an admin reads it: masked, each call joined with its result, in the order they were asked for. */
export function stepsOf(journal: DatedEntry[], startedAt: Date, mask: Masker): RunStep[] {
  const steps = new Map<string, RunStep>();
  for (const [place, { entry, at }] of journal.entries()) {
    const { agent, scope, durationMs } = entry;
    const endMs = at.getTime() - startedAt.getTime();
    const timing = { startMs: Math.max(0, endMs - durationMs), durationMs };
    const modelCalls = shownCalls(entry.modelCalls ?? [], mask);
    if (entry.kind === 'result') {
      const asked = steps.get(entry.callId);
      if (!asked) continue;
      const ending: Partial<RunStep> = entry.outcome.ok
        ? { status: 'ok', output: mask.json(entry.outcome.output) }
        : { status: 'failed', error: mask.text(entry.outcome.error) };
      steps.set(asked.id, { ...asked, ...timing, ...ending, modelCalls });
      continue;
    }

    const { decider, calls, speech } = entry;
    const blank = { parentId: scope || null, agent, decider, input: null, output: null, error: null };
    if (decider === 'model') {
      const id = `m${place}`;
      const status = modelCalls.some(({ failure }) => failure) ? 'failed' : 'ok';
      const output = speech ? mask.json({ ...speech, tools: calls.map(({ tool }) => tool) }) : null;
      steps.set(id, { ...blank, id, tool: null, status, ...timing, output, modelCalls });
    }
    for (const { id, tool, input } of calls) {
      const unfinished = { status: 'unfinished', startMs: endMs, durationMs: null } as const;
      steps.set(id, { ...blank, id, tool, ...unfinished, input: mask.json(input), modelCalls: [] });
    }
  }
  return [...steps.values()];
}
