import type { Money } from '#travel';
import type { PaymentRecord, RefundRecord } from '../payment.entity.js';

export type ChannelPayment =
  | { state: 'unpaid' | 'closed' }
  /** `ours`: it was paid to this merchant and app, under this number. */
  | { state: 'paid'; amount: Money; paidAt: Date; ours: boolean };

export interface ChannelRefund {
  state: 'processing' | 'refunded' | 'failed';
  acceptedAt: Date;
}

/** A way for a person to pay. Every call is safe to repeat, and rejects when its outcome is not known. */
export interface Channel {
  /** The text of the QR code; null for a channel that has none. */
  open(payment: PaymentRecord): Promise<string | null>;
  query(payment: PaymentRecord): Promise<ChannelPayment>;
  /** False when it is too late, because it has been paid. */
  close(payment: PaymentRecord): Promise<boolean>;
  /** Asks for the refund or, once the channel has accepted it, for its state. */
  refund(payment: PaymentRecord, refund: RefundRecord): Promise<ChannelRefund>;
}

/** A payment's or a refund's number at the channel: its id, in the 32 characters that WeChat Pay allows. */
export function numberOf({ id }: { id: string }): string {
  return id.replaceAll('-', '');
}

/** Null for a number that TripDesk cannot have given. */
export function idOf(number: string): string | null {
  return /^[0-9a-f]{32}$/.test(number) ? number.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-') : null;
}
