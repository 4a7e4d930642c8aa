import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import type { EventData, NewEvent } from '#contracts';
import { Broadcast, Clock, Database, PendingWork } from '#platform';
import { JOURNAL_VERSION, journalEntrySchema, type RunStore, type Step } from '#runtime';
import { ANSWER_MESSAGE } from './answer-work.js';
import { EventLog, type Pen } from './event-log.js';
import { Lease } from './lease.js';
import { ModelAccess } from './model-access.js';
import { JournalRecord, RunRecord } from './run.entity.js';
import type { DatedEntry } from './steps.js';

const STOPPED = 'stopped';

type Writer = Omit<Pen, 'runId'>;
export type Ending = Omit<EventData<'run.finished'>, 'clientMessageId'>;

/** The records of runs. A worker's writes go through `commit`, and so are refused once the lease is lost. */
@Injectable()
export class Runs {
  constructor(
    private readonly database: Database,
    private readonly events: EventLog,
    private readonly work: PendingWork,
    private readonly broadcast: Broadcast,
    private readonly models: ModelAccess,
    private readonly clock: Clock,
  ) {}

  unfinished(runId: string): Promise<RunRecord | null> {
    return this.database.manager.findOneBy(RunRecord, { id: runId, outcome: IsNull() });
  }

  /** Does nothing for a run that an earlier attempt started. */
  async start(writer: Writer, { id, clientMessageId, startedAt }: RunRecord): Promise<void> {
    if (startedAt) return;
    const event: NewEvent = { type: 'run.started', data: { clientMessageId } };
    await this.announce(writer, id, event, { startedAt: this.clock.now() });
  }

  /** Also gives the next message its turn, and frees the lease for it. */
  finish(lease: Lease, run: RunRecord, ending: Ending): Promise<void> {
    return this.database.transaction(async () => {
      await this.end(lease, run, ending);
      await lease.release();
      await this.passTurn(run.conversationId);
    });
  }

  /**
   * Ends one unanswered message, or all of them, here and now: it needs no worker. The one that is running the
   * message loses its lease in the same commit, so it can write nothing more, and aborts when it learns so.
   */
  stop(conversationId: string, clientMessageId?: string): Promise<string[]> {
    return this.database.transaction(async () => {
      // A run's own finish takes this lock too, so exactly one of the two ends it.
      await this.events.lock(conversationId);
      const unanswered = await this.unanswered(conversationId);
      const stopping = unanswered.filter(
        (run) => !clientMessageId || run.clientMessageId === clientMessageId,
      );
      const outsider = { conversationId, epoch: null };
      for (const run of stopping) {
        await this.start(outsider, run);
        await this.end(outsider, run, { outcome: 'stopped', error: null });
      }
      if (stopping[0] && stopping[0] === unanswered[0]) {
        await Lease.revoke(this.database, conversationId);
        await this.passTurn(conversationId);
        this.database.afterCommit(() => this.broadcast.send(STOPPED, conversationId));
      }
      return stopping.map(({ id }) => id);
    });
  }

  /** A hint, which may be lost. */
  onStop(listener: (conversationId: string) => void): void {
    this.broadcast.on(STOPPED, listener);
  }

  storeFor(lease: Lease, runId: string): RunStore {
    return {
      read: async () => (await this.journal(runId)).map(({ entry }) => entry),
      commit: (step) => this.commit(lease, runId, step),
    };
  }

  journalLength(runId: string): Promise<number> {
    return this.database.manager.countBy(JournalRecord, { runId });
  }

  async journal(runId: string): Promise<DatedEntry[]> {
    const records = await this.database.manager.find(JournalRecord, {
      where: { runId },
      order: { id: 'ASC' },
    });
    return records.map(({ version, entry, at }) => {
      if (version > JOURNAL_VERSION) throw new Error(`A newer release began this run (journal ${version})`);
      return { entry: journalEntrySchema.parse(entry), at };
    });
  }

  private unanswered(conversationId: string, take?: number): Promise<RunRecord[]> {
    const where = { conversationId, outcome: IsNull() };
    return this.database.manager.find(RunRecord, { where, order: { seq: 'ASC' }, take });
  }

  private async passTurn(conversationId: string): Promise<void> {
    const [next] = await this.unanswered(conversationId, 1);
    if (next) await this.work.add(ANSWER_MESSAGE, { conversationId, runId: next.id });
  }

  private end(writer: Writer, { id, clientMessageId }: RunRecord, ending: Ending): Promise<void> {
    const event: NewEvent = { type: 'run.finished', data: { clientMessageId, ...ending } };
    return this.announce(writer, id, event, { outcome: ending.outcome, finishedAt: this.clock.now() });
  }

  private announce(
    writer: Writer,
    runId: string,
    event: NewEvent,
    changes: Partial<RunRecord>,
  ): Promise<void> {
    const write = async (): Promise<void> => {
      await this.database.manager.update(RunRecord, { id: runId }, changes);
    };
    return this.commit(writer, runId, { entries: [], events: [event], writes: [write] });
  }

  private async commit({ conversationId, epoch }: Writer, runId: string, step: Step): Promise<void> {
    const commit = async (): Promise<void> => {
      await this.events.write({ conversationId, epoch, runId }, step.events, step.entries);
      for (const write of step.writes) await write();
    };
    await (step.writes.length > 0 ? this.database.transaction(commit) : commit());
    this.models.measure(step.entries);
  }
}
