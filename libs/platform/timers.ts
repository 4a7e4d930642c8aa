import type { Log } from './log.js';

/** Ends the repetition, and waits for a turn that is under way. */
export type Stop = () => Promise<void>;

/** Runs `task` every `intervalMs`, never two at once. A failure is logged, and the next turn still comes. */
export function repeat(doing: string, intervalMs: number, log: Log, task: () => Promise<unknown>): Stop {
  let turn: Promise<unknown> | null = null;
  const timer = setInterval(() => {
    turn ??= task()
      .catch((error: unknown) => log.warn({ err: error }, `${doing} failed`))
      .finally(() => (turn = null));
  }, intervalMs);
  return async () => {
    clearInterval(timer);
    await turn;
  };
}

/** Waits for `work`, but no longer than `limitMs`. */
export async function waitAtMost(limitMs: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const limit = new Promise((resolve) => (timer = setTimeout(resolve, limitMs)));
  await Promise.race([work, limit]).finally(() => clearTimeout(timer));
}
