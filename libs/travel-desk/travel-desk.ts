import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { AuditLog } from '#audit';
import type { DeskResolution, DeskTask, DeskTasksQuery, NamedPerson } from '#contracts';
import { EventLog } from '#conversations';
import { Notifications } from '#notifications';
import { People, type Caller } from '#people';
import { Clock, Database, isUuid, pageByTime, Problem, type Page } from '#platform';
import type { Instant, Words } from '#travel';
import { checkResolution, closingOf, type TaskHandler } from './closing.js';
import { TaskRecord } from './task.entity.js';

const MINUTES = { usual: 240, beforeTravel: 120, least: 15 };

const noticeKey = (taskId: string): string => `desk.task:${taskId}`;

export type NewTask = Pick<
  TaskRecord,
  | 'kind'
  | 'subject'
  | 'title'
  | 'detail'
  | 'bookingId'
  | 'item'
  | 'conversationId'
  | 'travellers'
  | 'amount'
  | 'sandbox'
> & {
  /** When the ticket or room is first used, which may bring the deadline forward. */
  neededAt: Instant | null;
};

/** The admins' queue of what no supplier could do or confirm. Modules register their kinds of task. */
@Injectable()
export class TravelDesk {
  private readonly handlers = new Map<string, TaskHandler>();
  private readonly listeners: ((task: TaskRecord) => Promise<void>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly log: EventLog,
    private readonly notifications: Notifications,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  handle(kind: string, handler: TaskHandler): void {
    if (this.handlers.has(kind)) throw new Error(`The task ${kind} has two handlers`);
    this.handlers.set(kind, handler);
  }

  /** The listener runs once for each new task, in its transaction. */
  onOpen(listener: (task: TaskRecord) => Promise<void>): void {
    this.listeners.push(listener);
  }

  /** Call it in the transaction of its cause. When the same task is open already, that one is the answer. */
  async open({ neededAt, ...details }: NewTask): Promise<TaskRecord> {
    const { manager } = this.database;
    const { kind, subject } = details;
    const createdAt = this.clock.now();
    const minutesLeft = neededAt ? (Date.parse(neededAt) - createdAt.getTime()) / 60_000 : Infinity;
    const minutes = Math.max(MINUTES.least, Math.min(MINUTES.usual, minutesLeft - MINUTES.beforeTravel));
    const dueAt = new Date(createdAt.getTime() + minutes * 60_000);
    const task = { ...details, id: randomUUID(), owner: await this.leastBusy(), dueAt, createdAt };
    await manager
      .createQueryBuilder()
      .insert()
      .into(TaskRecord)
      .values({ ...task, status: 'open' })
      .orIgnore()
      .execute();
    const open = await manager.findOneByOrFail(TaskRecord, { kind, subject, status: 'open' });
    if (open.id !== task.id) return open;
    if (open.owner) await this.tell(open.owner, open);
    for (const listener of this.listeners) await listener(open);
    return open;
  }

  /** Whether there has ever been such a task, open or closed. */
  has(kind: string, subject: string): Promise<boolean> {
    return this.database.manager.existsBy(TaskRecord, { kind, subject });
  }

  isOpenFor(bookingId: string, kinds: string[]): Promise<boolean> {
    return this.database.manager.existsBy(TaskRecord, { bookingId, kind: In(kinds), status: 'open' });
  }

  /** Puts a warning ahead of what open tasks say, once. Call it in the transaction of its cause. */
  async warn(kinds: string[], subject: string, warning: Words): Promise<void> {
    const { manager } = this.database;
    const tasks = await manager.findBy(TaskRecord, { kind: In(kinds), subject, status: 'open' });
    for (const { id, detail } of tasks) {
      if (detail.en.includes(warning.en)) continue;
      const warned = { zh: `${warning.zh}${detail.zh}`, en: `${warning.en} ${detail.en}` };
      await manager.update(TaskRecord, { id }, { detail: warned });
    }
  }

  /** Closes tasks that have settled themselves. No handler runs. */
  async withdraw(kinds: string[], subject: string): Promise<void> {
    const closed = await this.database.query<Pick<TaskRecord, 'id' | 'owner'>>(
      `UPDATE desk_tasks SET status = 'closed', closed_at = $3
       WHERE kind = ANY($1) AND subject = $2 AND status = 'open' RETURNING id, owner`,
      [kinds, subject, this.clock.now()],
    );
    for (const task of closed) await this.callOff(task);
  }

  /** Open tasks by their deadline, the nearest first; closed ones with the latest deadline first. */
  async list(caller: Caller, { status, ...query }: DeskTasksQuery): Promise<Page<DeskTask>> {
    const tasks = this.database.manager
      .createQueryBuilder(TaskRecord, 't')
      .where(caller.where('read', 'DeskTask', { status }));
    const { items, next } = await pageByTime(tasks, 'dueAt', query, status === 'open' ? 'ASC' : 'DESC');
    return { items: items.map((task) => this.shown(task)), next };
  }

  async read(caller: Caller, id: string): Promise<DeskTask> {
    return this.shown(await this.find(caller, 'read', id));
  }

  /** Those who can be given a task. */
  async owners(): Promise<NamedPerson[]> {
    return (await this.people.holding(['admin'])).map(({ id, name }) => ({ id, name }));
  }

  async assign(caller: Caller, id: string, ownerId = caller.person.id): Promise<DeskTask> {
    const task = await this.find(caller, 'write', id);
    const owner = (await this.owners()).find((admin) => admin.id === ownerId);
    if (!owner) throw Problem.invalid('ownerId', { zh: '不是在职的管理员', en: 'is not an active admin' });
    return this.database.transaction(async () => {
      const assigned = await this.whileOpen(task, { owner });
      if (owner.id !== caller.person.id) await this.tell(owner, task);
      return assigned;
    });
  }

  /** Shares out the open tasks of someone who is no longer an active admin. Call it in the transaction of that change. */
  async passOn(fromId: string): Promise<void> {
    const { manager } = this.database;
    const open = await manager.find(TaskRecord, { where: { status: 'open' }, order: { dueAt: 'ASC' } });
    for (const task of open.filter(({ owner }) => owner?.id === fromId)) {
      const owner = await this.leastBusy();
      const { affected } = await manager.update(TaskRecord, { id: task.id, status: 'open' }, { owner });
      if (affected && owner) await this.tell(owner, task);
    }
  }

  async resolve(caller: Caller, id: string, resolution: DeskResolution): Promise<DeskTask> {
    const task = await this.find(caller, 'write', id);
    const handler = this.handlers.get(task.kind);
    if (!handler) throw new Error(`The task ${task.kind} has no handler`);
    checkResolution(resolution, task, handler);
    const closedBy = { id: caller.person.id, name: caller.person.name };
    return this.database.transaction(async () => {
      if (task.conversationId) await this.log.lock(task.conversationId);
      const closed = await this.whileOpen(task, {
        status: 'closed',
        resolution,
        closedBy,
        closedAt: this.clock.now(),
      });
      await handler.closed?.(task, resolution, closedBy);
      await this.callOff(task);
      await this.audit.record(closingOf(caller, task, resolution));
      return closed;
    });
  }

  private tell(owner: NamedPerson, { id, title, detail, sandbox }: TaskRecord): Promise<void> {
    return this.notifications.send(owner.id, {
      kind: 'desk.task',
      key: noticeKey(id),
      title: {
        zh: `服务台任务${sandbox ? '（沙盒）' : ''}：${title.zh}`,
        en: `Desk task${sandbox ? ' (sandbox)' : ''}: ${title.en}`,
      },
      body: detail,
      path: '/travel-desk',
    });
  }

  /** A closed task no longer counts among its owner's unread notifications. */
  private async callOff({ id, owner }: Pick<TaskRecord, 'id' | 'owner'>): Promise<void> {
    if (owner) await this.notifications.settleKey(owner.id, noticeKey(id));
  }

  private async whileOpen(task: TaskRecord, changes: Partial<TaskRecord>): Promise<DeskTask> {
    const { affected } = await this.database.manager.update(
      TaskRecord,
      { id: task.id, status: 'open' },
      changes,
    );
    if (affected) return this.shown(Object.assign(task, changes));
    throw new Problem(409, 'task_closed', { zh: '这项任务已经关闭。', en: 'This task is closed already.' });
  }

  private async find(caller: Caller, action: 'read' | 'write', id: string): Promise<TaskRecord> {
    const task = isUuid(id) ? await this.database.manager.findOneBy(TaskRecord, { id }) : null;
    if (task && caller.can(action, 'DeskTask', task)) return task;
    throw Problem.notFound({ zh: '任务', en: 'task' });
  }

  private async leastBusy(): Promise<NamedPerson | null> {
    const loads = await this.database.query<{ id: string; open: number }>(
      `SELECT owner->>'id' AS id, count(*)::integer AS open FROM desk_tasks WHERE status = 'open' GROUP BY 1`,
    );
    const load = (admin: NamedPerson): number => loads.find(({ id }) => id === admin.id)?.open ?? 0;
    return (await this.owners()).sort((a, b) => load(a) - load(b))[0] ?? null;
  }

  private shown({ subject, conversationId, dueAt, closedAt, createdAt, ...task }: TaskRecord): DeskTask {
    return {
      ...task,
      needs: this.handlers.get(task.kind)?.needs ?? [],
      dueAt: dueAt.toISOString(),
      overdue: task.status === 'open' && dueAt < this.clock.now(),
      closedAt: closedAt?.toISOString() ?? null,
      createdAt: createdAt.toISOString(),
    };
  }
}
