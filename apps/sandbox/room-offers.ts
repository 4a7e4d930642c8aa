import { daysBetween, Money, nightsBetween, type RoomOffer, type RoomQuery, type Source } from '#travel';
import { Dice } from './dice.js';
import { hotelsIn } from './hotels.js';
import { stockLeft } from './stock.js';

/** Each room's rate as a share of the king's. */
const ROOMS = { single: 0.88, king: 1, twin: 1.06 };
/** Business hotels are dearest midweek. From Sunday night. */
const DEMAND = [0.9, 1, 1.04, 1.04, 1, 0.95, 0.94];

/** An id names the hotel and room for any dates: `sandbox:room:<city>:<hotel>:<room>`. `only` names one hotel. */
export function roomOffers(
  { city, checkIn, checkOut }: RoomQuery,
  source: Source,
  only?: string,
): RoomOffer[] {
  const dates = nightsBetween(checkIn, checkOut);
  const hotels = hotelsIn(city).filter(({ hotel }) => only === undefined || hotel.id === only);
  return hotels.flatMap(({ hotel, rate, breakfast }) => {
    // A night's price and stock depend on that night alone, so overlapping searches agree.
    const nights = dates.map((date) => {
      const dice = new Dice(hotel.id, date);
      return { date, rate: rate * (DEMAND[new Date(date).getUTCDay()] ?? 1) * dice.between(0.97, 1.03) };
    });
    const rooms = Object.entries(ROOMS).filter(([room]) => room !== 'single' || (hotel.stars ?? 0) <= 3);
    return rooms.map(([room, share]): RoomOffer => ({
      kind: 'room',
      id: `sandbox:room:${city.id}:${hotel.id}:${room}`,
      source,
      hotel,
      room,
      breakfast,
      nights: nights.map((night) => ({
        date: night.date,
        price: Money.of(Math.round(night.rate * share), 'CNY'),
      })),
      roomsLeft: roomsOnSale(hotel.id, room, dates),
    }));
  });
}

/** A hotel fills for a week at a time; if each night sold out alone, no long stay would find a room. */
export function roomsOnSale(hotelId: string, room: string, dates: string[]): number {
  const weeks = new Set(dates.map((date) => Math.floor(daysBetween('1970-01-04', date) / 7)));
  return Math.min(...[...weeks].map((week) => stockLeft(new Dice(`${hotelId}:${room}`, week), 20)));
}
