import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Problem } from '#platform';
import { shippedPath } from '#shipped';
import { textBytesOf } from '../uploads.js';
import { outcomeOf, type Job, type Outcome, type Readers } from './readers.js';

/** Less text than this is read sooner than a thread starts. */
const THREAD_FROM_BYTES = 100_000;
const THREAD = shippedPath('dist', 'libs', 'policies', 'reading', 'thread.js');

/** One thread at a time, which bounds the memory and leaves the other cores to requests. */
let lastTurn: Promise<unknown> = Promise.resolve();

function onThread(job: Job): Promise<Outcome> {
  const turn = lastTurn.then(async () => {
    const thread = new Worker(THREAD, { workerData: job });
    try {
      const [outcome] = (await once(thread, 'message')) as [Outcome];
      return outcome;
    } finally {
      await thread.terminate();
    }
  });
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Reads an upload without holding up other people's requests. A file that cannot be used becomes a 422. */
export async function readFile<Reader extends keyof Readers>(
  reader: Reader,
  ...given: Parameters<Readers[Reader]>
): Promise<Awaited<ReturnType<Readers[Reader]>>> {
  const outcome = await (textBytesOf(given[0]) < THREAD_FROM_BYTES ? outcomeOf : onThread)({ reader, given });
  if ('value' in outcome) return outcome.value as Awaited<ReturnType<Readers[Reader]>>;
  throw new Problem(422, reader === 'document' ? 'invalid_policy' : 'invalid_table', outcome.refusal);
}
