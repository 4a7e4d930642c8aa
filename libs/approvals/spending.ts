import { Injectable } from '@nestjs/common';
import type { BookedItem } from '#contracts';
import type { Policy } from '#policy';
import { dateOf, exchange, Money } from '#travel';
import type { Basket } from '#trips';

/** What is held under a request, and what was paid for it. It may be read inside a transaction. */
type Source = (requestId: string) => Promise<{ item: BookedItem; price: Money | null }[]>;

/** The basket's total has the item in it, or something in its place. */
function isPriced(item: BookedItem, { legs, stays }: Basket): boolean {
  if (item.kind === 'stay')
    return stays.some(({ checkIn, checkOut }) => checkIn < item.checkOut && item.checkIn < checkOut);
  const sameDay = legs.filter(({ depart }) => dateOf(depart) === item.date);
  const same = sameDay.find(({ number }) => number === item.number);
  return same ? !same.booked : sameDay.some(({ booked }) => !booked);
}

/** An approval is spent once: a trip that is bought in parts costs all of them together. */
@Injectable()
export class Spending {
  private source: Source = () => Promise.resolve([]);

  readFrom(source: Source): void {
    this.source = source;
  }

  async holdsAnything(requestId: string): Promise<boolean> {
    return (await this.source(requestId)).length > 0;
  }

  /** The basket's total, with whatever else was bought under the request. */
  async costWith(requestId: string, basket: Basket, { exchangeRates }: Policy): Promise<Money> {
    const { currency } = basket.total;
    const others = (await this.source(requestId)).filter(({ item }) => !isPriced(item, basket));
    const prices = others.flatMap(({ price }) => (price && exchange(price, currency, exchangeRates)) ?? []);
    return Money.sum([basket.total, ...prices], currency);
  }
}
