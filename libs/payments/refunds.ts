import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { AuditLog } from '#audit';
import type { Account } from '#contracts';
import { Notifications } from '#notifications';
import { Clock, Database, PendingWork, type WorkResult } from '#platform';
import type { Money, Words } from '#travel';
import { TravelDesk } from '#travel-desk';
import { numberOf } from './channels/channel.js';
import { Channels } from './channels/channels.js';
import { Ledger } from './ledger/ledger.js';
import { refunded } from './notices.js';
import { Differences } from './reconciling/differences.js';
import { PaymentStore, postingFor } from './payment-store.js';
import { RefundRecord, type PaymentRecord } from './payment.entity.js';
import { FOLLOW_REFUND } from './work.js';

const TASK = 'refund';
const ON_ITS_WAY: Words = { zh: '正在原路退回。', en: 'is on its way back to you.' };
/** A refund is polled at a quarter of its age, between these. It may take three working days. */
const POLL_MS = { least: 2000, most: 3_600_000 };

function about(amount: Money, { zh, en }: Words): Words {
  return { zh: `${amount.format('zh')} ${zh}`, en: `${amount.format('en')} ${en}` };
}

/** Pays people back. A refund is a row first, and its id is its number at the channel on every try. */
@Injectable()
export class Refunds {
  constructor(
    private readonly database: Database,
    private readonly store: PaymentStore,
    private readonly channels: Channels,
    private readonly ledger: Ledger,
    private readonly desk: TravelDesk,
    private readonly differences: Differences,
    private readonly notifications: Notifications,
    private readonly work: PendingWork,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {
    desk.handle(TASK, {
      needs: ['note'],
      closed: async ({ subject }, { outcome }) => {
        await (outcome === 'done' ? this.complete(subject, 'company_account') : this.resume(subject));
      },
    });
  }

  /** Call it in `PaymentStore.locked`. */
  async add(refund: Pick<RefundRecord, 'paymentId' | 'bookingId' | 'amount' | 'reason'>): Promise<void> {
    const id = randomUUID();
    await this.database.manager.insert(RefundRecord, {
      ...{ ...refund, id, status: 'pending' as const, createdAt: this.clock.now(), acceptedAt: null },
    });
    await this.store.change(refund.paymentId, about(refund.amount, ON_ITS_WAY));
    await this.work.add(FOLLOW_REFUND, { id });
    const { paymentId, bookingId, amount } = refund;
    const { person, sandbox } = postingFor(await this.store.get(paymentId));
    await this.audit.record({
      ...{ by: 'system', area: 'money', action: 'refund.started', personId: person.id },
      subject: { type: 'Refund', id },
      summary: {
        zh: `向{person}发起退款 ${amount.format('zh')}`,
        en: `Began to refund ${amount.format('en')} to {person}`,
      },
      details: { ...amount.toJSON(), paymentId, bookingId, sandbox },
    });
  }

  async follow(id: string): Promise<WorkResult> {
    const refund = await this.get(id);
    if (refund.status === 'refunded') return 'done';
    const payment = await this.store.get(refund.paymentId);
    const { state, acceptedAt } = await this.channels.named(payment.channel).refund(payment, refund);
    await this.database.manager.update(RefundRecord, { id }, { acceptedAt });
    if (state === 'processing') {
      const ageMs = this.clock.now().getTime() - refund.createdAt.getTime();
      return { againInMs: Math.min(POLL_MS.most, Math.max(POLL_MS.least, Math.round(ageMs / 4))) };
    }
    await (state === 'refunded' ? this.complete(id, payment.channel) : this.refer(id));
    return 'done';
  }

  /** After a notification. The channel may still make a refund that the company has paid in its place. */
  async check(id: string): Promise<void> {
    await this.follow(id);
    if ((await this.ledger.causedBy(`refund:${id}`))?.credit !== 'company_account') return;
    const refund = await this.get(id);
    const payment = await this.store.get(refund.paymentId);
    // As accepted, so that it is looked up and not asked for.
    refund.acceptedAt ??= refund.createdAt;
    if ((await this.channels.named(payment.channel).refund(payment, refund)).state !== 'refunded') return;
    const [{ person, sandbox }, { amount }, number] = [postingFor(payment), refund, numberOf(refund)];
    await this.differences.report({
      ...{ subject: `refunded-twice:${number}`, amount, sandbox, travellers: [person] },
      text: {
        zh: `退款 ${number} 已由公司账户付给本人，之后支付渠道又退了一次。请收回多付的 ${amount.format('zh')}。`,
        en: `Refund ${number} was paid from the company account, and the channel has now paid it too. Recover the ${amount.format('en')}.`,
      },
    });
  }

  /** For a refund that the channel could not make, or never answered for. */
  refer(id: string): Promise<void> {
    return this.locked(id, async (refund, payment) => {
      const { status, amount, bookingId } = refund;
      if (status !== 'pending') return;
      await this.database.manager.update(RefundRecord, { id }, { status: 'with_travel_desk' });
      const stuck = {
        zh: '未能自动退回，差旅服务台正在处理。',
        en: 'could not be refunded automatically. The travel desk will see to it.',
      };
      await this.store.change(payment.id, about(amount, stuck));
      const { person, sandbox } = postingFor(payment);
      await this.desk.open({
        ...{ kind: TASK, subject: id, bookingId, item: null, neededAt: null, amount, sandbox },
        ...{ conversationId: payment.conversationId, travellers: [person] },
        title: { zh: `退款未完成：${person.name}`, en: `Refund not made: ${person.name}` },
        detail: {
          zh: `支付渠道没有确认退款 ${numberOf(refund)}（商户订单号 ${numberOf(payment)}）。请先在商户平台查看；确定不会退回后，再由公司账户付给本人，并将任务标为已完成。标为未完成则继续向渠道查询。`,
          en: `The channel has not confirmed refund ${numberOf(refund)} of payment ${numberOf(payment)}. Look it up in the merchant console first. If it will not go through, pay the person from the company account and close this as done. Closed as not done, the channel is asked again.`,
        },
      });
    });
  }

  /** The money is still owed, so it is followed again, and comes back to the desk if it still fails. */
  private resume(id: string): Promise<void> {
    return this.locked(id, async ({ status, amount }, payment) => {
      if (status !== 'with_travel_desk') return;
      await this.database.manager.update(RefundRecord, { id }, { status: 'pending' });
      await this.store.change(payment.id, about(amount, ON_ITS_WAY));
      await this.work.add(FOLLOW_REFUND, { id });
    });
  }

  private complete(id: string, paidFrom: Account): Promise<void> {
    return this.locked(id, async (refund, payment) => {
      const { status, amount, bookingId } = refund;
      if (status === 'refunded') return;
      await this.database.manager.update(RefundRecord, { id }, { status: 'refunded' });
      await this.ledger.post({
        ...postingFor(payment),
        ...{
          cause: `refund:${id}`,
          kind: 'share_refunded',
          debit: 'shares_held',
          credit: paidFrom,
          amount,
          bookingId,
        },
      });
      await this.store.change(payment.id, about(amount, { zh: '已退回。', en: 'has been paid back.' }));
      await this.notifications.send(payment.payerId, refunded(payment, refund));
      await this.desk.withdraw([TASK], id);
    });
  }

  private get(id: string): Promise<RefundRecord> {
    return this.database.manager.findOneByOrFail(RefundRecord, { id });
  }

  private async locked(
    id: string,
    work: (refund: RefundRecord, payment: PaymentRecord) => Promise<void>,
  ): Promise<void> {
    await this.store.locked((await this.get(id)).paymentId, async (payment) =>
      work(await this.get(id), payment),
    );
  }
}
