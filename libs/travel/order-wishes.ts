import { brandNames, isAirlineCode, isOfBrand } from './brands.js';
import type { Offer, TravelClass } from './offers.js';
import type { Preference } from './traveller.js';

export interface Membership {
  /** An airline's IATA code, or a hotel brand. */
  programme: string;
  number: string;
}

/** What an order asks of the supplier beside the offer. Neither changes the price, and a seat is not promised. */
export interface OrderWishes {
  seat: 'window' | 'aisle' | null;
  loyalty: Membership | null;
}

const SEATLESS: TravelClass[] = ['standing', 'hard_sleeper', 'soft_sleeper'];

/** Reads the value of a `loyalty` preference. */
export function membershipOf(value: string): Membership {
  const [programme = '', number = ''] = value.split(':');
  return { programme, number };
}

function seatFor(offer: Offer, preferences: Preference[]): OrderWishes['seat'] {
  const wish = preferences.find(({ topic }) => topic === 'seat');
  if (!wish || offer.kind === 'room' || SEATLESS.includes(offer.class)) return null;
  return (wish.value === 'window') === (wish.stance === 'prefer') ? 'window' : 'aisle';
}

function earnsOn(offer: Offer, { programme }: Membership): boolean {
  return offer.kind === 'room'
    ? !isAirlineCode(programme) && isOfBrand(programme, offer.hotel)
    : offer.carrier?.toUpperCase() === programme.toUpperCase();
}

/** A number goes only to its own airline or brand, never to a partner. Give it preferences with whole numbers. */
export function orderWishes(offer: Offer, preferences: Preference[]): OrderWishes {
  const memberships = preferences
    .filter(({ topic }) => topic === 'loyalty')
    .map(({ value }) => membershipOf(value))
    .filter((membership) => earnsOn(offer, membership))
    // A Holiday Inn Express answers to Holiday Inn too.
    .sort((a, b) => brandNames(b.programme).en.length - brandNames(a.programme).en.length);
  return { seat: seatFor(offer, preferences), loyalty: memberships[0] ?? null };
}
