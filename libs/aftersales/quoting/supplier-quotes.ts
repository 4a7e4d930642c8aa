import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { BookingRecord } from '#bookings';
import { orderItemOf, Sellers, sentences } from '#purchases';
import type {
  CancellationQuote,
  CancellationQuoting,
  ChangeQuote,
  ChangeQuoting,
  Ordering,
  OrderItem,
} from '#suppliers';
import type { Words } from '#travel';
import { Hindrance, type Step } from '../steps.js';
import { about, otherFigures } from '../wording.js';

export const SOLD_OUT: Words = { zh: '想改到的已经售罄。', en: 'What it would change to has sold out.' };
const NO_ANSWER: Words = {
  zh: '供应商暂时没有给出费用，请稍后再试。',
  en: 'The supplier is not giving the fee just now. Try again shortly.',
};

export class SoldOut extends Hindrance {}
export class Unanswered extends Hindrance {}

function quoteIn<Quote>(
  { item }: BookingRecord,
  quoting:
    { kind: 'quoted'; quote: Quote } | Exclude<CancellationQuoting | ChangeQuoting, { kind: 'quoted' }>,
): Quote | null {
  if (quoting.kind === 'quoted') return quoting.quote;
  if (quoting.kind === 'sold_out') throw new SoldOut(about(item, SOLD_OUT));
  if (quoting.kind === 'refused' && quoting.byHand) return null;
  if (quoting.kind === 'refused') throw new Hindrance(about(item, quoting.reason));
  throw new Unanswered(about(item, sentences(quoting.reason, NO_ANSWER)));
}

function figuresOf(quote: CancellationQuote | ChangeQuote): unknown {
  return 'due' in quote ? [quote.fee, quote.price, quote.due] : [quote.fee, quote.refund];
}

/** Asks suppliers what a cancellation or a change costs. Null means that only a person can do it. */
@Injectable()
export class SupplierQuotes {
  constructor(private readonly sellers: Sellers) {}

  async cancellation(booking: BookingRecord, signal?: AbortSignal): Promise<CancellationQuote | null> {
    const ordering = await this.able(booking, 'cancel');
    if (!ordering || !booking.orderId) return null;
    return quoteIn(booking, await ordering.quoteCancellation(booking.orderId, signal));
  }

  async change(booking: BookingRecord, to: OrderItem, signal?: AbortSignal): Promise<ChangeQuote | null> {
    const ordering = await this.able(booking, 'change');
    if (!ordering || !booking.orderId) return null;
    const quote = quoteIn(booking, await ordering.quoteChange(booking.orderId, to, signal));
    if (!quote || booking.price?.currency !== quote.due.currency) return quote;
    // A supplier's total may hold the fees of earlier changes. The ledger must move by exactly what is due.
    return { ...quote, price: booking.price.plus(quote.due).minus(quote.fee) };
  }

  /** The step with a fresh quote. Throws a `Hindrance` unless its figures are exactly the same. */
  async renewed(booking: BookingRecord, step: Step, signal?: AbortSignal): Promise<Step> {
    if (!step.quote) return step;
    const renewed: Step =
      step.action === 'cancel'
        ? { ...step, quote: await this.cancellation(booking, signal) }
        : { ...step, quote: await this.change(booking, step.quote.item, signal) };
    if (!renewed.quote) throw new Hindrance(about(step.item, NO_ANSWER));
    if (isDeepStrictEqual(figuresOf(renewed.quote), figuresOf(step.quote))) return renewed;
    throw new Hindrance(about(step.item, otherFigures(renewed.quote)));
  }

  private async able(booking: BookingRecord, to: 'cancel' | 'change'): Promise<Ordering | null> {
    if (booking.status !== 'confirmed' || !booking.offer || !booking.orderId) return null;
    const seller = await this.sellers.of(booking);
    if (!seller) return null;
    const capabilities = await seller.ordering.capabilities(orderItemOf(booking)).catch(() => {
      throw new Unanswered(about(booking.item, NO_ANSWER));
    });
    return capabilities[to] ? seller.ordering : null;
  }
}
