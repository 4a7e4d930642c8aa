import { epochMinutes, exchange, minutesBetween, type TransportOffer } from '#travel';
import { belowFloor } from '../floor.js';
import { hoursSchema, type Terms } from '../terms.js';

/** Either side of the chosen departure. */
export const windowHoursSchema = hoursSchema.max(24);

export function rideMinutesOf(offer: TransportOffer): number {
  return minutesBetween(offer.depart, offer.arrive);
}

/** The offers that a traveller could fairly be asked to take instead. */
export function reasonable(offers: readonly TransportOffer[], terms: Terms, now: string): TransportOffer[] {
  const earliest = epochMinutes(now);
  return offers.filter(
    (offer) => offer.seatsLeft !== 0 && epochMinutes(offer.depart) > earliest && !belowFloor(terms, offer),
  );
}

export function routeOf({ from, to }: TransportOffer): string {
  return `${from.cityId}>${to.cityId}`;
}

/**
 * Finds the cheapest of `offers` in an offer's group that leaves within `windowHours` of it. Each minute keeps
 * only its cheapest departure, so a search costs the window's length however many offers there are.
 */
export function cheapestNear(
  offers: readonly TransportOffer[],
  terms: Terms,
  windowHours: number,
  groupOf: (offer: TransportOffer) => string,
): (offer: TransportOffer) => TransportOffer | undefined {
  const cheaper = (offer: TransportOffer, than: TransportOffer | undefined): boolean =>
    !than || (exchange(than.price, offer.price.currency, terms.exchangeRates)?.exceeds(offer.price) ?? false);
  const groups = new Map<string, Map<number, TransportOffer>>();
  for (const offer of offers) {
    const byMinute = groups.get(groupOf(offer)) ?? new Map<number, TransportOffer>();
    const minute = epochMinutes(offer.depart);
    if (cheaper(offer, byMinute.get(minute))) groups.set(groupOf(offer), byMinute.set(minute, offer));
  }
  const window = Math.round(windowHours * 60);
  return (offer) => {
    const byMinute = groups.get(groupOf(offer));
    const departure = epochMinutes(offer.depart);
    let cheapest: TransportOffer | undefined;
    for (let minute = departure - window; byMinute && minute <= departure + window; minute++) {
      const other = byMinute.get(minute);
      if (other && cheaper(other, cheapest)) cheapest = other;
    }
    return cheapest;
  };
}
