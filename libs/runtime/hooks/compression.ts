import { estimateTokens, promptTokens, type Exchange, type Prompt, type Round } from '../prompt.js';
import type { Guard } from '../run.js';

/** Tokens. */
export const CONTEXT_BUDGET = 12_000;
const BIG_RESULT_TOKENS = 150;
const RECENT_TURNS = 4;
const GIST_CHARACTERS = 40;

type Squeeze = (prompt: Prompt, excess: number) => Prompt;

/** Oldest first, and the latest round last of all, since the model has yet to read it. */
const offloadResults =
  (sparedRounds: number): Squeeze =>
  (prompt, excess) => {
    let left = excess;
    const offload = (call: Round['calls'][number]): Round['calls'][number] => {
      const tokens = estimateTokens(call.result ?? null);
      if (left <= 0 || tokens < BIG_RESULT_TOKENS) return call;
      const result = { offloaded: 'Too long to keep. Call the tool again if you need it.' };
      left -= tokens - estimateTokens(result);
      return { ...call, result };
    };
    const old = prompt.rounds.length - sparedRounds;
    const rounds = prompt.rounds.map((round, at) =>
      at < old ? { ...round, calls: round.calls.map(offload) } : round,
    );
    return { ...prompt, rounds };
  };

/** Old turns shrink to the opening of what the person said, the newest first, as far as there is room. */
const summariseTurns =
  (recent: number): Squeeze =>
  (prompt, excess) => {
    const old = prompt.history.slice(0, Math.max(0, prompt.history.length - recent));
    if (old.length === 0) return prompt;
    const heading = `${old.length} older turns are summarised; the situation holds what they settled. The last began: `;
    let room = estimateTokens(old) - excess - estimateTokens(heading);
    const gists: string[] = [];
    for (const { text } of old.toReversed() satisfies Exchange[]) {
      const gist = text.slice(0, GIST_CHARACTERS);
      room -= estimateTokens(JSON.stringify(JSON.stringify(gist))) + 1;
      if (room < 0) break;
      gists.unshift(gist);
    }
    const notes = [...prompt.notes, heading + JSON.stringify(gists)];
    return { ...prompt, notes, history: prompt.history.slice(old.length) };
  };

/** A round holds its calls and their results, so no pair is ever split. */
const dropRounds: Squeeze = (prompt, excess) => {
  const rounds = [...prompt.rounds];
  for (let left = excess; left > 0 && rounds.length > 1;) left -= estimateTokens(rounds.shift());
  return { ...prompt, rounds };
};

const SQUEEZES = [
  offloadResults(1),
  summariseTurns(RECENT_TURNS),
  summariseTurns(0),
  dropRounds,
  offloadResults(0),
];

/** Brings the prompt under its budget, gentlest means first. The situation and pinned skills are never touched. */
export const compression: Guard = {
  name: 'compression',
  role: 'guard',
  beforeModel(prompt) {
    let squeezed = prompt;
    for (const squeeze of SQUEEZES) {
      const excess = promptTokens(squeezed) - CONTEXT_BUDGET;
      if (excess <= 0) break;
      squeezed = squeeze(squeezed, excess);
    }
    return squeezed;
  },
};
