import { Inject, Injectable } from '@nestjs/common';
import { Clock, LOG, type Log, type WorkResult } from '#platform';
import type { Money, Words } from '#travel';
import { numberOf } from './channels/channel.js';
import { Channels } from './channels/channels.js';
import { PaymentStore, postingFor } from './payment-store.js';
import type { PaymentRecord } from './payment.entity.js';
import { Payments } from './payments.js';
import { Differences } from './reconciling/differences.js';

const POLL_MS = 3000;
const MOST_RETRY_MS = 600_000;
/** By then WeChat Pay has closed an unpaid order itself. */
const GIVE_UP_MS = 7 * 86_400_000;

const EXPIRED: Words = {
  zh: '未在期限内付款，没有下单。',
  en: 'It was not paid in time, so nothing was ordered.',
};
const CLOSED: Words = {
  zh: '支付渠道关闭了这笔支付，没有下单。',
  en: 'The payment was closed by its channel, so nothing was ordered.',
};
const MISMATCHED: Words = {
  zh: '到账的款项与支付单不符，没有下单。差旅服务台正在核实。',
  en: 'What was paid does not match what was asked, so nothing was ordered. The travel desk is looking into it.',
};
const SCAN: Words = {
  zh: '请用微信扫码支付，付款后立即下单。',
  en: 'Scan the code with WeChat. It is ordered as soon as you have paid.',
};

/** Follows a payment at its channel. Only the answer to a query makes one paid, never a notification. */
@Injectable()
export class Collecting {
  constructor(
    private readonly store: PaymentStore,
    private readonly payments: Payments,
    private readonly channels: Channels,
    private readonly differences: Differences,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** A channel that is down holds nothing past the deadline, and is asked until it has closed the order. */
  async follow(id: string): Promise<WorkResult> {
    const overdueMs = this.clock.now().getTime() - (await this.store.get(id)).expiresAt.getTime();
    try {
      if (overdueMs < 0) await this.open(id);
      if (await this.check(id)) return 'done';
      if (overdueMs >= 0) await this.payments.lapse(id, 'expired', EXPIRED);
      const payment = await this.store.get(id);
      if (payment.status === 'paid') return 'done';
      if (payment.status !== 'pending' && (await this.channels.named(payment.channel).close(payment)))
        return 'done';
      return { againInMs: POLL_MS };
    } catch (error) {
      this.log.warn({ err: error, paymentId: id }, 'A payment could not be followed');
      if (overdueMs >= 0) await this.payments.lapse(id, 'expired', EXPIRED);
      if (overdueMs > GIVE_UP_MS) return 'done';
      return { againInMs: Math.min(MOST_RETRY_MS, Math.max(POLL_MS, Math.round(overdueMs / 100))) };
    }
  }

  /** Asks the channel once. True when nothing more can happen to the payment there. */
  async check(id: string): Promise<boolean> {
    const payment = await this.store.get(id);
    if (payment.status === 'paid') return true;
    const seen = await this.channels.named(payment.channel).query(payment);
    if (seen.state !== 'paid') {
      if (seen.state === 'closed') await this.payments.lapse(id, 'cancelled', CLOSED);
      return seen.state === 'closed';
    }
    const { minor, currency } = payment.amount;
    if (seen.ours && seen.amount.minor === minor && seen.amount.currency === currency) {
      await this.payments.receive(id, seen.paidAt);
    } else await this.refuse(payment, seen.amount);
    return true;
  }

  private async open(id: string): Promise<void> {
    const payment = await this.store.get(id);
    if (payment.status !== 'pending' || payment.codeUrl) return;
    const codeUrl = await this.channels.named(payment.channel).open(payment);
    if (!codeUrl) return;
    // Opening it again voids the earlier code, so a run that raced another still stores its own.
    await this.store.locked(id, async ({ status }) => {
      if (status === 'pending') await this.store.change(id, SCAN, { codeUrl });
    });
  }

  private refuse(payment: PaymentRecord, paid: Money): Promise<void> {
    const { id, amount } = payment;
    const { person, sandbox } = postingFor(payment);
    return this.store.locked(id, async () => {
      await this.payments.lapse(id, 'cancelled', MISMATCHED);
      await this.differences.report({
        ...{ subject: `payment:${numberOf(payment)}`, amount: paid, sandbox, travellers: [person] },
        text: {
          zh: `支付单 ${numberOf(payment)} 应付 ${amount.format('zh')}，渠道报告已付 ${paid.format('zh')}，金额、币种或商户不符，未入账。`,
          en: `Payment ${numberOf(payment)} asked for ${amount.format('en')}, and the channel reports ${paid.format('en')} paid. The amount, currency or merchant differs, so it is not in the ledger.`,
        },
      });
    });
  }
}
