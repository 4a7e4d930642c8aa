import { addMinutes, instantAt, inZone, Money, travelClassSchema } from '#travel';
import type { Source, TransportOffer, TransportQuery } from '#travel';
import { Dice } from './dice.js';
import { flightsBetween } from './flights.js';
import { roundTo } from './service.js';
import { stockLeft } from './stock.js';
import { trainsBetween } from './trains.js';

/** Air fares by weekday, from Sunday. */
const DEMAND = [1.05, 1.08, 0.94, 0.94, 1, 1.14, 0.88];

function clockTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

const idPart = (number: string): string => number.replace(' ', '');

/**
 * An id holds the search that finds its offer again: `sandbox:transport:<from>:<to>:<date>:<number>:<class>`.
 * `only` is such a number.
 */
export function transportOffers(
  { from, to, date, mode }: TransportQuery,
  source: Source,
  only?: string,
): TransportOffer[] {
  if (from.id === to.id) return [];
  const trains = trainsBetween(from, to);
  const services = [...trains, ...flightsBetween(from, to, trains.length > 0)];
  const weekdayDemand = DEMAND[new Date(date).getUTCDay()] ?? 1;

  return services
    .filter((service) => mode === null || service.mode === mode)
    .filter(({ number }) => only === undefined || idPart(number) === only)
    .flatMap(({ leaves, minutes, fares, ...service }) => {
      const dice = new Dice(from.id, to.id, date, service.number);
      const depart = instantAt(date, clockTime(leaves), from.zone);
      const arrive = inZone(addMinutes(depart, minutes), to.zone);
      const demand = weekdayDemand * dice.between(0.88, 1.15);
      return Object.entries(fares).map(([travelClass, fare], rank): TransportOffer => ({
        kind: 'transport',
        id: ['sandbox:transport', from.id, to.id, date, idPart(service.number), travelClass].join(':'),
        source,
        ...service,
        class: travelClassSchema.parse(travelClass),
        depart,
        arrive,
        price: Money.of(service.mode === 'train' ? roundTo(0.5, fare) : roundTo(10, fare * demand), 'CNY'),
        seatsLeft: stockLeft(dice, rank === 0 ? 99 : 16),
      }));
    });
}
