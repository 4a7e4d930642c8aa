import { setMaxListeners } from 'node:events';
import { Inject, Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { causeOf, LOG, type Log } from '../log.js';
import { Settings } from '../settings.js';
import { repeat, waitAtMost, type Stop } from '../timers.js';
import { Claim } from './claim.js';
import { Pacer } from './pacer.js';
import type { WorkKind } from './pending-work.js';
import { WakeUps, type DueWork } from './wake-ups.js';

const SWEEP_MS = 1000;
const SWEEP_ROWS = 200;
const CHORE_MS = 600_000;
const MAX_BACKOFF_MS = 600_000;
const HAND_BACK_MS = 2000;
const GIVE_UP_TRIES = 3;

export type WorkResult = 'done' | { againInMs: number };

export interface WorkHandler<Payload> {
  maxAttempts: number;
  /**
   * Runs at least once, so it must be safe to repeat. A throw is retried; `againInMs` costs no attempt.
   * `stopping` aborts when a shutdown can wait no longer.
   */
  run(payload: Payload, stopping: AbortSignal): Promise<WorkResult>;
  /** A count that rises as the work gets further. With it, `maxAttempts` counts only those at one point. */
  progress?(payload: Payload): Promise<number>;
  /**
   * Runs when the attempts are used up, in the transaction that marks the work as failed. If it throws three
   * times, the work is marked without it.
   */
  giveUp?(payload: Payload): Promise<void>;
}

function backoffAfter(attempts: number): number {
  return Math.min(250 * 2 ** attempts, MAX_BACKOFF_MS);
}

/** Does pending work, in processes that have the worker role. Modules register their handlers before `start`. */
@Injectable()
export class Workers {
  private readonly handlers = new Map<string, { kind: WorkKind<unknown>; handler: WorkHandler<unknown> }>();
  private readonly chores = new Map<string, () => Promise<unknown>>();
  private readonly underWay = new Set<Promise<void>>();
  private readonly stopping = new AbortController();
  private readonly pacer = new Pacer();
  private draining = false;
  private stops: Stop[] = [];

  constructor(
    private readonly database: Database,
    private readonly wakeUps: WakeUps,
    private readonly settings: Settings,
    @Inject(LOG) private readonly log: Log,
  ) {
    setMaxListeners(0, this.stopping.signal);
  }

  handle<Payload>(kind: WorkKind<Payload>, handler: WorkHandler<Payload>): void {
    if (this.handlers.has(kind.name)) throw new Error(`The work ${kind.name} has two handlers`);
    this.handlers.set(kind.name, { kind, handler });
  }

  /** Tidying that every worker does at its start and every ten minutes, and that may be missed. */
  addChore(doing: string, chore: () => Promise<unknown>): void {
    this.chores.set(doing, chore);
  }

  async start(): Promise<void> {
    for (const chore of this.chores.values()) await chore();
    this.stops = [
      this.wakeUps.listen((id, heavy) => (heavy ? this.pacer.run(() => this.wake(id)) : this.wake(id))),
      repeat('Sweeping for due work', SWEEP_MS, this.log, () => this.sweep()),
      ...[...this.chores].map(([doing, chore]) => repeat(doing, CHORE_MS, this.log, chore)),
    ];
  }

  /** Gives the work in hand `graceMs` to finish. What does not is left for the next worker. */
  async stop(graceMs: number): Promise<void> {
    this.draining = true;
    await waitAtMost(graceMs, Promise.all(this.underWay));
    this.stopping.abort(new Error('The worker is stopping'));
    await waitAtMost(HAND_BACK_MS, Promise.all(this.underWay));
    await waitAtMost(HAND_BACK_MS, Promise.all(this.stops.map((stop) => stop())));
  }

  private async sweep(): Promise<void> {
    if (this.draining) return;
    const heavyKinds = [...this.handlers.values()].flatMap(({ kind }) => (kind.heavy ? kind.name : []));
    // A new round after each hold: a worker that dies between a wake-up and its claim leaves that job locked far longer.
    const due = await this.database.query<DueWork>(
      `SELECT id, due_at AS "dueAt", kind = ANY($3) AS heavy, floor(extract(epoch FROM now() - due_at) / $2)::integer AS round
       FROM pending_work WHERE failed_at IS NULL AND due_at <= now() AND kind = ANY($1)
       ORDER BY due_at LIMIT ${SWEEP_ROWS}`,
      [[...this.handlers.keys()], this.settings.holdMs / 1000, heavyKinds],
    );
    await this.wakeUps.send(due);
  }

  private async wake(id: string): Promise<void> {
    if (this.draining) return;
    const attempt = this.attempt(id).catch((error: unknown) =>
      this.log.warn({ err: error, workId: id }, 'Pending work was interrupted, and will fall due again'),
    );
    this.underWay.add(attempt);
    await attempt;
    this.underWay.delete(attempt);
  }

  private async attempt(id: string): Promise<void> {
    const claim = await Claim.take(this.database, id, [...this.handlers.keys()], this.settings.holdMs);
    const registered = claim && this.handlers.get(claim.work.kind);
    if (!claim || !registered) return;
    const { kind, handler } = registered;
    const { payload } = claim.work;
    if (handler.progress && claim.work.attempts > 1) {
      try {
        await claim.credit(await handler.progress(kind.payload.parse(payload)));
      } catch (error) {
        // The attempt counts, or work whose payload cannot be read would never end.
        this.log.warn({ err: error, workId: id }, 'The progress of pending work cannot be read');
      }
    }
    const { attempts } = claim.work;
    const log = this.log.child({ workId: id, kind: kind.name, payload, attempts });

    if (attempts > handler.maxAttempts) {
      try {
        await this.database.transaction(async () => {
          if (await claim.fail()) await handler.giveUp?.(kind.payload.parse(payload));
        });
        log.error('Pending work has used up its attempts');
      } catch (error) {
        log.error({ err: error }, 'Pending work could not be given up');
        const tries = attempts - handler.maxAttempts;
        if (tries < GIVE_UP_TRIES) await claim.retry(backoffAfter(tries), null);
        else await claim.fail(`giving up failed too: ${causeOf(error)}`);
      }
      return;
    }

    const stopHeartbeat = repeat('Holding pending work', this.settings.heartbeatMs, log, () =>
      claim.extend(),
    );
    try {
      const outcome = await handler.run(kind.payload.parse(payload), this.stopping.signal);
      await (outcome === 'done' ? claim.complete() : claim.postpone(outcome.againInMs));
    } catch (error) {
      log.warn({ err: error }, 'Pending work failed');
      const backoffMs = attempts < handler.maxAttempts ? backoffAfter(attempts) : 0;
      await claim.retry(backoffMs, causeOf(error));
    } finally {
      await stopHeartbeat();
    }
  }
}
