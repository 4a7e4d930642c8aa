import { Inject, Injectable } from '@nestjs/common';
import { Histogram, Registry } from 'prom-client';
import type { Action } from '#contracts';
import { KeyHolders, People, type Caller } from '#people';
import { Database, LOG, repeat, Settings, Workers, type Log } from '#platform';
import type { Model, RunStore } from '#runtime';
import { ANSWER_MESSAGE } from './answer-work.js';
import { LeaseLost } from './event-log.js';
import { Lease } from './lease.js';
import { ModelAccess } from './model-access.js';
import type { RunRecord } from './run.entity.js';
import { Runs, type Ending } from './runs.js';

/** At one step: a run that gets further between crashes is never given up. */
const MAX_ATTEMPTS = 3;
/** How soon a worker that no hint reaches learns of a stop. */
const LEASE_CHECK_MS = 500;
const LATER = { againInMs: 500 };

const GIVEN_UP: Ending = {
  outcome: 'failed',
  error: {
    zh: '这条消息多次处理都没有成功。对话可以继续，请重新发送或换一种说法。',
    en: 'This message failed several times on our side. The conversation is still open: send it again, or reword it.',
  },
};

const KEY_ENDED: Ending = {
  outcome: 'failed',
  error: {
    zh: '发送这条消息的 API 密钥已失效，消息未被处理。',
    en: 'The API key that sent this message has ended, so the message was not answered.',
  },
};

/** One attempt at answering a message. */
export interface Attempt {
  runId: string;
  conversationId: string;
  text: string;
  action: Action | null;
  receivedAt: Date;
  caller: Caller;
  store: RunStore;
  model: Model | null;
  signal: AbortSignal;
  log: Log;
}

/** Answers by committing events to the store. After a throw or a crash it is called again, with the journal so far. */
export type Answer = (attempt: Attempt) => Promise<void>;

/** Answers each conversation's messages one at a time, oldest first, under its lease. */
@Injectable()
export class RunWorker {
  private readonly durations: Histogram<'outcome'>;
  private readonly leases = new Set<Lease>();

  constructor(
    private readonly database: Database,
    private readonly runs: Runs,
    private readonly people: People,
    private readonly keys: KeyHolders,
    private readonly models: ModelAccess,
    private readonly workers: Workers,
    private readonly settings: Settings,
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
    runs.onStop((conversationId) => {
      for (const lease of this.leases) {
        // Should this check fail, the regular one follows.
        if (lease.conversationId === conversationId) lease.check().catch(() => undefined);
      }
    });
  }

  answerWith(answer: Answer): void {
    this.workers.handle(ANSWER_MESSAGE, {
      maxAttempts: MAX_ATTEMPTS,
      run: async ({ conversationId, runId }, stopping) => {
        // The work of a stopped run must not wait for the lease, or keep it from the next run.
        if (!(await this.runs.unfinished(runId))) return 'done';
        const lease = await Lease.take(this.database, conversationId, this.settings.holdMs);
        return lease && (await this.underLease(lease, runId, answer, stopping)) ? 'done' : LATER;
      },
      progress: ({ runId }) => this.runs.journalLength(runId),
      giveUp: ({ conversationId, runId }) => this.giveUp(conversationId, runId),
    });
  }

  /** False when it was interrupted, through no fault of the run. */
  private async underLease(
    lease: Lease,
    runId: string,
    answer: Answer,
    stopping: AbortSignal,
  ): Promise<boolean> {
    // Not `withSignal`: this one also aborts when the attempt ends, to stop a tool that has outlived it.
    const end = new AbortController();
    const { signal } = end;
    for (const cause of [lease.lost, stopping]) {
      if (cause.aborted) end.abort(cause.reason);
      else cause.addEventListener('abort', () => end.abort(cause.reason), { signal });
    }
    const stopHeartbeat = repeat('Renewing a lease', this.settings.heartbeatMs, this.log, () =>
      lease.renew(),
    );
    const stopChecking = repeat('Checking a lease', LEASE_CHECK_MS, this.log, () => lease.check());
    this.leases.add(lease);
    const stopTimer = this.durations.startTimer();
    try {
      const run = await this.runs.unfinished(runId);
      if (run) await this.attempt(lease, run, answer, signal);
      stopTimer({ outcome: 'done' });
      return true;
    } catch (error) {
      const interrupted = signal.aborted || error instanceof LeaseLost;
      stopTimer({ outcome: interrupted ? 'interrupted' : 'failed' });
      if (interrupted) return false;
      throw error;
    } finally {
      end.abort(new Error('The attempt has ended'));
      this.leases.delete(lease);
      await Promise.all([stopHeartbeat(), stopChecking()]);
      await lease.release();
    }
  }

  private async attempt(lease: Lease, run: RunRecord, answer: Answer, signal: AbortSignal): Promise<void> {
    const { id: runId, conversationId, text, action, keyId, receivedAt } = run;
    const caller = await (keyId ? this.keys.actingWith(keyId) : this.people.actingFor(lease.ownerId));
    await this.runs.start(lease, run);
    if (!caller) return this.runs.finish(lease, run, KEY_ENDED);
    const store = this.runs.storeFor(lease, runId);
    const model = await this.models.for(caller.person);
    const log = this.log.child({ runId, conversationId });
    await answer({ runId, conversationId, text, action, receivedAt, caller, store, model, signal, log });
    await this.runs.finish(lease, run, { outcome: 'done', error: null });
  }

  private async giveUp(conversationId: string, runId: string): Promise<void> {
    if (!(await this.runs.unfinished(runId))) return;
    // By force: the lease of the last worker to crash can outlast its hold on the work.
    const lease = await Lease.take(this.database, conversationId, this.settings.holdMs, true);
    if (!lease) return;
    const run = await this.runs.unfinished(runId);
    if (!run) return lease.release();
    await this.runs.start(lease, run);
    await this.runs.finish(lease, run, GIVEN_UP);
  }
}
