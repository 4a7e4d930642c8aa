import { nightlyCap } from '#policy';
import type { PlannedLeg, PlannedStay, Stay } from '#travel';
import type { Facts } from '../facts.js';
import { breachesOfRide, breachesOfStay } from '../review/breaches.js';
import { priceOfStay } from '../review/cost.js';
import { furthestFrom } from '../review/route.js';
import { cityOfStay, isPinned, nightsOf, type Ride, type Trip } from '../review/trip.js';

export function plannedLeg(ride: Ride, trip: Trip, facts: Facts): PlannedLeg {
  const { id, leg, mode, number, from, to, depart, arrive, booked, price, source } = ride;
  const quantity = facts.brief.travellers;
  return {
    leg,
    mode,
    number,
    from: from.name,
    to: to.name,
    class: ride.class,
    depart,
    arrive,
    booked,
    offerId: id,
    price: price.times(quantity),
    quantity,
    pinned: isPinned(id, facts),
    breaches: breachesOfRide(ride, trip, facts),
    source,
  };
}

export function plannedStay(stay: Stay, trip: Trip, facts: Facts): PlannedStay {
  const { stop, checkIn, checkOut } = stay;
  const { id, hotel, room, breakfast, source } = stay.offer;
  const city = cityOfStay(stay, trip, facts);
  if (!city) throw new Error(`${id} is in none of the trip's cities, so it cannot have passed review`);
  const { grade } = facts.travellers[0];
  const furthest = furthestFrom(stay, trip.stops[stop]?.meetings.map(({ venue }) => venue) ?? []);
  return {
    stop,
    // An offer does not name its city, so this follows the script that the supplier names the hotel in.
    city: /\p{Script=Han}/u.test(hotel.name) || city.country === 'CN' ? city.name.zh : city.name.en,
    hotelId: hotel.id,
    name: hotel.name,
    nameEn: hotel.nameEn,
    room,
    breakfast,
    checkIn,
    checkOut,
    nights: nightsOf(stay).map(({ date, price }) => ({
      date,
      price,
      cap: nightlyCap(facts.policy, { city, grade, date })?.cap ?? null,
    })),
    kmToMeeting: furthest ? Math.round(furthest.km * 10) / 10 : null,
    offerId: id,
    price: priceOfStay(stay, facts),
    quantity: facts.brief.travellers,
    pinned: isPinned(id, facts),
    breaches: breachesOfStay(stay, trip, facts),
    source,
  };
}
