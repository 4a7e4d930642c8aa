import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import type { EventData, NewEvent } from '#contracts';
import { Clock, Database, PendingWork } from '#platform';
import { JOURNAL_VERSION, journalEntrySchema, type JournalEntry, type RunStore, type Step } from '#runtime';
import { ANSWER_MESSAGE } from './answer-work.js';
import { EventLog } from './event-log.js';
import type { Lease } from './lease.js';
import { JournalRecord, RunRecord } from './run.entity.js';

export type Ending = Omit<EventData<'run.finished'>, 'clientMessageId'>;

/** The records of runs. Every write goes through `commit`, and so is refused once the lease is lost. */
@Injectable()
export class Runs {
  constructor(
    private readonly database: Database,
    private readonly events: EventLog,
    private readonly work: PendingWork,
    private readonly clock: Clock,
  ) {}

  unfinished(runId: string): Promise<RunRecord | null> {
    return this.database.manager.findOneBy(RunRecord, { id: runId, outcome: IsNull() });
  }

  /** Does nothing for a run that an earlier attempt started. */
  async start(lease: Lease, { id, clientMessageId, startedAt }: RunRecord): Promise<void> {
    if (startedAt) return;
    const event: NewEvent = { type: 'run.started', data: { clientMessageId } };
    await this.announce(lease, id, event, { startedAt: this.clock.now() });
  }

  /** Also gives the next message its turn, and frees the lease for it. */
  finish(lease: Lease, { id, conversationId, clientMessageId }: RunRecord, ending: Ending): Promise<void> {
    return this.database.transaction(async () => {
      const event: NewEvent = { type: 'run.finished', data: { clientMessageId, ...ending } };
      await this.announce(lease, id, event, { outcome: ending.outcome, finishedAt: this.clock.now() });
      await lease.release();
      const where = { conversationId, outcome: IsNull() };
      const next = await this.database.manager.findOne(RunRecord, { where, order: { seq: 'ASC' } });
      if (next) await this.work.add(ANSWER_MESSAGE, { conversationId, runId: next.id });
    });
  }

  storeFor(lease: Lease, runId: string): RunStore {
    return { read: () => this.journal(runId), commit: (step) => this.commit(lease, runId, step) };
  }

  private async journal(runId: string): Promise<JournalEntry[]> {
    const records = await this.database.manager.find(JournalRecord, {
      where: { runId },
      order: { id: 'ASC' },
    });
    return records.map(({ version, entry }) => {
      if (version > JOURNAL_VERSION) throw new Error(`A newer release began this run (journal ${version})`);
      return journalEntrySchema.parse(entry);
    });
  }

  private announce(lease: Lease, runId: string, event: NewEvent, changes: Partial<RunRecord>): Promise<void> {
    const write = async (): Promise<void> => {
      await this.database.manager.update(RunRecord, { id: runId }, changes);
    };
    return this.commit(lease, runId, { entries: [], events: [event], writes: [write] });
  }

  private async commit({ conversationId, epoch }: Lease, runId: string, step: Step): Promise<void> {
    const commit = async (): Promise<void> => {
      await this.events.write({ conversationId, epoch, runId }, step.events, step.entries);
      for (const write of step.writes) await write();
    };
    await (step.writes.length > 0 ? this.database.transaction(commit) : commit());
  }
}
