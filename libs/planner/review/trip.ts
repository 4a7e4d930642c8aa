import {
  nightsBetween,
  stopsOf,
  type Breach,
  type Choice,
  type City,
  type Itinerary,
  type Offer,
  type ReadyLeg,
  type RoomOffer,
  type Stay,
  type Stop,
  type TransportOffer,
} from '#travel';
import type { Facts } from '../facts.js';

/** An offer in its place in the trip. */
export interface Ride extends TransportOffer {
  /** The index of the brief's leg. */
  leg: number;
  /** The traveller holds this ticket already, so it is neither bought nor judged as a purchase. */
  booked: boolean;
  international: boolean;
}

/** A choice as the stored offers describe it. A leg with an unknown ride has no rides. */
export interface Trip extends Itinerary {
  legs: Ride[][];
  stops: Stop[];
  /** Ids that no stored offer has. */
  unknown: string[];
  /** Kept by grade and route: preparing one reads every offer, and repair tries hundreds of rides. */
  rideCheckers: Map<string, (offer: TransportOffer) => Breach[]>;
}

/** A stop, with what was chosen around it. */
export interface Visit extends Stop {
  arrival: Ride | undefined;
  departure: Ride | undefined;
  stay: Stay | undefined;
}

type Nights = Pick<Stay, 'checkIn' | 'checkOut'>;

/** A room is quoted once for each span searched. The tightest quote that can be bought is the one to buy. */
export function quoteFor(
  quotes: RoomOffer[],
  { checkIn, checkOut }: Nights,
  { brief }: Facts,
): RoomOffer | undefined {
  const nights = nightsBetween(checkIn, checkOut);
  const covering = quotes
    .filter((quote) => nights.every((night) => quote.nights.some(({ date }) => date === night)))
    .sort((a, b) => a.nights.length - b.nights.length);
  return covering.find(({ roomsLeft }) => (roomsLeft ?? Infinity) >= brief.travellers) ?? covering[0];
}

function placed(offer: TransportOffer, leg: number, asked: ReadyLeg | undefined): Ride {
  return {
    ...offer,
    leg,
    booked: asked?.booked ?? false,
    international: asked?.from.country !== asked?.to.country,
  };
}

export function lookUp(choice: Choice, facts: Facts): Trip {
  const unknown: string[] = [];
  const legs = choice.legs.map((ids, leg) => {
    const rides = ids.flatMap((id) => {
      const offer = facts.offers.find(
        (each): each is TransportOffer => each.kind === 'transport' && each.id === id,
      );
      if (!offer) unknown.push(id);
      return offer ? placed(offer, leg, facts.brief.legs[leg]) : [];
    });
    return rides.length === ids.length ? rides : [];
  });
  const stays = choice.stays.flatMap(({ offerId, ...nights }): Stay[] => {
    const quotes = facts.offers.filter(
      (each): each is RoomOffer => each.kind === 'room' && each.id === offerId,
    );
    const offer = quoteFor(quotes, nights, facts) ?? quotes[0];
    if (!offer) unknown.push(offerId);
    return offer ? [{ ...nights, offer }] : [];
  });
  return { legs, stays, stops: stopsOf(facts.brief), unknown, rideCheckers: new Map() };
}

export function visitsOf({ stops, legs, stays }: Trip): Visit[] {
  return stops.map((stop) => ({
    ...stop,
    arrival: legs[stop.index]?.at(-1),
    departure: legs[stop.index + 1]?.[0],
    stay: stays.find((stay) => stay.stop === stop.index),
  }));
}

export function ticketsToBuy({ legs }: Trip): Ride[] {
  return legs.flat().filter(({ booked }) => !booked);
}

export function offersToBuy(trip: Trip): Offer[] {
  return [...ticketsToBuy(trip), ...trip.stays.map(({ offer }) => offer)];
}

export function nightsOf({ offer, checkIn, checkOut }: Stay): RoomOffer['nights'] {
  return offer.nights.filter(({ date }) => checkIn <= date && date < checkOut);
}

/** The cities where a room at this stop makes sense: more than one in an open jaw. */
export function citiesAt(stop: Stop, { brief }: Facts): City[] {
  const last = stop.onward?.from ?? brief.openStay?.city ?? stop.city;
  return [stop.city, last, ...stop.meetings.map(({ city }) => city)];
}

/** Undefined when the hotel is in none of its stop's cities. */
export function cityOfStay(stay: Stay, trip: Trip, facts: Facts): City | undefined {
  const stop = trip.stops[stay.stop];
  return stop && citiesAt(stop, facts).find(({ id }) => id === stay.offer.hotel.cityId);
}

export function isPinned(offerId: string, { brief }: Facts): boolean {
  return brief.pins.some(({ offerIds }) => offerIds.includes(offerId));
}

/** Each item with the one after it. */
export function pairs<T>(items: T[]): [T, T][] {
  return items.flatMap((item, index): [T, T][] => {
    const next = items[index + 1];
    return next === undefined ? [] : [[item, next]];
  });
}
