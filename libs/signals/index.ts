import { setMaxListeners } from 'node:events';

/**
 * Gives `work` a signal that aborts with the first of `causes`, and lets go of them when it ends.
 *
 * In place of `AbortSignal.any`, which has three faults on Node 20. It is kept for ever, with all that its listeners
 * hold, once an SDK leaves a listener on it. It leaves a trace on each long-lived cause. And it holds its causes
 * weakly, so a timeout among them may be collected and never fire.
 */
export async function withSignal<Result>(
  causes: (AbortSignal | null | undefined)[],
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const given = causes.filter((cause) => cause != null);
  const joint = new AbortController();
  const follow = (): void => {
    const first = given.find(({ aborted }) => aborted);
    if (first) joint.abort(first.reason);
  };
  // Node warns of a leak from the eleventh listener, and any number of calls may share a cause.
  setMaxListeners(0, joint.signal, ...given);
  for (const cause of given) cause.addEventListener('abort', follow);
  follow();
  try {
    return await work(joint.signal);
  } finally {
    for (const cause of given) cause.removeEventListener('abort', follow);
  }
}
