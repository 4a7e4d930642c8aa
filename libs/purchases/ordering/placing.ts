import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { z } from 'zod';
import { Bookings, type BookingRecord, type StepNote } from '#bookings';
import { itemName } from '#contracts';
import { Clock, Database, Secrets } from '#platform';
import { orderTravellerSchema, traced, type Order } from '#suppliers';
import { sentences, type Words } from '#travel';
import { LineRecord, type PurchaseRecord } from '../purchase.entity.js';
import { Purchases } from '../purchases.js';
import { orderItemOf } from '../quoting/quote.js';
import { Referrals } from './referrals.js';
import { Sellers } from './sellers.js';
import { SupplierOrders } from './supplier-orders.js';
import { amount, lostText, naming, type Loss } from './wording.js';

const POLL_MS = 3000;
/** How long after a payment link's deadline the supplier may stay silent. */
const LINK_GRACE_MS = 300_000;

const UNPAID: Words = {
  zh: '未在期限内付款，订单已失效。',
  en: 'It was not paid in time, and the order has lapsed.',
};

function summaryOf(bookings: BookingRecord[]): Words {
  const withStatus = (wanted: BookingRecord['status']): BookingRecord[] =>
    bookings.filter(({ status }) => status === wanted);
  const parts = [
    ...naming({ zh: '已订好', en: 'Booked' }, withStatus('confirmed')),
    ...naming(
      { zh: '尚未订好，由差旅服务台处理', en: 'Not booked yet, and with the travel desk' },
      withStatus('with_travel_desk'),
    ),
  ];
  return parts.length > 0 ? sentences(...parts) : { zh: '没有订上任何一项。', en: 'Nothing was booked.' };
}

/** What a supplier's own payment page took beyond the price. The payer is owed that too. */
function serviceFeeOn({ paymentLink, price }: BookingRecord, { charged }: Order): StepNote {
  if (!paymentLink || price?.currency !== charged.currency || charged.minor <= price.minor) return {};
  const fee = charged.minus(price);
  const { zh, en } = amount(fee);
  return {
    fee,
    text: {
      zh: `已出票，供应商另收服务费 ${zh}。`,
      en: `Issued. The supplier added a service fee of ${en}.`,
    },
  };
}

/** Orders a purchase's items, one at a time. Each step gives the milliseconds to wait before the next. */
@Injectable()
export class Placing {
  constructor(
    private readonly database: Database,
    private readonly purchases: Purchases,
    private readonly bookings: Bookings,
    private readonly orders: SupplierOrders,
    private readonly sellers: Sellers,
    private readonly referrals: Referrals,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {
    bookings.onMove(async ({ step, booking }) => {
      if (['accepted', 'share_asked', 'share_paid'].includes(step)) return;
      await database.manager.delete(LineRecord, { bookingId: booking.id });
    });
  }

  async step(purchase: PurchaseRecord): Promise<number> {
    const bookings = await this.purchases.bookingsOf(purchase.id);
    const where = {
      bookingId: In(bookings.filter(({ status }) => status === 'ordering').map(({ id }) => id)),
    };
    const line = await this.database.manager.findOne(LineRecord, { where, order: { turn: 'ASC' } });
    const next = bookings.find(({ id }) => id === line?.bookingId);
    if (line && next) return this.place(purchase, next, line);

    const reserved = bookings.filter(({ status, orderId }) => status === 'awaiting_payment' && orderId);
    const waits = await Promise.all(
      reserved.map((booking) => traced(booking.id, () => this.followPayment(purchase, booking))),
    );
    // One that has settled does not hasten the next look at the others, which may cost quota.
    if (reserved.length > 0) return waits.some(Boolean) ? Math.min(...waits.filter(Boolean)) : 0;
    return this.purchases.locked(purchase.id, async (current) => {
      if (current.status !== 'ordering') return 0;
      const all = await this.purchases.bookingsOf(purchase.id);
      if (all.some(({ status }) => status === 'ordering' || status === 'awaiting_payment')) return POLL_MS;
      await this.purchases.move(current, 'done', summaryOf(all));
      return 0;
    });
  }

  /** Call it in `locked`. */
  async handOver(purchase: PurchaseRecord): Promise<void> {
    for (const booking of await this.purchases.bookingsOf(purchase.id)) {
      if (booking.status === 'ordering' || booking.status === 'awaiting_payment') await this.refer(booking);
    }
    await this.purchases.move(purchase, 'done', summaryOf(await this.purchases.bookingsOf(purchase.id)));
  }

  private async place(
    { id }: PurchaseRecord,
    booking: BookingRecord,
    { sealed }: LineRecord,
  ): Promise<number> {
    const travellers = z.array(orderTravellerSchema).parse(JSON.parse(this.secrets.open(sealed, booking.id)));
    const outcome = await this.orders.place(booking, travellers);
    if (outcome.kind === 'unsettled' && outcome.againInMs !== null) return outcome.againInMs;
    await this.purchases.locked(id, async (purchase) => {
      const current = await this.bookings.get(booking.id);
      if (outcome.kind === 'unsettled') {
        if (current.status === 'ordering') await this.refer(current, outcome.unsent);
      } else if ('order' in outcome) await this.record(purchase, current, outcome.order);
      else await this.lose(purchase, current, outcome);
    });
    return 0;
  }

  private async refer(booking: BookingRecord, unsent?: Words): Promise<void> {
    if (await this.orders.wasSent(booking)) return this.referrals.verification(booking);
    const why = (await this.sellers.hindrance(booking)) ?? unsent;
    await this.referrals.purchase(booking, ...(why ? [why] : []));
  }

  /** The answer may come late: after another run of the job has recorded it, or has given up on it. */
  private async record(purchase: PurchaseRecord, booking: BookingRecord, order: Order): Promise<void> {
    const { id: orderId, locator: reference, seats, paymentLink } = order;
    const { status } = booking;
    if (status === 'failed' || status === 'cancelled') {
      if (booking.orderId !== orderId) await this.referrals.stray(booking, orderId);
    } else if (status === 'confirmed') {
      // The travel desk closed it under another number, so it may have bought a second ticket.
      if (!booking.orderId && booking.reference !== reference && booking.reference !== orderId)
        await this.referrals.stray(booking, orderId);
    } else if (order.status === 'ticketed') {
      await this.bookings.move(
        booking,
        'issued',
        null,
        { orderId, reference, seats },
        serviceFeeOn(booking, order),
      );
    } else if (order.status === 'awaiting_payment' && !booking.orderId) {
      // Once the purchase has ended nothing would watch the link, so it stays with the travel desk.
      if (purchase.status === 'done' || purchase.status === 'undone') return;
      await this.bookings.move(booking, 'reserved', null, { orderId, paymentLink });
    }
  }

  private async lose(purchase: PurchaseRecord, booking: BookingRecord, loss: Loss): Promise<void> {
    if (booking.status !== 'ordering' && booking.status !== 'with_travel_desk') return;
    const text = lostText(itemName(booking.item), booking.price, loss);
    await this.bookings.move(booking, 'failed', null, {}, { text });
    if (purchase.status !== 'ordering' || booking.status !== 'ordering') return;
    const gap = { bookingId: booking.id, repriced: loss.kind === 'repriced', text };
    const looking = { zh: '正在寻找替代。', en: 'Looking for a replacement.' };
    await this.purchases.move(purchase, 'replacing', sentences(text, looking), { gap });
  }

  /** The milliseconds until the next look; 0 once there is nothing more to wait for. */
  private async followPayment({ id }: PurchaseRecord, booking: BookingRecord): Promise<number> {
    const { orderId, paymentLink, updatedAt } = booking;
    const ordering = (await this.sellers.of(booking))?.ordering;
    const capabilities = await ordering?.capabilities(orderItemOf(booking)).catch(() => null);
    const pauseMs = (capabilities?.followEveryMinutes ?? 0) * 60_000;
    const untilFirstLook = updatedAt.getTime() + pauseMs - this.clock.now().getTime();
    if (pauseMs > 0 && untilFirstLook > 0) return untilFirstLook;
    const seen = orderId ? await ordering?.lookUp({ orderId }) : null;
    const order = seen?.kind === 'found' && seen.order.status !== 'awaiting_payment' ? seen.order : null;
    const overdue =
      !paymentLink || this.clock.now().getTime() > Date.parse(paymentLink.payBy) + LINK_GRACE_MS;
    const tangle = seen?.kind === 'unconfirmed' && seen.byHand ? [seen.reason] : [];
    if (!order && !overdue && tangle.length === 0) return pauseMs || POLL_MS;
    await this.purchases.locked(id, async (purchase) => {
      const current = await this.bookings.get(booking.id);
      if (current.status !== 'awaiting_payment') return;
      if (!order) return this.referrals.verification(current, ...tangle);
      if (order.status === 'ticketed') return this.record(purchase, current, order);
      await this.bookings.move(current, 'failed', null, {}, { text: UNPAID });
      if (purchase.status === 'ordering')
        await this.purchases.undo(purchase, sentences(itemName(current.item), UNPAID));
    });
    return 0;
  }
}
