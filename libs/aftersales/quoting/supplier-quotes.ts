import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { BookingRecord } from '#bookings';
import { orderItemOf, Sellers } from '#purchases';
import {
  traced,
  type CancellationQuote,
  type CancellationQuoting,
  type ChangeQuote,
  type ChangeQuoting,
  type Ordering,
  type OrderItem,
} from '#suppliers';
import { sentences, type Words } from '#travel';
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

  cancellation(booking: BookingRecord, signal?: AbortSignal): Promise<CancellationQuote | null> {
    return this.ask(booking, 'cancel', async (ordering, orderId) =>
      quoteIn(booking, await ordering.quoteCancellation(orderId, signal)),
    );
  }

  async change(booking: BookingRecord, to: OrderItem, signal?: AbortSignal): Promise<ChangeQuote | null> {
    const quote = await this.ask(booking, 'change', async (ordering, orderId) =>
      quoteIn(booking, await ordering.quoteChange(orderId, to, signal)),
    );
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

  /** Under the booking's trace, even within a run: the calls are about its travellers, whoever asks. */
  private async ask<Quote>(
    booking: BookingRecord,
    to: 'cancel' | 'change',
    quote: (ordering: Ordering, orderId: string) => Promise<Quote | null>,
  ): Promise<Quote | null> {
    const { id, status, offer, orderId } = booking;
    if (status !== 'confirmed' || !offer || !orderId) return null;
    return traced(id, async () => {
      const seller = await this.sellers.of(booking);
      if (!seller) return null;
      const capabilities = await seller.ordering.capabilities(orderItemOf(booking)).catch(() => {
        throw new Unanswered(about(booking.item, NO_ANSWER));
      });
      return capabilities[to] ? quote(seller.ordering, orderId) : null;
    });
  }
}
