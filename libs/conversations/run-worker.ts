import { Inject, Injectable } from '@nestjs/common';
import { Histogram, Registry } from 'prom-client';
import { People, type Caller } from '#people';
import { Database, HEARTBEAT_MS, LOG, repeat, Workers, type Log, type Shift } from '#platform';
import type { RunStore } from '#runtime';
import { LeaseLost } from './event-log.js';
import { ANSWER_MESSAGES } from './inbox.js';
import { Lease } from './lease.js';
import type { RunRecord } from './run.entity.js';
import { Runs, type Ending } from './runs.js';

const MAX_RUN_ATTEMPTS = 3;
/** More than a run's, so that the work is still there to end a run that keeps crashing. */
const MAX_WORK_ATTEMPTS = 12;
const LEASE_WAIT_MS = 500;

const GIVEN_UP: Ending = {
  outcome: 'failed',
  error: {
    zh: '这条消息多次处理都没有成功。对话可以继续，请重新发送或换一种说法。',
    en: 'This message failed several times on our side. The conversation is still open: send it again, or reword it.',
  },
};

/** One attempt at answering a message. */
export interface Attempt {
  runId: string;
  conversationId: string;
  text: string;
  receivedAt: Date;
  caller: Caller;
  store: RunStore;
  signal: AbortSignal;
  log: Log;
}

/** Answers by committing events to the store. After a throw or a crash it is called again, with the journal so far. */
export type Answer = (attempt: Attempt) => Promise<void>;

/** Answers each conversation's messages one at a time, oldest first, under its lease. */
@Injectable()
export class RunWorker {
  private readonly durations: Histogram<'outcome'>;

  constructor(
    private readonly database: Database,
    private readonly runs: Runs,
    private readonly people: People,
    private readonly workers: Workers,
    @Inject(LOG) private readonly log: Log,
    metrics: Registry,
  ) {
    this.durations = new Histogram({
      name: 'tripdesk_run_attempt_seconds',
      help: 'Attempts at answering a message',
      labelNames: ['outcome'],
      buckets: [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 180],
      registers: [metrics],
    });
  }

  answerWith(answer: Answer): void {
    this.workers.handle(ANSWER_MESSAGES, {
      maxAttempts: MAX_WORK_ATTEMPTS,
      run: async ({ conversationId }, shift) =>
        (await this.answerAll(conversationId, answer, shift)) ? 'done' : { againInMs: LEASE_WAIT_MS },
    });
  }

  /** False when messages may be left. Their work stays, in case the worker that has them dies. */
  private async answerAll(conversationId: string, answer: Answer, shift: Shift): Promise<boolean> {
    const lease = await Lease.take(this.database, conversationId);
    if (!lease) return !(await this.runs.oldestUnfinished(conversationId));
    const stopHeartbeat = repeat('Renewing a lease', HEARTBEAT_MS, this.log, () => lease.renew());
    try {
      for (;;) {
        const run = await this.runs.oldestUnfinished(conversationId);
        if (!run || shift.ending.aborted) return !run;
        if (run.attempts < MAX_RUN_ATTEMPTS) await this.attempt(lease, run, answer, shift);
        else await this.runs.finish(lease, run, GIVEN_UP);
      }
    } catch (error) {
      if (error instanceof LeaseLost) return false;
      throw error;
    } finally {
      await stopHeartbeat();
      await lease.release();
    }
  }

  private async attempt(lease: Lease, run: RunRecord, answer: Answer, shift: Shift): Promise<void> {
    const { id: runId, conversationId, text, receivedAt } = run;
    const log = this.log.child({ runId, conversationId });
    const caller = await this.people.actingFor(lease.ownerId);
    await this.runs.beginAttempt(lease, run);

    // Not `AbortSignal.any`, which on Node 20 leaves a trace of every run on the shift's long-lived signal.
    const end = new AbortController();
    const { signal } = end;
    for (const cause of [lease.lost, shift.over]) {
      if (cause.aborted) end.abort(cause.reason);
      else cause.addEventListener('abort', () => end.abort(cause.reason), { signal });
    }
    const store = this.runs.storeFor(lease, runId, signal);
    const stopTimer = this.durations.startTimer();
    try {
      await answer({ runId, conversationId, text, receivedAt, caller, store, signal, log });
    } catch (error) {
      const interrupted = signal.aborted || error instanceof LeaseLost;
      stopTimer({ outcome: interrupted ? 'interrupted' : 'failed' });
      if (interrupted) await this.runs.forgiveAttempt(lease, run);
      else log.error({ err: error, attempt: run.attempts + 1 }, 'A run failed');
      return;
    } finally {
      end.abort(new Error('The attempt has ended'));
    }
    stopTimer({ outcome: 'done' });
    await this.runs.finish(lease, run, { outcome: 'done', error: null });
  }
}
