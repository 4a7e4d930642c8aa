import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { NamedPerson } from '#contracts';
import { Notifications } from '#notifications';
import { Clock, Database, PendingWork } from '#platform';
import { Money, type Words } from '#travel';
import { Channels } from './channels/channels.js';
import { Ledger } from './ledger/ledger.js';
import { paymentDue } from './notices.js';
import { PaymentStore, postingFor } from './payment-store.js';
import { PartRecord, PaymentRecord } from './payment.entity.js';
import { Refunds } from './refunds.js';
import { FOLLOW_PAYMENT } from './work.js';

const PAY_WITHIN_MS = 15 * 60_000;

const ASKED: Words = { zh: '付款后立即下单。', en: 'It is ordered as soon as you have paid.' };
const PAID: Words = { zh: '已收到付款。', en: 'Your payment has arrived.' };
const TOO_LATE: Words = {
  zh: '付款到账时订单已取消。',
  en: 'The payment arrived after the order was called off.',
};
const CALLED_OFF: Words = {
  zh: '预订已取消，无需付款。',
  en: 'The booking was called off, so there is nothing to pay.',
};

export type PaymentRequest = Pick<
  PaymentRecord,
  'kind' | 'subject' | 'conversationId' | 'costCentre' | 'title'
> & {
  payer: NamedPerson;
  /** In one currency. */
  parts: { bookingId: string; amount: Money }[];
  /** It is for sandbox offers. */
  sandbox: boolean;
};

/** For each payment exactly one of these runs, once, in the transaction that records the outcome. */
export interface PaymentHandler {
  /** False when the money is no longer wanted, and must go back. */
  paid(subject: string): Promise<boolean>;
  unpaid(subject: string, why: Words): Promise<unknown>;
}

/** The gateway for what people pay themselves. */
@Injectable()
export class Payments {
  private readonly handlers = new Map<string, PaymentHandler>();

  constructor(
    private readonly database: Database,
    private readonly store: PaymentStore,
    private readonly channels: Channels,
    private readonly refunds: Refunds,
    private readonly ledger: Ledger,
    private readonly notifications: Notifications,
    private readonly work: PendingWork,
    private readonly clock: Clock,
  ) {}

  handle(kind: string, handler: PaymentHandler): void {
    if (this.handlers.has(kind)) throw new Error(`The payment ${kind} has two handlers`);
    this.handlers.set(kind, handler);
  }

  /** Call it in the transaction of its cause. False when no channel can take it, and nothing was asked. */
  async ask({ payer, parts, sandbox, ...request }: PaymentRequest): Promise<boolean> {
    const amount = parts.map((part) => part.amount).reduce((sum, part) => sum.plus(part));
    const channel = this.channels.choose(amount, sandbox);
    if (!channel) return false;
    const id = randomUUID();
    const { manager } = this.database;
    await manager.insert(PaymentRecord, {
      ...{ ...request, id, payerId: payer.id, payerName: payer.name, channel, amount },
      ...{ status: 'pending' as const, text: ASKED, revision: 0, codeUrl: null, paidAt: null },
      expiresAt: new Date(this.clock.now().getTime() + PAY_WITHIN_MS),
    });
    await manager.insert(
      PartRecord,
      parts.map(({ bookingId, amount: held }) => ({ paymentId: id, bookingId, held })),
    );
    await this.store.change(id, ASKED);
    await this.notifications.send(payer.id, paymentDue(await this.store.get(id), PAY_WITHIN_MS / 60_000));
    await this.work.add(FOLLOW_PAYMENT, { id });
    return true;
  }

  /**
   * Keeps at most `limit` of what was paid for a booking, refunds the rest, and gives what is kept. A payment that
   * is still awaited is called off. Call it in the transaction of its cause.
   */
  async keepAtMost(bookingId: string, limit: Money, reason: Words): Promise<Money> {
    const { manager } = this.database;
    let room = limit;
    for (const { paymentId } of await manager.findBy(PartRecord, { bookingId })) {
      await this.store.locked(paymentId, async ({ status }) => {
        if (status !== 'paid') return this.lapse(paymentId, 'cancelled', CALLED_OFF);
        const { held } = await manager.findOneByOrFail(PartRecord, { paymentId, bookingId });
        const kept = held.exceeds(room) ? room : held;
        room = room.minus(kept);
        if (!held.exceeds(kept)) return;
        await manager.update(PartRecord, { paymentId, bookingId }, { held: kept });
        await this.refunds.add({ paymentId, bookingId, amount: held.minus(kept), reason });
      });
    }
    return limit.minus(room);
  }

  /** Records money that the channel has confirmed. Safe to repeat, and at any time. */
  receive(id: string, paidAt: Date): Promise<void> {
    return this.store.locked(id, async (payment) => {
      const { status, amount, channel, subject } = payment;
      if (status === 'paid') return;
      await this.ledger.post({
        ...postingFor(payment),
        ...{ cause: `payment:${id}`, kind: 'share_paid', debit: channel, credit: 'shares_held' },
        ...{ amount, bookingId: null },
      });
      await this.store.change(id, status === 'pending' ? PAID : TOO_LATE, { status: 'paid', paidAt });
      if (status === 'pending' && (await this.handlerOf(payment).paid(subject))) return;
      await this.database.manager.update(
        PartRecord,
        { paymentId: id },
        { held: new Money(0, amount.currency) },
      );
      await this.refunds.add({ paymentId: id, bookingId: null, amount, reason: TOO_LATE });
    });
  }

  /** Stops waiting, and releases what was held for it. Pending work then closes it at the channel. */
  lapse(id: string, status: 'expired' | 'cancelled', why: Words): Promise<void> {
    return this.store.locked(id, async (payment) => {
      if (payment.status !== 'pending') return;
      await this.store.change(id, why, { status });
      await this.handlerOf(payment).unpaid(payment.subject, why);
    });
  }

  private handlerOf({ kind }: PaymentRecord): PaymentHandler {
    const handler = this.handlers.get(kind);
    if (!handler) throw new Error(`The payment ${kind} has no handler`);
    return handler;
  }
}
