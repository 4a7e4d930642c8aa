import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import type { EventData, NewEvent } from '#contracts';
import { Clock, Database } from '#platform';
import { JOURNAL_VERSION, journalEntrySchema, type JournalEntry, type RunStore, type Step } from '#runtime';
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
    private readonly clock: Clock,
  ) {}

  oldestUnfinished(conversationId: string): Promise<RunRecord | null> {
    const where = { conversationId, outcome: IsNull() };
    return this.database.manager.findOne(RunRecord, { where, order: { seq: 'ASC' } });
  }

  async beginAttempt(lease: Lease, run: RunRecord): Promise<void> {
    const { clientMessageId, attempts, startedAt } = run;
    const events: NewEvent[] = startedAt ? [] : [{ type: 'run.started', data: { clientMessageId } }];
    await this.change(lease, run, events, {
      attempts: attempts + 1,
      startedAt: startedAt ?? this.clock.now(),
    });
  }

  /** For an attempt that a shutdown cut short, through no fault of the run. */
  async forgiveAttempt(lease: Lease, run: RunRecord): Promise<void> {
    await this.change(lease, run, [], { attempts: run.attempts });
  }

  async finish(lease: Lease, run: RunRecord, ending: Ending): Promise<void> {
    const event: NewEvent = {
      type: 'run.finished',
      data: { clientMessageId: run.clientMessageId, ...ending },
    };
    await this.change(lease, run, [event], { outcome: ending.outcome, finishedAt: this.clock.now() });
  }

  /** `over` ends the attempt's right to write, for a tool that goes on after it. */
  storeFor(lease: Lease, runId: string, over: AbortSignal): RunStore {
    return {
      read: () => this.journal(runId),
      commit: async (step) => {
        over.throwIfAborted();
        await this.commit(lease, runId, step);
      },
    };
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

  private change(
    lease: Lease,
    run: RunRecord,
    events: NewEvent[],
    changes: Partial<RunRecord>,
  ): Promise<void> {
    const write = async (): Promise<void> => {
      await this.database.manager.update(RunRecord, { id: run.id }, changes);
    };
    return this.commit(lease, run.id, { entries: [], events, writes: [write] });
  }

  private async commit({ conversationId, epoch }: Lease, runId: string, step: Step): Promise<void> {
    const commit = async (): Promise<void> => {
      await this.events.write({ conversationId, epoch, runId }, step.events, step.entries);
      for (const write of step.writes) await write();
    };
    await (step.writes.length > 0 ? this.database.transaction(commit) : commit());
  }
}
