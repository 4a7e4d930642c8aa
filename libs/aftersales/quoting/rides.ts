import type { BookedLeg, ChangeWish } from '#contracts';
import {
  addMinutes,
  alightingMinutes,
  boardingMinutes,
  clockOf,
  dateOf,
  instantAt,
  minutesBetween,
  rideMinutes,
  type Instant,
  type LocalDate,
  type TimedMeeting,
  type TransportOffer,
  type Words,
} from '#travel';

/** Another station or airport counts as this much further from the hour that was wanted. */
const OTHER_HUB_MINUTES = 45;
const ABOUT_AN_HOUR_MINUTES = 120;

/** One held ride, and all that decides which other may take its place. */
export interface RideSetting {
  held: BookedLeg;
  seats: number;
  wish: ChangeWish;
  /** The trip's other rides that come before it, and after. */
  before: BookedLeg | undefined;
  after: BookedLeg | undefined;
  meetings: TimedMeeting[];
  now: Instant;
  /** A further test, beside the wish. */
  accepts?: (offer: TransportOffer) => boolean;
}

/** A ride that was recorded with no time counts as leaving at noon. */
export function departureOf({ depart, date, from }: BookedLeg): Instant {
  return depart ?? instantAt(date, '12:00', from.zone);
}

export const isAbroad = ({ from, to }: BookedLeg): boolean => from.country !== to.country;

/** On sale, still within reach, and what was asked for. */
export function isWanted(offer: TransportOffer, { held, seats, wish, now, accepts }: RideSetting): boolean {
  const { departAfter, departBefore, towards, service } = wish;
  const [leaves, later] = [clockOf(offer.depart), minutesBetween(departureOf(held), offer.depart)];
  const isHeld = offer.number === held.number && dateOf(offer.depart) === held.date;
  const travelClass = wish.class ?? held.class;
  return (
    offer.mode === held.mode &&
    (!travelClass || offer.class === travelClass) &&
    !(isHeld && (!wish.class || wish.class === held.class)) &&
    (offer.seatsLeft ?? seats) >= seats &&
    minutesBetween(now, offer.depart) >= boardingMinutes(offer.mode, isAbroad(held)) &&
    (!service || offer.number.toUpperCase() === service.toUpperCase()) &&
    (!departAfter || leaves >= departAfter) &&
    (!departBefore || leaves <= departBefore) &&
    (!towards || (towards === 'later' ? later > 0 : later < 0)) &&
    (accepts?.(offer) ?? true)
  );
}

/** It leaves after the ride before it has arrived, and arrives in time for the next. */
export function connects(offer: TransportOffer, { held, before, after, now }: RideSetting): boolean {
  const next = after && departureOf(after);
  const arrived = before && (before.arrive ?? departureOf(before));
  return (
    (!arrived || minutesBetween(arrived, offer.depart) >= boardingMinutes(offer.mode, isAbroad(held))) &&
    (!next ||
      minutesBetween(now, next) < 0 ||
      minutesBetween(offer.arrive, next) >= boardingMinutes(after.mode, isAbroad(after)))
  );
}

/** The meetings still to come that the held ride made and this one does not. */
export function meetingsMissed(offer: TransportOffer, { held, meetings, now }: RideSetting): Words[] {
  const [abroad, wasLeaving] = [isAbroad(held), departureOf(held)];
  return meetings.flatMap(({ city, venue, start, end }) => {
    const place = venue?.at ?? city.at;
    const toDoor = alightingMinutes(offer.mode, abroad) + rideMinutes(offer.to.at, place);
    const fromDoor = rideMinutes(place, offer.from.at) + boardingMinutes(offer.mode, abroad);
    const missed =
      minutesBetween(wasLeaving, start) > 0
        ? city.id === held.to.id && minutesBetween(offer.arrive, start) < toDoor
        : city.id === held.from.id && minutesBetween(end, offer.depart) < fromDoor;
    if (!missed || minutesBetween(now, end) <= 0) return [];
    const when = `${dateOf(start)} ${clockOf(start)}–${clockOf(end)}`;
    return {
      zh: `注意：乘 ${offer.number} 无法完整参加 ${when} 在${city.name.zh}的会议。`,
      en: `Take care: ${offer.number} does not fit the meeting in ${city.name.en} on ${when}.`,
    };
  });
}

/** "At three" is read as from two to four, and means the middle. A wider window means its start. */
function hourWanted(date: LocalDate, { held, wish: { departAfter, departBefore } }: RideSetting): Instant {
  const start = instantAt(date, departAfter ?? clockOf(departureOf(held)), held.from.zone);
  const width =
    departAfter && departBefore ? minutesBetween(start, instantAt(date, departBefore, held.from.zone)) : 0;
  return width <= ABOUT_AN_HOUR_MINUTES ? addMinutes(start, Math.floor(width / 2)) : start;
}

/** Those that keep the meetings first; then the nearest to the hour wanted, and the most like the held ride. */
export function nearestFirst(offers: TransportOffer[], setting: RideSetting): TransportOffer[] {
  const { held, wish } = setting;
  const distance = (offer: TransportOffer): number => {
    const wanted =
      wish.towards && !wish.date && !wish.departAfter
        ? departureOf(held)
        : hourWanted(dateOf(offer.depart), setting);
    const otherHubs = Number(offer.from.name !== held.fromHub) + Number(offer.to.name !== held.toHub);
    return (
      Math.abs(minutesBetween(wanted, offer.depart)) +
      minutesBetween(offer.depart, offer.arrive) +
      otherHubs * OTHER_HUB_MINUTES
    );
  };
  const isSame = ({ number }: TransportOffer): boolean => number === held.number && !wish.towards;
  return offers
    .map((offer) => ({ offer, missed: meetingsMissed(offer, setting).length, far: distance(offer) }))
    .sort(
      (a, b) =>
        a.missed - b.missed ||
        Number(isSame(b.offer)) - Number(isSame(a.offer)) ||
        a.far - b.far ||
        a.offer.price.minor - b.offer.price.minor,
    )
    .map(({ offer }) => offer);
}
