import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { BookingRecord } from '#bookings';
import { Accounts, Suppliers, type Account } from '#connections';
import { itemName, type BookingStatus } from '#contracts';
import { Ledger, netOf, Reconciler, type Difference } from '#payments';
import { Clock, Database, isUuid } from '#platform';
import { AttemptRecord, bookedItemOf } from '#purchases';
import { SERVICES, traced, type OfferSource, type Order } from '#suppliers';
import { Money } from '#travel';

/** The purchase, or a travel-desk task of its own, is still seeing to these. */
const IN_HAND: BookingStatus[] = ['ordering', 'awaiting_payment', 'with_travel_desk'];

/** What the supplier has kept for each order that was placed or altered since the day began, against the ledger. */
@Injectable()
export class SupplierStatement {
  constructor(
    { builtIn }: Suppliers,
    private readonly accounts: Accounts,
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
    reconciler: Reconciler,
  ) {
    reconciler.add('suppliers', {
      title: { zh: '供应商订单', en: 'The supplier’s orders' },
      compare: ({ start }) => this.at(builtIn, null, start),
    });
    // A statement each, so that one supplier's failure leaves the others checked.
    for (const { name, title } of SERVICES) {
      reconciler.add(`suppliers:${name}`, {
        title: { zh: `${title.zh}的订单`, en: `Orders at ${title.en}` },
        compare: ({ day, start }) => traced(`reconciliation:${day}`, () => this.compare(name, start)),
      });
    }
  }

  /** Employees' own accounts are not read, since they also hold orders that are not the company's business. */
  private async compare(serviceName: string, start: Date): Promise<Difference[]> {
    const differences: Difference[] = [];
    for (const { service, adapter, connection } of await this.accounts.of(null)) {
      if (service.name === serviceName && adapter.supplier)
        differences.push(...(await this.at(adapter.supplier, connection, start)));
    }
    return differences;
  }

  private async at(
    { ordering, name: supplier }: OfferSource,
    connection: Account['connection'] | null,
    start: Date,
  ): Promise<Difference[]> {
    if (!ordering) return [];
    const posted = await this.sentTo(connection, await this.ledger.bookingsSince(start));
    const listing = await ordering.listOrders(this.clock.instant('UTC', start));
    if (listing.kind === 'unconfirmed') throw new Error(listing.reason.en);
    if (listing.kind === 'unlisted') return [];
    const { orders } = listing;
    const keys = orders.flatMap(({ key }) => (key && isUuid(key) ? key : []));
    const bookings = await this.database.manager.findBy(BookingRecord, [
      { supplier, id: Any([...posted, ...keys]) },
      { supplier, orderId: Any(orders.map(({ id }) => id)) },
    ]);
    // An order that the travel desk verified by hand is known only by its key.
    const byNumber = new Map(bookings.map((booking) => [booking.orderId ?? booking.id, booking]));

    const differences: (Difference | null)[] = [];
    for (const order of orders) {
      const number = byNumber.has(order.id) ? order.id : (order.key ?? order.id);
      differences.push(await this.between(supplier, order, byNumber.get(number) ?? null));
      byNumber.delete(number);
    }
    const postedSince = new Set(posted);
    for (const booking of byNumber.values()) {
      if (!booking.orderId || !postedSince.has(booking.id)) continue;
      // It may have been placed just before the day, and recorded just after.
      const seen = await ordering.lookUp({ orderId: booking.orderId });
      if (seen.kind !== 'unconfirmed')
        differences.push(await this.between(supplier, seen.kind === 'found' ? seen.order : null, booking));
    }
    return differences.filter((difference) => difference !== null);
  }

  /** Another account at the same supplier knows nothing of these. */
  private async sentTo(connection: Account['connection'] | null, bookingIds: string[]): Promise<string[]> {
    if (!connection) return bookingIds;
    const attempts = await this.database.manager.findBy(AttemptRecord, { key: Any(bookingIds) });
    return attempts.flatMap(({ key, account }) =>
      account?.connectionId === connection.id && account.address === connection.address && !account.personId
        ? key
        : [],
    );
  }

  private async between(
    supplier: string,
    order: Order | null,
    booking: BookingRecord | null,
  ): Promise<Difference | null> {
    const item = booking?.item ?? (order && bookedItemOf(order.item));
    const currency = (order?.price ?? booking?.price)?.currency;
    if (!item || !currency || (booking && IN_HAND.includes(booking.status))) return null;
    const entries = booking ? await this.ledger.ofBooking(booking.id) : [];
    const ofOrder = entries.filter(({ kind }) => !kind.startsWith('share'));
    const recorded = new Money(netOf(ofOrder, 'travel_expense'), currency);
    const kept = order ? order.charged.minus(order.refunded) : new Money(0, currency);
    if (kept.minor === recorded.minor) return null;
    const [number, name] = [order?.id ?? booking?.orderId ?? '', itemName(item)];
    return {
      subject: `order:${supplier}:${number}:${kept.minus(recorded).amount}`,
      amount: kept.minus(recorded),
      sandbox: (order?.item ?? booking)?.offer?.source.sandbox ?? false,
      ...(booking && { bookingId: booking.id, travellers: booking.travellers }),
      text: {
        zh: `订单 ${number}（${name.zh}）：供应商${order ? `实收 ${kept.format('zh')}` : '没有这笔订单'}，账本中为 ${recorded.format('zh')}。`,
        en: `Order ${number} (${name.en}): the supplier has ${order ? `kept ${kept.format('en')}` : 'no such order'}, and the ledger has ${recorded.format('en')}.`,
      },
    };
  }
}
