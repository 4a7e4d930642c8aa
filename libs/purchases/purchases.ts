import { Injectable } from '@nestjs/common';
import { In, IsNull, Not } from 'typeorm';
import { BookingRecord, Bookings, HELD } from '#bookings';
import type { PurchaseStatus } from '#contracts';
import { EventLog } from '#conversations';
import { Database, PendingWork } from '#platform';
import { instantAt, type Words } from '#travel';
import { CARRY_ON } from './kinds.js';
import { Referrals } from './ordering/referrals.js';
import { SupplierOrders } from './ordering/supplier-orders.js';
import { PurchaseRecord } from './purchase.entity.js';

const ORDERING: Words = { zh: '正在下单。', en: 'Ordering.' };
const AWAITING_SHARE: Words = {
  zh: '请先支付个人承担的部分，付款后立即下单。',
  en: 'Pay the personal share, and it will be ordered at once.',
};

/**
 * Asks for the `personalShare` of these bookings, in the transaction that confirms them. After `wait`, nothing is
 * ordered until `Purchases.paid` or `Purchases.unpaid` is called, and one of them must be.
 */
export type ShareCollector = (
  purchase: PurchaseRecord,
  bookings: BookingRecord[],
) => Promise<'wait' | 'paid'>;

/** Keeps purchases, and moves them from one status to the next. */
@Injectable()
export class Purchases {
  private collector: ShareCollector | null = null;

  constructor(
    private readonly database: Database,
    private readonly bookings: Bookings,
    private readonly orders: SupplierOrders,
    private readonly referrals: Referrals,
    private readonly log: EventLog,
    private readonly work: PendingWork,
  ) {}

  collectSharesWith(collector: ShareCollector): void {
    this.collector = collector;
  }

  get(id: string): Promise<PurchaseRecord> {
    return this.database.manager.findOneByOrFail(PurchaseRecord, { id });
  }

  /** In the order of travel. */
  async bookingsOf(purchaseId: string): Promise<BookingRecord[]> {
    const startOf = ({ item, startDate }: BookingRecord): number =>
      Date.parse(
        item.kind === 'leg' ? (item.depart ?? startDate) : instantAt(startDate, '23:59', item.city.zone),
      );
    const bookings = await this.database.manager.findBy(BookingRecord, { purchaseId });
    return bookings.sort((a, b) => startOf(a) - startOf(b) || a.id.localeCompare(b.id));
  }

  /** What was bought through TripDesk under a travel request, and is still held. */
  heldUnder(requestId: string): Promise<BookingRecord[]> {
    return this.database.manager.findBy(BookingRecord, {
      requestId,
      status: In(HELD),
      purchaseId: Not(IsNull()),
    });
  }

  /** A transaction that has the purchase to itself, by the lock on its conversation, and sees it as it now is. */
  locked<T>(id: string, work: (purchase: PurchaseRecord) => Promise<T>): Promise<T> {
    return this.database.transaction(async () => {
      await this.log.lock((await this.get(id)).conversationId);
      return work(await this.get(id));
    });
  }

  /** Call it in `locked`. */
  async move(
    { id, conversationId, basis }: PurchaseRecord,
    status: PurchaseStatus,
    text: Words,
    changes: Partial<Pick<PurchaseRecord, 'basis' | 'gap' | 'replacements'>> = {},
  ): Promise<void> {
    await this.database.manager.update(PurchaseRecord, { id }, { ...changes, status });
    await this.log.append(conversationId, [
      { type: 'purchase.updated', data: { id, tripId: basis.tripId, status, text } },
    ]);
  }

  /** Call it in the transaction that adds the bookings. */
  async start(purchase: PurchaseRecord, added: BookingRecord[]): Promise<void> {
    const shared = added.filter(({ personalShare }) => personalShare !== null);
    if (shared.length === 0 || (await this.collector?.(purchase, shared)) !== 'wait')
      return this.order(purchase);
    for (const booking of added) await this.bookings.move(booking, 'share_asked', null);
    await this.move(purchase, 'awaiting_payment', AWAITING_SHARE);
  }

  /** False when the purchase was no longer waiting, so the payment must go back. */
  paid(id: string): Promise<boolean> {
    return this.locked(id, async (purchase) => {
      if (purchase.status !== 'awaiting_payment') return false;
      for (const booking of await this.bookingsOf(id)) {
        if (booking.status === 'awaiting_payment' && !booking.orderId)
          await this.bookings.move(booking, 'share_paid', null);
      }
      await this.order(purchase);
      return true;
    });
  }

  /** Calls off a purchase that is waiting for its personal share. False when it was not. */
  unpaid(id: string, why: Words): Promise<boolean> {
    return this.locked(id, async (purchase) => {
      if (purchase.status === 'awaiting_payment') await this.undo(purchase, why);
      return purchase.status === 'awaiting_payment';
    });
  }

  /** Call it in `locked`. What was not ordered yet is dropped at once, and the rest is left to pending work. */
  async undo(purchase: PurchaseRecord, why: Words): Promise<void> {
    await this.move(purchase, 'undoing', why);
    for (const booking of await this.bookingsOf(purchase.id)) {
      if (booking.orderId || (booking.status !== 'ordering' && booking.status !== 'awaiting_payment'))
        continue;
      if (await this.orders.wasSent(booking)) await this.referrals.verification(booking);
      else await this.bookings.move(booking, 'dropped', null);
    }
    await this.work.add(CARRY_ON, { purchaseId: purchase.id });
  }

  private async order(purchase: PurchaseRecord): Promise<void> {
    await this.move(purchase, 'ordering', ORDERING);
    await this.work.add(CARRY_ON, { purchaseId: purchase.id });
  }
}
