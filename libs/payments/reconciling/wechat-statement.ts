import { Injectable } from '@nestjs/common';
import { And, LessThan, MoreThanOrEqual } from 'typeorm';
import { Database } from '#platform';
import type { Money, Words } from '#travel';
import { idOf, numberOf } from '../channels/channel.js';
import { Channels } from '../channels/channels.js';
import { Collecting } from '../collecting.js';
import { Ledger } from '../ledger/ledger.js';
import { PaymentRecord, RefundRecord } from '../payment.entity.js';
import type { BillLine } from '../wechat/bill.js';
import type { Difference } from './differences.js';
import type { BillingDay, Statement } from './reconciler.js';

const KINDS: Record<BillLine['kind'], Words> = {
  payment: { zh: '收款', en: 'payment' },
  refund: { zh: '退款', en: 'refund' },
};

function difference(
  { kind, number, amount }: BillLine,
  billed: Money | null,
  recorded: Money | null,
): Difference {
  const { zh, en } = KINDS[kind];
  return {
    subject: `${kind}:${number}`,
    amount: billed && recorded ? billed.minus(recorded) : amount,
    sandbox: false,
    text: {
      zh: `微信支付${zh} ${number}：账单上${billed ? `为 ${billed.format('zh')}` : '没有'}，账本中${recorded ? `为 ${recorded.format('zh')}` : '没有'}。`,
      en: `WeChat Pay ${en} ${number}: the bill has ${billed?.format('en') ?? 'nothing'}, and the ledger has ${recorded?.format('en') ?? 'nothing'}.`,
    },
  };
}

/** WeChat Pay's trade bill against the ledger, both ways. */
@Injectable()
export class WechatStatement implements Statement {
  readonly title = { zh: '微信支付账单', en: 'WeChat Pay’s bill' };

  constructor(
    private readonly database: Database,
    private readonly channels: Channels,
    private readonly collecting: Collecting,
    private readonly ledger: Ledger,
  ) {}

  async compare(day: BillingDay): Promise<Difference[]> {
    if (!this.channels.wechat) return [];
    const lines = await this.channels.wechat.bill(day.day);
    const differences: Difference[] = [];
    for (const line of lines) {
      const recorded = await this.recorded(line);
      if (recorded?.minor !== line.amount.minor) differences.push(difference(line, line.amount, recorded));
    }
    const billed = new Set(lines.map(({ number }) => number));
    const missing = (await this.expected(day)).filter(({ number }) => !billed.has(number));
    return [...differences, ...missing.map((line) => difference(line, null, line.amount))];
  }

  private async recorded({ kind, number }: BillLine): Promise<Money | null> {
    const id = idOf(number);
    if (!id) return null;
    const { manager } = this.database;
    // A payment that both its notification and the polling missed is recorded now.
    if (kind === 'payment' && (await manager.existsBy(PaymentRecord, { id })))
      await this.collecting.check(id);
    const entry = await this.ledger.causedBy(`${kind}:${id}`);
    if (entry) return [entry.debit, entry.credit].includes('wechat_pay') ? entry.amount : null;
    // A refund is billed when it is accepted, and posted when it arrives.
    return (await manager.findOneBy(RefundRecord, { id }))?.amount ?? null;
  }

  private async expected({ start, end }: BillingDay): Promise<BillLine[]> {
    const { manager } = this.database;
    const thatDay = And(MoreThanOrEqual(start), LessThan(end));
    const payments = await manager.findBy(PaymentRecord, { channel: 'wechat_pay', paidAt: thatDay });
    const refunds = await manager
      .createQueryBuilder(RefundRecord, 'r')
      .innerJoin(PaymentRecord, 'p', `p.id = r.paymentId AND p.channel = 'wechat_pay'`)
      .where({ acceptedAt: thatDay })
      .getMany();
    const lineOf =
      (kind: BillLine['kind']) =>
      (record: PaymentRecord | RefundRecord): BillLine => ({
        kind,
        number: numberOf(record),
        amount: record.amount,
      });
    return [...payments.map(lineOf('payment')), ...refunds.map(lineOf('refund'))];
  }
}
