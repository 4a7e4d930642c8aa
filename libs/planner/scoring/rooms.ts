import { belowFloor, nightBreaches, nightlyCap } from '#policy';
import {
  distanceKm,
  exchange,
  Money,
  type Breach,
  type Coordinates,
  type LocalDate,
  type RoomOffer,
  type Stop,
} from '#travel';
import type { Arrival, Departure, Nights, StayOption } from '../engine/chain.js';
import { isBlocked, pinOf, standingOf, type Candidate, type Setting } from './candidate.js';
import { shortage, type Cause } from './causes.js';
import { discomfortOf, stayDrawbacks } from './comfort.js';
import { minutesAlong, wayThrough, type Hubs } from './places.js';
import { likingOf, NEUTRAL } from './preferences.js';

/** A place to be near that is further than this from a city belongs to another stop. */
const SAME_TOWN_KM = 100;
const NEARNESS = { asked: 3, meeting: 1, centre: 0.6 };

export interface StayCandidate extends Candidate<RoomOffer, StayOption> {
  nights: Nights;
  /** In a straight line to the furthest place that it should be near; null when it was not located. */
  km: number | null;
}

/** How a stop can be reached and left. Hubs are null where the trip begins or ends. */
export interface StopEnds {
  arrivals: Arrival[];
  departures: Departure[];
  arrivalHubs: Hubs | null;
  departureHubs: Hubs | null;
}

interface Anchors {
  places: Coordinates[];
  nearness: number;
  /** The centre stands in for a place that could not be located. */
  guessed: boolean;
}

function anchorsOf({ city, meetings }: Stop, { brief: { lodging } }: Setting): Anchors {
  const near = lodging.near?.at;
  if (near && distanceKm(near, city.at) <= SAME_TOWN_KM) {
    return { places: [near], nearness: NEARNESS.asked, guessed: false };
  }
  const venues = meetings.flatMap(({ venue }) => venue?.at ?? []);
  if (venues.length > 0) return { places: venues, nearness: NEARNESS.meeting, guessed: false };
  return { places: [city.at], nearness: NEARNESS.centre, guessed: meetings.length > 0 || near === null };
}

function unwanted(offer: RoomOffer, km: number | null, { brief, policy }: Setting): Cause | null {
  const { room, minStars, withinKm, maxNightly } = brief.lodging;
  if (room && offer.room !== room) return 'other_room';
  if ((offer.hotel.stars ?? Infinity) < (minStars ?? 0)) return 'too_few_stars';
  if ((km ?? 0) > (withinKm ?? Infinity)) return 'too_far';
  const tooDear = (price: Money): boolean =>
    Boolean(maxNightly && exchange(price, maxNightly.currency, policy.exchangeRates)?.exceeds(maxNightly));
  if (offer.nights.some(({ price }) => tooDear(price))) return 'over_nightly_limit';
  return brief.declined.includes(offer.id) ? 'declined' : null;
}

/** The least that anyone in the party may spend on that night, in points; null when nothing says. */
function allowanceOn(
  date: LocalDate,
  { city }: Stop,
  { brief, policy, grades, scales }: Setting,
): number | null {
  const limits = [
    brief.lodging.maxNightly,
    ...grades.map((grade) => nightlyCap(policy, { city, grade, date })?.cap),
  ]
    .flatMap((limit) => (limit && exchange(limit, policy.currency, policy.exchangeRates)) ?? [])
    .map(({ minor }) => minor * scales.pointsPerMinor);
  return limits.length > 0 ? Math.min(...limits) : null;
}

function ridesAlong(
  way: (Coordinates | null)[],
  { arrivalHubs, departureHubs }: StopEnds,
): Pick<StayOption, 'minutes' | 'ridesIn' | 'ridesOut'> {
  return {
    minutes: minutesAlong(way),
    ridesIn: arrivalHubs?.minutesTo(way[0] ?? null) ?? [0],
    ridesOut: departureHubs?.minutesTo(way.at(-1) ?? null) ?? [0],
  };
}

export function withoutRoom(stop: Stop, ends: StopEnds, { scales }: Setting): StayOption {
  const way = wayThrough(stop, null).filter((place) => place !== 'hotel');
  const rides = ridesAlong(way, ends);
  const nothing = {
    key: '',
    offerIds: [],
    price: 0,
    preference: 0,
    concessions: 0,
    warnings: 0,
    pinned: false,
  };
  return { ...nothing, ...rides, cost: rides.minutes * scales.rideCost };
}

/** Scores a room over given nights; null when the company has no rate for its currency. */
export function scorer(
  stop: Stop,
  ends: StopEnds,
  setting: Setting,
): (nights: Nights) => (quote: RoomOffer) => StayCandidate | null {
  const { brief, policy, grades, scales } = setting;
  const pin = pinOf(setting, { kind: 'stay', index: stop.index });
  const anchors = anchorsOf(stop, setting);
  const known = new Map<string, Breach[]>();
  const breachesOn = (offer: RoomOffer, { date, price }: RoomOffer['nights'][number]): Breach[] => {
    const key = `${offer.id} ${date} ${price.minor}`;
    const breaches =
      known.get(key) ?? grades.flatMap((grade) => nightBreaches(policy, grade, offer, date, stop.city));
    known.set(key, breaches);
    return breaches;
  };

  return (nights) => {
    const way = wayThrough(stop, nights);
    const allowance = allowanceOn(nights.checkIn, stop, setting);
    return (quote) => {
      const taken = quote.nights.filter(({ date }) => nights.checkIn <= date && date < nights.checkOut);
      const offer = { ...quote, nights: taken };
      const { hotel, id } = offer;
      const prices = taken.map(({ price }) => price);
      const currency = prices[0]?.currency ?? policy.currency;
      if (prices.some((price) => price.currency !== currency)) return null;
      const total = exchange(
        Money.sum(prices, currency).times(brief.travellers),
        policy.currency,
        policy.exchangeRates,
      );
      if (!total) return null;

      const { at } = hotel;
      const km = at && Math.max(...anchors.places.map((place) => distanceKm(at, place)));
      const pinned = pin?.includes(id) ?? false;
      const breaches = taken.flatMap((night) => breachesOn(offer, night));
      const doubts: Cause[] = [];
      if (belowFloor(policy, offer)) doubts.push('below_floor');
      if (brief.lodging.minStars && hotel.stars === null) doubts.push('stars_unknown');
      const { reservations, ...standing } = standingOf(breaches, doubts);
      const { score, moved } = likingOf(offer, setting.tastes, setting.wishScores);
      const drawbacks = stayDrawbacks({
        hotel,
        nights: taken.length,
        nightly: (total.minor * scales.pointsPerMinor) / brief.travellers / taken.length,
        allowance,
        km,
        nearness: anchors.nearness,
      });
      const rides = ridesAlong(
        way.map((place) => (place === 'hotel' ? at : place)),
        ends,
      );
      const figures = { price: total.minor, minutes: rides.minutes, preference: score - NEUTRAL };
      const cost = scales.costOf({
        ...figures,
        taxiMinutes: rides.minutes,
        discomfort: discomfortOf(drawbacks),
      });
      const option = { key: id, offerIds: [id], ...figures, cost, ...standing, pinned, ...rides };
      const excluded =
        (pinned ? null : unwanted(offer, anchors.guessed ? null : km, setting)) ??
        shortage(offer.roomsLeft, brief.travellers) ??
        (isBlocked(breaches) ? 'blocked' : null) ??
        (pin && !pinned ? 'not_pinned' : null);
      return { offers: [offer], option, excluded, reservations, breaches, moved, drawbacks, nights, km };
    };
  };
}
