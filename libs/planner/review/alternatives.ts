import { addDays, dateOf, type Offer, type RoomOffer, type Stay } from '#travel';
import type { Facts } from '../facts.js';
import { quoteFor, type Ride, type Trip } from './trip.js';

/** The same trip with one offer swapped for another. */
export interface Alternative {
  offer: Offer;
  trip: Trip;
}

function otherRides(ride: Ride, trip: Trip, facts: Facts): Alternative[] {
  const leg = facts.brief.legs[ride.leg];
  const days = [dateOf(ride.depart), leg?.date, leg?.eveningBefore && addDays(leg.date, -1)];
  return facts.offers.flatMap((offer) => {
    if (offer.kind !== 'transport' || offer.id === ride.id || !days.includes(dateOf(offer.depart))) return [];
    if (offer.from.cityId !== ride.from.cityId || offer.to.cityId !== ride.to.cityId) return [];
    const legs = trip.legs.map((rides) =>
      rides.map((each) => (each === ride ? { ...ride, ...offer } : each)),
    );
    return { offer, trip: { ...trip, legs } };
  });
}

function otherRooms(stay: Stay, trip: Trip, facts: Facts): Alternative[] {
  const quotesById = new Map<string, RoomOffer[]>();
  for (const offer of facts.offers) {
    if (offer.kind !== 'room' || offer.id === stay.offer.id || offer.hotel.cityId !== stay.offer.hotel.cityId)
      continue;
    quotesById.set(offer.id, [...(quotesById.get(offer.id) ?? []), offer]);
  }
  return [...quotesById.values()].flatMap((quotes) => {
    const offer = quoteFor(quotes, stay, facts);
    if (!offer) return [];
    return {
      offer,
      trip: { ...trip, stays: trip.stays.map((each) => (each === stay ? { ...stay, offer } : each)) },
    };
  });
}

/** Every other stored offer that could stand where `offerId` does. */
export function alternativesTo(offerId: string, trip: Trip, facts: Facts): Alternative[] {
  const ride = trip.legs.flat().find(({ id }) => id === offerId);
  const stay = trip.stays.find(({ offer }) => offer.id === offerId);
  if (ride) return otherRides(ride, trip, facts);
  return stay ? otherRooms(stay, trip, facts) : [];
}
