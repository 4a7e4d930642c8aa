import { findCity } from '#gazetteer';
import type { Supplier } from '#suppliers';
import type { Mode, RoomOffer, SearchResult, TransportOffer } from '#travel';

export const NOW = '2027-03-01T09:00:00+08:00';
export const clock = () => NOW;

export async function searchTransport(
  supplier: Supplier,
  from: string,
  to: string,
  mode: Mode | null = null,
  date = '2027-03-09',
) {
  const result = await supplier.search({
    kind: 'transport',
    from: findCity(from)!,
    to: findCity(to)!,
    date,
    mode,
  });
  return result as Omit<SearchResult, 'offers'> & { offers: TransportOffer[] };
}

export async function searchRooms(
  supplier: Supplier,
  city: string,
  checkIn = '2027-03-09',
  checkOut = '2027-03-11',
) {
  const result = await supplier.search({ kind: 'room', city: findCity(city)!, checkIn, checkOut });
  return result as Omit<SearchResult, 'offers'> & { offers: RoomOffer[] };
}
