import { languageOf } from '#language';
import { HOOKS, runAgent, type Log, type RunStore } from '#runtime';
import type { Instant } from '#travel';
import type { Desk } from './desk.js';
import { masterAgent } from './master/agent.js';

export interface Message {
  runId: string;
  text: string;
  /** When the message arrived, in the caller's zone. */
  now: Instant;
  clock: () => Instant;
  desk: Desk;
  store: RunStore;
  signal: AbortSignal;
  log: Log;
}

/** The one way in, for the server and the command alike. The answer is the events committed to `store`. */
export async function answerMessage({
  runId,
  text,
  now,
  clock,
  desk,
  store,
  signal,
  log,
}: Message): Promise<void> {
  await runAgent(
    masterAgent,
    { text, language: languageOf(text), now, startedAt: clock(), clock, desk },
    { id: runId, caller: desk.traveller.id, store, cache: desk.cache, hooks: HOOKS, signal, log },
  );
}
