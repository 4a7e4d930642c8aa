import { exchange, minutesBetween, type Offer } from '#travel';
import { moneyOf } from './amounts.js';
import type { Terms } from './terms.js';

/** Too poor to ask an employee to take. A price that cannot be compared with the floor is not below it. */
export function belowFloor({ floor, exchangeRates }: Terms, offer: Offer): boolean {
  if (offer.kind === 'transport') {
    const hard = offer.class === 'hard_seat' || offer.class === 'standing';
    return hard && minutesBetween(offer.depart, offer.arrive) > floor.hardSeatHours * 60;
  }
  const least = moneyOf(floor.room.amount, floor.room.currency);
  return offer.nights.some(({ price }) => exchange(least, price.currency, exchangeRates)?.exceeds(price));
}
