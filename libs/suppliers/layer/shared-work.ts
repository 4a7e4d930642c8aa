import { withSignal } from '#signals';

interface Flight<Result> {
  result: Promise<Result>;
  stop: AbortController;
  waiting: number;
}

/** Rejects when the signal aborts first. The work itself goes on. */
export function unlessAborted<Result>(work: Promise<Result>, until?: AbortSignal): Promise<Result> {
  return withSignal(
    [until],
    (signal) =>
      new Promise((resolve, reject) => {
        const leave = (): void => reject(new Error('Aborted'));
        if (signal.aborted) leave();
        signal.addEventListener('abort', leave);
        work.then(resolve, reject);
      }),
  );
}

/** Callers who ask the same thing at once share one piece of work, which is stopped only when all have left. */
export class SharedWork<Result> {
  private readonly flights = new Map<string, Flight<Result>>();

  async join(
    key: string,
    work: (signal: AbortSignal) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const stop = new AbortController();
    const flight = this.flights.get(key) ?? { result: work(stop.signal), stop, waiting: 0 };
    this.flights.set(key, flight);
    flight.waiting++;
    try {
      return await unlessAborted(flight.result, signal);
    } finally {
      if (--flight.waiting === 0) {
        this.flights.delete(key);
        if (signal?.aborted) flight.stop.abort();
      }
    }
  }
}
