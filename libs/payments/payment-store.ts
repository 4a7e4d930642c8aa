import { Injectable } from '@nestjs/common';
import type { Payment } from '#contracts';
import { EventLog } from '#conversations';
import type { Caller } from '#people';
import { Database, isUuid, Problem } from '#platform';
import type { Words } from '#travel';
import type { Posting } from './ledger/ledger.js';
import { PaymentRecord, RefundRecord } from './payment.entity.js';

/** What the postings of a payment and its refunds have in common. */
export function postingFor(
  payment: PaymentRecord,
): Pick<Posting, 'costCentre' | 'person' | 'text' | 'sandbox'> {
  const { costCentre, payerId, payerName, title, channel } = payment;
  return {
    costCentre,
    person: { id: payerId, name: payerName },
    text: title,
    sandbox: channel === 'sandbox_pay',
  };
}

/** Reads payments, and makes each change to one an event in its conversation. */
@Injectable()
export class PaymentStore {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
  ) {}

  get(id: string): Promise<PaymentRecord> {
    return this.database.manager.findOneByOrFail(PaymentRecord, { id });
  }

  /** Someone else's payment is one that does not exist. */
  async open(caller: Caller, action: 'read' | 'write', id: string): Promise<PaymentRecord> {
    const payment = isUuid(id) ? await this.database.manager.findOneBy(PaymentRecord, { id }) : null;
    if (payment && caller.can(action, 'Payment', payment)) return payment;
    throw Problem.notFound({ zh: '支付单', en: 'payment' });
  }

  /** A transaction that has the payment to itself, and sees it as it now is. */
  locked<T>(id: string, work: (payment: PaymentRecord) => Promise<T>): Promise<T> {
    return this.database.transaction(async () => {
      await this.log.lock((await this.get(id)).conversationId);
      return work(await this.get(id));
    });
  }

  /** Call it in `locked`. */
  async change(
    id: string,
    text: Words,
    changes: Partial<Pick<PaymentRecord, 'status' | 'codeUrl' | 'paidAt'>> = {},
  ): Promise<void> {
    await this.database.manager.update(
      PaymentRecord,
      { id },
      { ...changes, text, revision: () => 'revision + 1' },
    );
    const payment = await this.get(id);
    await this.log.append(payment.conversationId, [
      { type: 'payment.updated', data: await this.shown(payment) },
    ]);
  }

  async shown(payment: PaymentRecord): Promise<Payment> {
    const { id, status, channel, amount, title, text, codeUrl, expiresAt, revision } = payment;
    const refunds = await this.database.manager.find(RefundRecord, {
      where: { paymentId: id },
      order: { createdAt: 'ASC', id: 'ASC' },
    });
    return {
      ...{ id, status, channel, amount, title, text, revision },
      codeUrl: status === 'pending' ? codeUrl : null,
      expiresAt: expiresAt.toISOString(),
      refunds: refunds.map(({ id, amount, status, reason }) => ({ id, amount, status, reason })),
      sandbox: channel === 'sandbox_pay',
    };
  }
}
