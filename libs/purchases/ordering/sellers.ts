import { Injectable } from '@nestjs/common';
import type { BookingRecord } from '#bookings';
import { Accounts, Suppliers, type Account } from '#connections';
import { Database, Settings } from '#platform';
import type { Ordering, OrderItem, Supplier } from '#suppliers';
import type { Words } from '#travel';
import { AttemptRecord, type OrderAccount } from '../purchase.entity.js';
import { orderItemOf } from '../quoting/quote.js';

const SWITCHED_OFF: Words = {
  zh: '向真实供应商下单需要设置 DATABASE_URL，或 TRIPDESK_EMBEDDED_ORDERS=true。',
  en: 'Orders at a real supplier need DATABASE_URL, or TRIPDESK_EMBEDDED_ORDERS=true.',
};

/** One account at one supplier, and the way to its orders. */
export interface Seller {
  ordering: Ordering;
  /** Its own offers, which are all that an order there can change to. */
  offers: Supplier;
  /** Null at the built-in supplier. */
  account: OrderAccount | null;
}

type Parties = Pick<BookingRecord, 'ownerId' | 'buyerId'>;
type Found = Pick<Seller, 'offers' | 'account'> & { ordering: Ordering | null };

/** Finds who takes an order, and afterwards who holds it. Null always means that a person has to see to it. */
@Injectable()
export class Sellers {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly suppliers: Suppliers,
    private readonly settings: Settings,
  ) {}

  async forNew(item: OrderItem, parties: Parties): Promise<Seller | null> {
    return this.allowed(item, await this.connected(item, parties));
  }

  /** Why there is no seller for an item that its supplier would sell; null when that is not the cause. */
  async hindrance(booking: BookingRecord): Promise<Words | null> {
    const item = orderItemOf(booking);
    const found = await this.connected(item, booking);
    return found?.ordering && !this.allowed(item, found) ? SWITCHED_OFF : null;
  }

  /** The account that its order was first sent to, even if switched off since. Never call it in a transaction. */
  async of(booking: BookingRecord): Promise<Seller | null> {
    const item = orderItemOf(booking);
    const attempt = await this.database.manager.findOneBy(AttemptRecord, { key: booking.id });
    if (!attempt && !booking.orderId) return this.forNew(item, booking);
    if (!attempt?.account) return this.allowed(item, this.builtIn(item));

    const { connectionId, personId, address, keyId } = attempt.account;
    const account = await this.accounts.exactly(connectionId, personId);
    if (typeof account === 'string' || account.connection.address !== address) return null;
    const seller = this.allowed(item, this.at(account));
    return !seller || account.keyId === keyId || (await this.stillHolds(seller, booking)) ? seller : null;
  }

  /** A new key may be another account's, where an order that is sent again would be bought twice. */
  private async stillHolds({ ordering, account }: Seller, { id, orderId }: BookingRecord): Promise<boolean> {
    if (!orderId) return false;
    const { kind } = await ordering.lookUp({ orderId });
    if (kind === 'found') await this.database.manager.update(AttemptRecord, { key: id }, { account });
    return kind !== 'none';
  }

  /** A person's own key buys only their own trips: an arranger's would go on serving the traveller's order. */
  private async connected(item: OrderItem, { ownerId, buyerId }: Parties): Promise<Found | null> {
    const builtIn = this.builtIn(item);
    if (builtIn) return builtIn;
    const accounts = await this.accounts.of(buyerId === ownerId ? ownerId : null);
    const account = accounts.find(({ adapter }) => adapter.supplier?.name === item.offer.source.supplier);
    return account ? this.at(account) : null;
  }

  private builtIn({ offer }: OrderItem): Found | null {
    const { builtIn } = this.suppliers;
    return offer.source.supplier === builtIn.name
      ? { ordering: builtIn.ordering, offers: builtIn, account: null }
      : null;
  }

  private at(account: Account): Found {
    const { connection, personId, keyId, adapter } = account;
    return {
      ordering: adapter.supplier?.ordering ?? null,
      offers: this.suppliers.alone(account),
      account: { connectionId: connection.id, personId, address: connection.address, keyId },
    };
  }

  /** Not a real supplier, while the database could lose the record of an order. */
  private allowed(item: OrderItem, found: Found | null): Seller | null {
    if (!found?.ordering || !(item.offer.source.sandbox || this.settings.realMoney)) return null;
    return { ...found, ordering: found.ordering.about?.(item) ?? found.ordering };
  }
}
