import type { Offer, RoomOffer, TransportOffer } from '#travel';
import { compareText } from '../engine/chain.js';

function isNewer(offer: Offer, than: Offer): boolean {
  const age = Date.parse(offer.source.quotedAt) - Date.parse(than.source.quotedAt);
  return age ? age > 0 : JSON.stringify(offer) < JSON.stringify(than);
}

/** The latest quote of each offer (for a room, of each span of nights), in an order that the input's does not affect. */
export function latestQuotes(offers: readonly Offer[]): { rides: TransportOffer[]; rooms: RoomOffer[] } {
  const latest = new Map<string, Offer>();
  for (const offer of offers) {
    const key =
      offer.kind === 'room' ? `${offer.id}\n${offer.nights[0]?.date}\n${offer.nights.length}` : offer.id;
    const known = latest.get(key);
    if (!known || isNewer(offer, known)) latest.set(key, offer);
  }
  const sorted = [...latest].sort(([a], [b]) => compareText(a, b)).map(([, offer]) => offer);
  return {
    rides: sorted.filter((offer) => offer.kind === 'transport'),
    rooms: sorted.filter((offer) => offer.kind === 'room'),
  };
}
