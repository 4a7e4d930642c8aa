import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { AuditLog } from '#audit';
import type {
  Confirmation,
  ConfirmationCard,
  ConfirmationDecision,
  ConfirmationStatus,
  DecidedConfirmation,
} from '#contracts';
import { EventLog } from '#conversations';
import type { Caller } from '#people';
import { Clock, Database, isUuid, PendingWork, Problem, type WorkKind, type WorkResult } from '#platform';
import { addMinutes, type Instant, type Words } from '#travel';
import { deedOf } from './audit.js';
import { ConfirmationRecord } from './confirmation.entity.js';
import type { Asked, ConfirmationKind, Executor } from './kinds.js';

const LIFE_MINUTES = 15;

export const EXPIRE: WorkKind<{ id: string }> = {
  name: 'expire-confirmation',
  payload: z.object({ id: z.string() }),
};

type Closed = Exclude<ConfirmationStatus, 'pending'>;

const TEXTS: Record<ConfirmationStatus, Words> = {
  pending: { zh: '等待你确认。', en: 'Waiting for you to confirm.' },
  confirmed: { zh: '你已确认。', en: 'You confirmed this.' },
  declined: { zh: '你已放弃，卡片上的内容没有执行。', en: 'You declined this, so nothing on it was done.' },
  expired: { zh: '确认已过期，卡片上的内容没有执行。', en: 'This expired, so nothing on it was done.' },
  void: { zh: '已被更新的确认卡片取代。', en: 'A newer card has taken its place.' },
};

export type NewConfirmation<Payload extends object> = Omit<Asked<Payload>, 'card'> & {
  /** `expiresAt` can only shorten its life. */
  card: Omit<ConfirmationCard, 'id' | 'kind' | 'expiresAt'> & { expiresAt?: Instant };
};

function shown({ card, status, text }: ConfirmationRecord): Confirmation {
  return { ...card, status, text };
}

/** The gate in front of everything that moves money. Each kind of card registers what carries it out. */
@Injectable()
export class Confirmations {
  private readonly kinds = new Map<string, { kind: ConfirmationKind<object>; executor: Executor<object> }>();

  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly work: PendingWork,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  handle<Payload extends object>(kind: ConfirmationKind<Payload>, executor: Executor<Payload>): void {
    if (this.kinds.has(kind.name)) throw new Error(`The confirmation ${kind.name} has two executors`);
    this.kinds.set(kind.name, { kind, executor });
  }

  /** Stores nothing. */
  prepare<Payload extends object>(
    kind: ConfirmationKind<Payload>,
    { card, ...rest }: NewConfirmation<Payload>,
  ): Asked<Payload> {
    const latest = addMinutes(this.clock.instant(), LIFE_MINUTES);
    const expiresAt =
      card.expiresAt && Date.parse(card.expiresAt) < Date.parse(latest) ? card.expiresAt : latest;
    return { ...rest, card: { ...card, id: randomUUID(), kind: kind.name, expiresAt } };
  }

  /** Call it in the transaction that appends the card's `confirmation.requested`. */
  async save(asked: Asked): Promise<void> {
    const { manager } = this.database;
    const { conversationId, subject, card } = asked;
    const { id, kind } = card;
    await this.log.lock(conversationId);
    const older = await manager.findBy(ConfirmationRecord, {
      conversationId,
      kind,
      subject,
      status: 'pending',
    });
    for (const record of older) await this.close(record.id, 'void');
    const standing = { status: 'pending', text: TEXTS.pending } as const;
    await manager.insert(ConfirmationRecord, {
      ...asked,
      id,
      kind,
      ...standing,
      createdAt: this.clock.now(),
    });
    await this.work.add(EXPIRE, { id }, new Date(card.expiresAt));
  }

  /** Saves a card and shows it in its conversation, for work that is no agent's run. */
  show(asked: Asked): Promise<void> {
    return this.database.transaction(async () => {
      await this.save(asked);
      await this.log.append(asked.conversationId, [{ type: 'confirmation.requested', data: asked.card }]);
    });
  }

  async read(caller: Caller, id: string): Promise<Confirmation> {
    return shown(await this.open(caller, id));
  }

  /** A conversation's cards that can still be answered, oldest first; without any, its last card. */
  async inView(caller: Caller, conversationId: string): Promise<Confirmation[]> {
    const where = caller.where('read', 'Confirmation', { conversationId });
    const records = await this.database.manager.find(ConfirmationRecord, {
      where,
      order: { serial: 'DESC' },
      take: 20,
    });
    const checked = await Promise.all(records.map((record) => this.rechecked(record, caller)));
    const pending = checked.filter(({ status }) => status === 'pending').reverse();
    return (pending.length > 0 ? pending : checked.slice(0, 1)).map(shown);
  }

  /** The same answer again changes nothing. Any other answer to a closed card is a 409 that says what became of it. */
  async decide(caller: Caller, id: string, { decision }: ConfirmationDecision): Promise<DecidedConfirmation> {
    const record = await this.open(caller, id);
    if (caller.sessionId === null) {
      throw new Problem(403, 'sign_in_required', {
        zh: '只有登录的本人才能确认。',
        en: 'Only the person themselves, signed in, can answer a confirmation.',
      });
    }
    const wanted = decision === 'confirm' ? 'confirmed' : 'declined';
    const first = wanted === 'confirmed' ? await this.confirm(record, caller) : await this.close(id, wanted);
    const confirmation = await this.read(caller, id);
    if (confirmation.status === wanted) return { ...confirmation, repeated: !first };
    throw new Problem(409, `confirmation_${confirmation.status}`, confirmation.text);
  }

  async expire(id: string): Promise<WorkResult> {
    const record = await this.database.manager.findOneByOrFail(ConfirmationRecord, { id });
    if (record.status !== 'pending') return 'done';
    const againInMs = this.msLeft(record);
    if (againInMs > 0) return { againInMs };
    await this.close(id, 'expired');
    return 'done';
  }

  private async confirm(record: ConfirmationRecord, caller: Caller): Promise<boolean> {
    if ((await this.rechecked(record, caller)).status !== 'pending') return false;
    const { executor, asked } = this.behind(record);
    try {
      return await this.database.transaction(async () => {
        const first = await this.close(record.id, 'confirmed');
        if (first) await executor.begin(asked, caller);
        return first;
      });
    } catch (error) {
      if (!(error instanceof Problem) || error.status !== 409) throw error;
      await this.close(record.id, 'void', error.words);
      return false;
    }
  }

  /** Closes a card that has expired or no longer holds. */
  private async rechecked(record: ConfirmationRecord, caller: Caller): Promise<ConfirmationRecord> {
    if (record.status !== 'pending') return record;
    const { executor, asked } = this.behind(record);
    const fault = this.msLeft(record) > 0 ? await executor.recheck?.(asked, caller) : TEXTS.expired;
    if (!fault) return record;
    await this.close(record.id, this.msLeft(record) > 0 ? 'void' : 'expired', fault);
    return this.open(caller, record.id);
  }

  /** False when it was closed already: of any number of answers at one moment, one gets through. */
  private close(id: string, status: Closed, text = TEXTS[status]): Promise<boolean> {
    return this.database.transaction(async () => {
      const { manager } = this.database;
      const record = await manager.findOneByOrFail(ConfirmationRecord, { id });
      await this.log.lock(record.conversationId);
      const changes = { status, text, closedAt: this.clock.now() };
      const { affected } = await manager.update(ConfirmationRecord, { id, status: 'pending' }, changes);
      if (!affected) return false;
      if (status === 'confirmed' || status === 'declined') await this.audit.record(deedOf(record, status));
      await this.log.append(record.conversationId, [
        { type: 'confirmation.closed', data: { id, status, text } },
      ]);
      const { executor, asked } = this.behind(record);
      if (status !== 'confirmed') await executor.lapsed?.(asked, status);
      return true;
    });
  }

  private async open(caller: Caller, id: string): Promise<ConfirmationRecord> {
    const record = isUuid(id) ? await this.database.manager.findOneBy(ConfirmationRecord, { id }) : null;
    if (record && caller.can('read', 'Confirmation', record)) return record;
    throw Problem.notFound({ zh: '确认', en: 'confirmation' });
  }

  private behind(record: ConfirmationRecord): { executor: Executor<object>; asked: Asked } {
    const { ownerId, conversationId, subject, card } = record;
    const registered = this.kinds.get(record.kind);
    if (!registered) throw new Error(`The confirmation ${record.kind} has no executor`);
    const payload = registered.kind.payload.parse(record.payload);
    return { executor: registered.executor, asked: { ownerId, conversationId, subject, card, payload } };
  }

  private msLeft({ card }: ConfirmationRecord): number {
    return Date.parse(card.expiresAt) - this.clock.now().getTime();
  }
}
