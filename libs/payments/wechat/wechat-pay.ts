import { createHash } from 'node:crypto';
import type { WechatPaySettings } from '#platform';
import { Money, type LocalDate } from '#travel';
import { numberOf, type Channel, type ChannelPayment, type ChannelRefund } from '../channels/channel.js';
import type { PaymentRecord, RefundRecord } from '../payment.entity.js';
import { readBill, type BillLine } from './bill.js';
import {
  billSchema,
  errorSchema,
  noticeSchema,
  notificationSchema,
  openedSchema,
  paidSchema,
  refundSchema,
  stateSchema,
} from './messages.js';
import { Signatures } from './signatures.js';

export const NOTIFICATIONS_PATH = 'wechat-pay/notifications';

const TIMEOUT_MS = 10_000;
const DOWNLOAD_MS = 60_000;
/** It names no hotel or train: their text would reach the bill, which has no quoting. */
const DESCRIPTION = '差旅个人自付';
const REFUND_STATES = {
  PROCESSING: 'processing',
  SUCCESS: 'refunded',
  CLOSED: 'failed',
  ABNORMAL: 'failed',
} as const;

class Refusal extends Error {
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(`WeChat Pay answered ${code} ${detail}`.trim());
  }
}

function refusedWith(code: string, error: unknown): boolean {
  return error instanceof Refusal && error.code === code;
}

/** RFC 3339, in whole seconds, on Beijing's clock. */
function beijingTime(moment: Date): string {
  return `${new Date(moment.getTime() + 8 * 3_600_000).toISOString().slice(0, 19)}+08:00`;
}

/** WeChat Pay API v3, Native, for a direct merchant. */
export class WechatPay implements Channel {
  private readonly signatures: Signatures;
  private readonly notifyUrl: string;

  constructor(private readonly settings: WechatPaySettings) {
    this.signatures = new Signatures(settings);
    this.notifyUrl = `${settings.publicOrigin}/api/v1/${NOTIFICATIONS_PATH}`;
  }

  async open(payment: PaymentRecord): Promise<string> {
    const answer = await this.call('/v3/pay/transactions/native', {
      appid: this.settings.appId,
      mchid: this.settings.merchantId,
      description: DESCRIPTION,
      out_trade_no: numberOf(payment),
      time_expire: beijingTime(payment.expiresAt),
      notify_url: this.notifyUrl,
      amount: { total: payment.amount.minor, currency: payment.amount.currency },
    });
    return openedSchema.parse(answer).code_url;
  }

  async query(payment: PaymentRecord): Promise<ChannelPayment> {
    const { appId, merchantId } = this.settings;
    let answer: unknown;
    try {
      answer = await this.call(`/v3/pay/transactions/out-trade-no/${numberOf(payment)}?mchid=${merchantId}`);
    } catch (error) {
      if (refusedWith('ORDER_NOT_EXIST', error)) return { state: 'unpaid' };
      throw error;
    }
    const state = stateSchema.parse(answer).trade_state;
    if (state !== 'SUCCESS' && state !== 'REFUND') return { state: state === 'CLOSED' ? 'closed' : 'unpaid' };
    const { appid, mchid, out_trade_no, success_time, amount } = paidSchema.parse(answer);
    const ours = appid === appId && mchid === merchantId && out_trade_no === numberOf(payment);
    return { state: 'paid', amount: new Money(amount.total, amount.currency), paidAt: success_time, ours };
  }

  async close(payment: PaymentRecord): Promise<boolean> {
    try {
      await this.call(`/v3/pay/transactions/out-trade-no/${numberOf(payment)}/close`, {
        mchid: this.settings.merchantId,
      });
    } catch (error) {
      if (refusedWith('ORDER_PAID', error)) return false;
      if (!refusedWith('ORDER_NOT_EXIST', error)) throw error;
    }
    return true;
  }

  async refund(payment: PaymentRecord, refund: RefundRecord): Promise<ChannelRefund> {
    const answer = refund.acceptedAt
      ? await this.call(`/v3/refund/domestic/refunds/${numberOf(refund)}`)
      : await this.call('/v3/refund/domestic/refunds', {
          out_trade_no: numberOf(payment),
          out_refund_no: numberOf(refund),
          notify_url: this.notifyUrl,
          amount: {
            refund: refund.amount.minor,
            total: payment.amount.minor,
            currency: payment.amount.currency,
          },
        });
    const { status, create_time, amount } = refundSchema.parse(answer);
    return {
      state: amount.refund === refund.amount.minor ? REFUND_STATES[status] : 'failed',
      acceptedAt: create_time,
    };
  }

  async bill(day: LocalDate): Promise<BillLine[]> {
    let answer: unknown;
    try {
      answer = await this.call(`/v3/bill/tradebill?bill_date=${day}&bill_type=ALL`);
    } catch (error) {
      if (refusedWith('NO_STATEMENT_EXIST', error)) return [];
      throw error;
    }
    const { download_url, hash_value } = billSchema.parse(answer);
    const { body } = await this.send(new URL(download_url), '', DOWNLOAD_MS);
    if (createHash('sha1').update(body).digest('hex') !== hash_value.toLowerCase()) {
      throw new Error('The bill does not match its hash');
    }
    return readBill(body.toString(), this.settings.appId);
  }

  /** The payment or refund that a notification is about. Throws unless it is WeChat Pay's, and for this merchant. */
  readNotification(header: (name: string) => string | undefined, body: Buffer): Omit<BillLine, 'amount'> {
    this.signatures.verify(header, body);
    const { resource } = notificationSchema.parse(JSON.parse(body.toString()));
    const { mchid, out_trade_no, out_refund_no } = noticeSchema.parse(
      JSON.parse(this.signatures.decrypt(resource)),
    );
    if (mchid && mchid !== this.settings.merchantId)
      throw new Error('The notification is for another merchant');
    return out_refund_no
      ? { kind: 'refund', number: out_refund_no }
      : { kind: 'payment', number: out_trade_no };
  }

  /** A POST with `request`, and a GET without. */
  private async call(path: string, request?: object): Promise<unknown> {
    const url = new URL(path, this.settings.baseUrl);
    const { headers, body } = await this.send(url, request ? JSON.stringify(request) : '', TIMEOUT_MS);
    this.signatures.verify((name) => headers.get(name), body);
    return body.length > 0 ? JSON.parse(body.toString()) : null;
  }

  /** Errors need not be signed, so none of them ever marks anything as paid or refunded. */
  private async send(
    url: URL,
    request: string,
    timeoutMs: number,
  ): Promise<{ headers: Headers; body: Buffer }> {
    const method = request ? 'POST' : 'GET';
    const response = await fetch(url, {
      method,
      headers: {
        Accept: 'application/json',
        Authorization: this.signatures.authorization(method, url.pathname + url.search, request),
        // Asks for answers that are signed with the public key, and not with a platform certificate.
        'Wechatpay-Serial': this.settings.publicKeyId,
        ...(request && { 'Content-Type': 'application/json' }),
      },
      body: request || null,
      redirect: 'error',
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.ok) return { headers: response.headers, body: Buffer.from(await response.arrayBuffer()) };
    const { data } = errorSchema.safeParse(await response.json().catch(() => null));
    throw new Refusal(data?.code ?? `HTTP ${response.status}`, data?.message ?? '');
  }
}
