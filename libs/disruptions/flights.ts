import type { BookingRecord } from '#bookings';
import type { BookedLeg } from '#contracts';
import { hubsOf } from '#gazetteer';
import type { FlightQuery } from '#suppliers';
import type { City } from '#travel';

export type BookedFlight = BookingRecord & { item: BookedLeg };

export function isIssuedFlight(booking: BookingRecord): booking is BookedFlight {
  return booking.status === 'confirmed' && booking.item.kind === 'leg' && booking.item.mode === 'flight';
}

/** A number that was typed by hand may have a space or leading zeros. */
function plain(number: string): string {
  return number
    .toUpperCase()
    .replace(/\s/g, '')
    .replace(/^(..)0+(?=\d)/, '$1');
}

/** Equal for everyone on the same flight, whoever sold them the ticket. */
export function flightKey({
  number,
  date,
  from,
  to,
}: Pick<BookedLeg, 'number' | 'date' | 'from' | 'to'>): string {
  return [plain(number), date, from.id, to.id].join(':');
}

export function queryFor({ number, date, from, to }: BookedLeg): FlightQuery {
  const end = (city: City): FlightQuery['from'] => ({
    airports: hubsOf(city).flatMap(({ code }) => code ?? []),
    zone: city.zone,
  });
  return { number: plain(number), date, from: end(from), to: end(to) };
}
