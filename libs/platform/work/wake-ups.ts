import { createPostgresBackend, Queue, Worker, type JobsOptions } from 'bullmq';
import { causeOf, type Log } from '../log.js';
import type { Settings } from '../settings.js';
import type { Teardown } from '../teardown.js';
import { waitAtMost } from '../timers.js';

const QUEUE = 'work';
export const CONCURRENCY = 32;
const CLOSE_LIMIT_MS = 2000;

export interface DueWork {
  id: string;
  dueAt: Date;
  heavy: boolean;
  /** Rises while due work stays unclaimed; each round gets a job of its own. */
  round?: number;
}

type Wake = (job: { name: string; data: { heavy?: boolean } }) => Promise<void>;

interface Connected {
  on(event: 'error', listener: (error: Error) => void): unknown;
  close(force?: boolean): Promise<void>;
}

/** What is used of BullMQ, whose classes have another type on each store. */
interface Backend {
  queue: Connected & {
    waitUntilReady(): Promise<unknown>;
    addBulk(jobs: { name: string; data: object; opts: JobsOptions }[]): Promise<unknown>;
  };
  worker(wake: Wake): Connected & { getBackend(): { disconnectBlocking(wait: boolean): Promise<void> } };
}

function onRedis(url: string, prefix: string): Backend {
  return {
    queue: new Queue(QUEUE, { prefix, connection: { url, enableOfflineQueue: false } }),
    worker: (wake) => new Worker(QUEUE, wake, { prefix, connection: { url }, concurrency: CONCURRENCY }),
  };
}

function onPostgres(connectionString: string): Backend {
  const connection = { connectionString, migrate: true, max: 4 };
  return {
    queue: new Queue(QUEUE, { connection }, createPostgresBackend),
    worker: (wake) =>
      new Worker(QUEUE, wake, { connection, concurrency: CONCURRENCY }, createPostgresBackend),
  };
}

/** BullMQ jobs that tell some worker to look at a row of pending work. They carry nothing that could be lost. */
export class WakeUps {
  private constructor(
    private readonly backend: Backend,
    private readonly log: Log,
  ) {}

  static async open(settings: Settings, databaseUrl: string, log: Log, teardown: Teardown): Promise<WakeUps> {
    const { redisUrl, redisPrefix } = settings;
    const wakeUps = new WakeUps(redisUrl ? onRedis(redisUrl, redisPrefix) : onPostgres(databaseUrl), log);
    const { queue } = wakeUps.backend;
    queue.on('error', wakeUps.report);
    teardown.add(() => waitAtMost(CLOSE_LIMIT_MS, queue.close().catch(wakeUps.report)));
    await queue.waitUntilReady().catch((error: unknown) => {
      throw new Error(`The work queue does not open (${causeOf(error)}).`);
    });
    return wakeUps;
  }

  /** Never fails: the next sweep sends what was not sent. */
  async send(work: DueWork[]): Promise<void> {
    if (work.length === 0) return;
    const jobs = work.map(({ id, dueAt, heavy, round = 0 }) => ({
      name: id,
      data: { heavy },
      opts: {
        // One job per due time: sweeps add no duplicates, and a dead worker's job does not block the next one.
        jobId: `${id}_${dueAt.getTime()}_${round}`,
        // BullMQ hands out the jobs with no priority before any that has one.
        priority: heavy ? 1 : 0,
        removeOnComplete: true,
        removeOnFail: true,
      },
    }));
    await this.backend.queue.addBulk(jobs).catch(this.report);
  }

  /** Gives a function that stops listening, without waiting for the jobs under way. */
  listen(wake: (workId: string, heavy: boolean) => Promise<void>): () => Promise<void> {
    const worker = this.backend.worker(({ name, data }) => wake(name, data.heavy ?? false));
    worker.on('error', this.report);
    return () => {
      // A forced close alone leaves the wait for the next job running, which keeps the process alive.
      const closing = [worker.close(true), worker.getBackend().disconnectBlocking(false)];
      return waitAtMost(CLOSE_LIMIT_MS, Promise.all(closing).catch(this.report));
    };
  }

  /** The stores' own connections warn of an outage once; the queue would at every retry. */
  private readonly report = (error: unknown): void => this.log.debug({ err: error }, 'The work queue failed');
}
