import { Injectable } from '@nestjs/common';
import type { PaymentChannel } from '#contracts';
import { Settings } from '#platform';
import type { Money } from '#travel';
import { WechatPay } from '../wechat/wechat-pay.js';
import type { Channel } from './channel.js';

/** It moves no money and keeps nothing: the payer's button stands for the payment. */
const SANDBOX_PAY: Channel = {
  open: () => Promise.resolve(null),
  query: () => Promise.resolve({ state: 'unpaid' }),
  close: () => Promise.resolve(true),
  refund: (_payment, { createdAt }) => Promise.resolve({ state: 'refunded', acceptedAt: createdAt }),
};

@Injectable()
export class Channels {
  /** Null until it is configured. */
  readonly wechat: WechatPay | null;

  constructor(private readonly settings: Settings) {
    this.wechat = settings.wechatPay ? new WechatPay(settings.wechatPay) : null;
  }

  /** Null when no channel can take it. Real money is never taken for a sandbox offer, nor the reverse. */
  choose({ currency }: Money, sandbox: boolean): PaymentChannel | null {
    if (sandbox) return 'sandbox_pay';
    return this.wechat && this.settings.realMoney && currency === 'CNY' ? 'wechat_pay' : null;
  }

  named(name: PaymentChannel): Channel {
    const channel = name === 'sandbox_pay' ? SANDBOX_PAY : this.wechat;
    if (!channel) throw new Error('WeChat Pay is no longer configured');
    return channel;
  }
}
