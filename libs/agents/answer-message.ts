import type { Action } from '#contracts';
import { languageOf } from '#language';
import { HOOKS, runAgent, type Exchange, type Log, type Model, type RunStore } from '#runtime';
import type { Instant } from '#travel';
import type { Desk } from './desk.js';
import { masterAgent } from './master/agent.js';

export interface Message {
  runId: string;
  text: string;
  action?: Action | null;
  /** When the message arrived, in the caller's zone. */
  now: Instant;
  clock: () => Instant;
  desk: Desk;
  store: RunStore;
  signal: AbortSignal;
  log: Log;
  /** Without one, the playbooks do everything. */
  model?: Model | null;
  /** False lets the model drive the planning steps. */
  playbooks?: boolean;
}

/** The one way in, for the server and the command alike. The answer is the events committed to `store`. */
export async function answerMessage(message: Message): Promise<void> {
  const { runId: id, text: said, action = null, now, clock, desk, store, signal, log } = message;
  const words = {
    said,
    text: action ? '' : said,
    language: languageOf(said),
    action,
    wishes: [],
    offScript: false,
  };
  let earlier: Promise<Exchange[]> | undefined;
  await runAgent(
    masterAgent,
    { ...words, now, startedAt: clock(), clock, desk },
    {
      ...{ id, now, store, signal, log },
      caller: desk.traveller.id,
      cache: desk.cache,
      model: message.model ?? null,
      playbooks: message.playbooks ?? true,
      history: () => (earlier ??= desk.conversation.history()),
      hooks: HOOKS,
    },
  );
}
