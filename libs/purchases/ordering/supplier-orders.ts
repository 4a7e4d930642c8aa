import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Bookings, type BookingRecord } from '#bookings';
import { EventLog } from '#conversations';
import { Clock, Database } from '#platform';
import {
  cancellationQuoteSchema,
  traced,
  type CancellationOutcome,
  type CancellationQuote,
  type Order,
  type Ordering,
  type OrderOutcome,
  type OrderTraveller,
  type Unconfirmed,
  type Unsent,
} from '#suppliers';
import type { Words } from '#travel';
import { AttemptRecord } from '../purchase.entity.js';
import { orderItemOf } from '../quoting/quote.js';
import { Sellers } from './sellers.js';

/** With the waits between them, which double from half a second, about a minute. */
export const MOST_TRIES = 8;

/** Long enough for a whole minute's quota to come back, since one order can take several calls. */
const UNSENT_WAIT_MS = 61_000;
/** From the booking's last step. After that, a person is quicker. */
const UNSENT_PATIENCE_MS = 900_000;

const LAPSED: Words = { zh: '供应商处的订单已失效。', en: 'The order has lapsed at the supplier.' };

/** Nobody knows whether it happened. Try again after the wait; with none, a person has to find out. */
export interface Unsettled {
  kind: 'unsettled';
  againInMs: number | null;
  /** Why it was never sent, when that is so. */
  unsent?: Words;
}

export type Settled<Outcome> = Exclude<Outcome, Unconfirmed | Unsent> | Unsettled;

const isUnsent = (outcome: { kind: string }): outcome is Unsent => outcome.kind === 'not_sent';

/** Something that must happen at a supplier at most once. */
export interface SupplierRequest<Outcome> {
  key: string;
  /** Kept with the first attempt, for `quoteSent`. */
  quote?: object;
  send(ordering: Ordering): Promise<Outcome>;
  /** The outcome that the order, as it now is, proves; null when it shows no sign of the request. */
  provenBy(order: Order): Exclude<Outcome, Unconfirmed | Unsent> | null;
}

/** The one way to order, cancel or change at a supplier. Never call it in a transaction. */
@Injectable()
export class SupplierOrders {
  constructor(
    private readonly sellers: Sellers,
    private readonly database: Database,
    private readonly bookings: Bookings,
    private readonly log: EventLog,
    private readonly clock: Clock,
  ) {}

  place(booking: BookingRecord, travellers: OrderTraveller[]): Promise<Settled<OrderOutcome>> {
    const { id, price } = booking;
    if (!price) throw new Error(`The booking ${id} has no price`);
    return this.once<OrderOutcome>(booking, {
      key: id,
      send: (ordering) => ordering.order({ key: id, item: orderItemOf(booking), price, travellers }),
      provenBy: (order) =>
        order.status === 'ticketed' || order.status === 'awaiting_payment'
          ? { kind: order.status, order }
          : { kind: 'refused', reason: LAPSED },
    });
  }

  /** Whether an order for it may have reached the supplier. */
  wasSent({ id }: BookingRecord): Promise<boolean> {
    return this.database.manager.existsBy(AttemptRecord, { key: id });
  }

  /** Give the same quote with the same key. */
  cancel(
    booking: BookingRecord,
    key: string,
    quote: CancellationQuote,
  ): Promise<Settled<CancellationOutcome>> {
    const { fee, refund } = quote;
    return this.once<CancellationOutcome>(booking, {
      ...{ key, quote, send: (ordering) => ordering.cancel({ key, quote }) },
      provenBy: (order) => (order.status === 'cancelled' ? { kind: 'cancelled', order, fee, refund } : null),
    });
  }

  /** The quote that a cancellation with this key accepted; null when none was attempted. */
  async quoteSent(key: string): Promise<CancellationQuote | null> {
    const attempt = await this.database.manager.findOneBy(AttemptRecord, { key });
    return attempt && cancellationQuoteSchema.parse(attempt.quote);
  }

  /**
   * Commits the attempt, and only then sends. Whoever finds an earlier attempt, after a crash, a lost answer or in
   * a job that runs twice, looks the order up, and sends again only to a supplier that keeps keys.
   */
  once<Outcome extends { kind: string }>(
    booking: BookingRecord,
    request: SupplierRequest<Outcome>,
  ): Promise<Settled<Outcome>> {
    return traced(booking.id, () => this.attempt(booking, request));
  }

  private async attempt<Outcome extends { kind: string }>(
    booking: BookingRecord,
    request: SupplierRequest<Outcome>,
  ): Promise<Settled<Outcome>> {
    const seller = await this.sellers.of(booking);
    if (!seller) return { kind: 'unsettled', againInMs: null };
    const { ordering, account } = seller;
    const { stableKey, lookUp } = await ordering.capabilities(orderItemOf(booking));
    const attempt = await this.record(booking, request, { repeatable: stableKey, account });
    if (!attempt) return { kind: 'unsettled', againInMs: 0 };
    // Another run of the job sent it first, just before the connections changed.
    if (!booking.orderId && !isDeepStrictEqual({ ...attempt.account }, { ...account }))
      return { kind: 'unsettled', againInMs: null };
    const { tries, repeatable } = attempt;

    if (tries > 1 && lookUp) {
      const seen = await ordering.lookUp(
        booking.orderId ? { orderId: booking.orderId } : { key: request.key },
      );
      const proven = seen.kind === 'found' ? request.provenBy(seen.order) : null;
      if (proven) return proven;
    }
    if (tries === 1 || repeatable) {
      const outcome = await request.send(ordering);
      if (isUnsent(outcome)) {
        if (tries === 1) return this.forget(booking, request.key, repeatable, outcome);
      } else if (outcome.kind !== 'unconfirmed') return outcome as Exclude<Outcome, Unconfirmed | Unsent>;
    }
    const hopeful = (repeatable || lookUp) && tries < MOST_TRIES;
    return { kind: 'unsettled', againInMs: hopeful ? 250 * 2 ** tries : null };
  }

  /** Takes back a first attempt that never left. It stays if another run of the job may have sent it since. */
  private async forget(
    { updatedAt }: BookingRecord,
    key: string,
    repeatable: boolean,
    { retryable, reason }: Unsent,
  ): Promise<Unsettled> {
    await this.database.manager.delete(AttemptRecord, { key, ...(repeatable && { tries: 1 }) });
    const patient = retryable && this.clock.now().getTime() - updatedAt.getTime() < UNSENT_PATIENCE_MS;
    return { kind: 'unsettled', againInMs: patient ? UNSENT_WAIT_MS : null, unsent: reason };
  }

  /** Undefined when the booking has moved on since the caller read it. */
  private record(
    { id, status, conversationId }: BookingRecord,
    { key, quote }: { key: string; quote?: object },
    { repeatable, account }: Pick<AttemptRecord, 'repeatable' | 'account'>,
  ): Promise<Pick<AttemptRecord, 'tries' | 'repeatable' | 'account'> | undefined> {
    return this.database.transaction(async () => {
      if (conversationId) await this.log.lock(conversationId);
      if ((await this.bookings.get(id)).status !== status) return undefined;
      const [attempt] = await this.database.query<AttemptRecord>(
        `INSERT INTO order_attempts AS a (key, booking_id, repeatable, quote, tries, created_at, account)
         VALUES ($1, $2, $3, $4, 1, $5, $6)
         ON CONFLICT (key) DO UPDATE SET tries = a.tries + 1, repeatable = a.repeatable AND $3
         RETURNING tries, repeatable, account`,
        [key, id, repeatable, quote ? JSON.stringify(quote) : null, this.clock.now(), account],
      );
      return attempt;
    });
  }
}
