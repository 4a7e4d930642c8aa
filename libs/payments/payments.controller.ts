import { Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { paymentSchema, type Payment } from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { Clock, Problem } from '#platform';
import type { Words } from '#travel';
import { PaymentStore } from './payment-store.js';
import { Payments } from './payments.js';

const DECLINED: Words = { zh: '已放弃支付，没有下单。', en: 'You chose not to pay, so nothing was ordered.' };

@Controller('payments')
export class PaymentsController {
  constructor(
    private readonly store: PaymentStore,
    private readonly payments: Payments,
    private readonly clock: Clock,
  ) {}

  @Get(':id')
  @Can('read', 'Payment', 'Read a payment that you were asked to make')
  @ApiOkResponse({ standardSchema: paymentSchema })
  async read(@SignedIn() caller: Caller, @Param('id') id: string): Promise<Payment> {
    return this.store.shown(await this.store.open(caller, 'read', id));
  }

  @Post(':id/cancellation')
  @HttpCode(200)
  @Can('write', 'Payment', 'Decline to pay, which calls off what the payment was for')
  @ApiOkResponse({ standardSchema: paymentSchema })
  async cancel(@SignedIn() caller: Caller, @Param('id') id: string): Promise<Payment> {
    await this.mayDecide(caller, id);
    await this.payments.lapse(id, 'cancelled', DECLINED);
    const payment = await this.read(caller, id);
    if (payment.status !== 'paid') return payment;
    throw new Problem(409, 'payment_paid', { zh: '这笔款项已经支付。', en: 'This has been paid already.' });
  }

  @Post(':id/sandbox-payment')
  @HttpCode(200)
  @Can('write', 'Payment', 'Complete a sandbox payment; no money moves')
  @ApiOkResponse({ standardSchema: paymentSchema })
  async pay(@SignedIn() caller: Caller, @Param('id') id: string): Promise<Payment> {
    await this.mayDecide(caller, id);
    await this.store.locked(id, async ({ channel, status, expiresAt }) => {
      if (channel !== 'sandbox_pay') {
        throw new Problem(409, 'not_sandbox', {
          zh: '这是真实支付，请用微信扫码。',
          en: 'This payment is real. Scan its code with WeChat.',
        });
      }
      if (status === 'paid') return;
      if (status !== 'pending' || expiresAt <= this.clock.now()) {
        throw new Problem(409, 'payment_closed', { zh: '这笔支付已经关闭。', en: 'This payment is closed.' });
      }
      await this.payments.receive(id, this.clock.now());
    });
    return this.read(caller, id);
  }

  private async mayDecide(caller: Caller, id: string): Promise<void> {
    await this.store.open(caller, 'write', id);
    if (caller.sessionId) return;
    throw new Problem(403, 'sign_in_required', {
      zh: '请登录后再操作。',
      en: 'Only a sign-in can pay or decline.',
    });
  }
}
