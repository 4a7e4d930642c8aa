import { distanceKm, epochMinutes, type Hotel, type Money, type Offer, type OtherPrice } from '#travel';
import { folded } from '../folded.js';

/** Two suppliers may place one building a little apart, not least on different datums. */
const SAME_HOTEL_KM = 1.5;

/** Equal for one class on one ride, or for hotels of one name in one city. */
function identity(offer: Offer): string {
  if (offer.kind === 'room') return `${offer.hotel.cityId}:${folded(offer.hotel.name) || offer.hotel.id}`;
  const number = folded(offer.number).replace(/^(..)0+(?=\d)/, offer.mode === 'flight' ? '$1' : '$&');
  return [offer.mode, number, epochMinutes(offer.depart), epochMinutes(offer.arrive), offer.class].join(':');
}

function isFarFrom(one: Offer, other: Offer): boolean {
  if (one.kind !== 'room' || other.kind !== 'room' || !one.hotel.at || !other.hotel.at) return false;
  return distanceKm(one.hotel.at, other.hotel.at) > SAME_HOTEL_KM;
}

/** One supplier's offers of one ride's class, or of one hotel. */
type Listing = [Offer, ...Offer[]];

function onSale(listing: Listing): Offer[] {
  return listing.filter((offer) => (offer.kind === 'room' ? offer.roomsLeft : offer.seatsLeft) !== 0);
}

function lowestPrice(listing: Listing): Money | undefined {
  const prices = onSale(listing).flatMap((offer) =>
    offer.kind === 'room' ? offer.nights.map(({ price }) => price) : offer.price,
  );
  return prices.reduce<Money | undefined>(
    (low, price) => (low && !isBelow(price, low) ? low : price),
    undefined,
  );
}

/** Prices in two currencies are not compared. */
function isBelow(price?: Money, other?: Money): boolean {
  return price !== undefined && price.currency === other?.currency && price.minor < other.minor;
}

/** Lower is better: on sale, then current, then bookable here, then official. */
function drawbacks(listing: Listing): number {
  const { staleMinutes, searchOnly, unofficial } = listing[0].source;
  const faults = [onSale(listing).length === 0, staleMinutes !== undefined, searchOnly, unofficial];
  return faults.reduce((rank, fault) => rank * 2 + (fault ? 1 : 0), 0);
}

function better(best: Listing, next: Listing): Listing {
  const lead = drawbacks(best) - drawbacks(next);
  return lead > 0 || (lead === 0 && isBelow(lowestPrice(next), lowestPrice(best))) ? next : best;
}

/** One supplier may know where a hotel stands, and another how to book it. */
function completed(hotel: Hotel, other: Offer): Hotel {
  if (other.kind !== 'room') return hotel;
  const { at, nameEn, brand, stars } = other.hotel;
  const place = { at: hotel.at ?? at, nameEn: hotel.nameEn ?? nameEn };
  return { ...hotel, ...place, brand: hotel.brand ?? brand, stars: hotel.stars ?? stars };
}

function withOtherPrices(listings: Listing[]): Offer[] {
  const best = listings.reduce(better);
  const others = listings.filter((listing) => listing !== best);
  const otherPrices = others.flatMap((listing): OtherPrice[] => {
    const { supplier, title, searchOnly, unofficial, staleMinutes } = listing[0].source;
    const price = staleMinutes === undefined && lowestPrice(listing);
    return price
      ? [{ supplier, title, price, ...(searchOnly && { searchOnly }), ...(unofficial && { unofficial }) }]
      : [];
  });
  return best.map((offer) => ({
    ...offer,
    ...(offer.kind === 'room' && { hotel: others.map(([first]) => first).reduce(completed, offer.hotel) }),
    ...(otherPrices.length > 0 && { source: { ...offer.source, otherPrices } }),
  }));
}

function listingsOf(offers: Offer[]): Listing[] {
  const listings = new Map<string, Listing>();
  for (const offer of offers) {
    const key = offer.kind === 'room' ? offer.hotel.id : identity(offer);
    if (!listings.get(key)?.push(offer)) listings.set(key, [offer]);
  }
  return [...listings.values()];
}

/**
 * Each supplier's offers, the preferred supplier's first, as one list. A ride or hotel that several sell keeps the
 * best one's offers, with the others' prices beside them.
 */
export function merged(bySupplier: Offer[][]): Offer[] {
  const matches = new Map<string, Listing[][]>();
  for (const listing of bySupplier.flatMap(listingsOf)) {
    const [offer] = listing;
    const namesakes = matches.get(identity(offer)) ?? [];
    const same = namesakes.find((match) =>
      match.every(([other]) => other.source.supplier !== offer.source.supplier && !isFarFrom(offer, other)),
    );
    if (same) same.push(listing);
    else matches.set(identity(offer), [...namesakes, [listing]]);
  }
  return [...matches.values()].flat().flatMap(withOtherPrices);
}
