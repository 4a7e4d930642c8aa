import { Injectable } from '@nestjs/common';
import { Entity, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import type { Reconciliation } from '#contracts';
import { causeOf, Clock, Database, PendingWork, Workers, type WorkKind } from '#platform';
import { addDays, clockOf, dateOf, instantAt, localDateSchema, type LocalDate, type Words } from '#travel';
import { TravelDesk } from '#travel-desk';
import { Differences, type Difference } from './differences.js';

const BEIJING = 'Asia/Shanghai';
/** When WeChat Pay has the bill of the day before. */
const BILL_READY = '10:00';
/** Long enough for an order that was in flight at the first look to be recorded. */
const SECOND_LOOK_MS = 300_000;
/** With the waits between them, about five hours. */
const MAX_ATTEMPTS = 40;
const UNCHECKED_TASK = 'unreconciled';

const jobSchema = z.object({
  statement: z.string(),
  day: localDateSchema,
  /** What the first look found; null for that look itself. */
  suspects: z.array(z.string()).nullable(),
});
type Job = z.infer<typeof jobSchema>;
const RECONCILE: WorkKind<Job> = { name: 'reconcile-day', payload: jobSchema };

/** A day whose reconciliation has been queued. */
@Entity('reconciled_days')
export class ReconciledDay {
  @PrimaryColumn('date') day!: LocalDate;
}

export interface BillingDay {
  day: LocalDate;
  start: Date;
  /** The start of the next day. */
  end: Date;
}

/** Someone else's record of what was paid. */
export interface Statement {
  title: Words;
  /** Rejects when the statement cannot be had. */
  compare(day: BillingDay): Promise<Difference[]>;
}

function billingDay(day: LocalDate): BillingDay {
  const startOf = (date: LocalDate): Date => new Date(instantAt(date, '00:00', BEIJING));
  return { day, start: startOf(day), end: startOf(addDays(day, 1)) };
}

/** Compares every statement with the ledger once a day. */
@Injectable()
export class Reconciler {
  private readonly statements = new Map<string, Statement>();

  constructor(
    private readonly database: Database,
    private readonly differences: Differences,
    private readonly desk: TravelDesk,
    private readonly work: PendingWork,
    private readonly clock: Clock,
    workers: Workers,
  ) {
    desk.handle(UNCHECKED_TASK, { needs: ['note'] });
    workers.addChore('Queueing the daily reconciliation', () => this.queue());
    workers.handle(RECONCILE, {
      maxAttempts: MAX_ATTEMPTS,
      run: (job) => this.look(job),
      giveUp: (job) => this.giveUp(job),
    });
  }

  /** `name` is stored with pending work. */
  add(name: string, statement: Statement): void {
    this.statements.set(name, statement);
  }

  /** Queues every day since the last one queued, so a server that was down catches up. */
  queue(): Promise<void> {
    const now = this.clock.instant(BEIJING);
    const ready = addDays(dateOf(now), clockOf(now) < BILL_READY ? -2 : -1);
    return this.database.transaction(async () => {
      const { manager } = this.database;
      await this.database.lock('reconciliation');
      const [last] = await manager.find(ReconciledDay, { order: { day: 'DESC' }, take: 1 });
      // A new install has nothing to check from before its first day.
      if (!last) await manager.insert(ReconciledDay, { day: addDays(dateOf(now), -1) });
      for (let day = addDays(last?.day ?? ready, 1); day <= ready; day = addDays(day, 1)) {
        await manager.insert(ReconciledDay, { day });
        for (const statement of this.statements.keys())
          await this.work.add(RECONCILE, { statement, day, suspects: null });
      }
    });
  }

  /** One look, for a person who is waiting. */
  async now(day: LocalDate): Promise<Reconciliation> {
    const found: Difference[] = [];
    const unchecked: Words[] = [];
    for (const statement of this.statements.values()) {
      try {
        found.push(...(await statement.compare(billingDay(day))));
      } catch (error) {
        const { zh, en } = statement.title;
        unchecked.push({ zh: `${zh}：${causeOf(error)}`, en: `${en}: ${causeOf(error)}` });
      }
    }
    for (const difference of found) await this.differences.report(difference);
    return { differences: found.map(({ text }) => text), unchecked };
  }

  private async look({ statement, day, suspects }: Job): Promise<'done'> {
    const found = (await this.statements.get(statement)?.compare(billingDay(day))) ?? [];
    if (suspects) {
      const seenBefore = new Set(suspects);
      for (const difference of found)
        if (seenBefore.has(difference.subject)) await this.differences.report(difference);
    } else if (found.length > 0) {
      const later = new Date(this.clock.now().getTime() + SECOND_LOOK_MS);
      await this.work.add(
        RECONCILE,
        { statement, day, suspects: found.map(({ subject }) => subject) },
        later,
      );
    }
    return 'done';
  }

  private async giveUp({ statement, day }: Job): Promise<void> {
    const { zh, en } = this.statements.get(statement)?.title ?? { zh: statement, en: statement };
    await this.desk.open({
      ...{ kind: UNCHECKED_TASK, subject: `${statement}:${day}`, travellers: [], sandbox: false },
      ...{ bookingId: null, item: null, conversationId: null, amount: null, neededAt: null },
      title: { zh: `未能对账：${zh}，${day}`, en: `Not reconciled: ${en}, ${day}` },
      detail: {
        zh: '多次尝试仍取不到对账数据。请在账本页面对这一天重新对账，那里会显示原因。',
        en: 'It could not be fetched in many tries. Reconcile that day from the ledger page, which shows the cause.',
      },
    });
  }
}
