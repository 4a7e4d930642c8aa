import {
  addDays,
  dateOf,
  daysBetween,
  formatDate,
  inBoth,
  type City,
  type LocalDate,
  type Pin,
  type TripBrief,
  type Words,
} from '#travel';
import { released } from '../../itinerary-manage/held.js';
import type { Plans, StoredPlan } from '../ports.js';
import type { Swap } from '../results.js';
import type { Reading } from './reading.js';

function startOf({ legs, openStay, meetings }: TripBrief): LocalDate | null {
  return legs[0]?.date ?? openStay?.checkIn ?? meetings[0]?.date ?? null;
}

function endOf({ legs, openStay }: TripBrief): LocalDate | null {
  return openStay?.checkOut ?? (legs.length > 1 ? legs.at(-1)?.date : null) ?? null;
}

/** The brief with each leg on the day that its ride left, and free of the bookings that it was planned around. */
function asTravelled({ brief, proposals: [best] }: StoredPlan): TripBrief {
  const own = released(brief, brief);
  const legs = own.legs.map((leg, index) => {
    const ride = best?.legs.find((each) => each.leg === index);
    if (!ride || !leg.date || dateOf(ride.depart) >= leg.date) return leg;
    // A deadline stays on its own day.
    return { ...leg, date: dateOf(ride.depart), arriveDay: leg.arriveBy ? leg.arriveDay + 1 : leg.arriveDay };
  });
  const { openStay } = own;
  const arrival = openStay?.checkIn === own.legs.at(-1)?.date ? legs.at(-1)?.date : null;
  return { ...own, legs, openStay: openStay && { ...openStay, checkIn: arrival ?? openStay.checkIn } };
}

/** The earlier brief on the new dates, for whoever goes now, under whatever was said on top of it. */
function moved(earlier: TripBrief, said: TripBrief): TripBrief {
  const [from, until, start] = [startOf(earlier), endOf(earlier), startOf(said)];
  const shifted = (date: LocalDate | null): LocalDate | null =>
    date && from && start ? addDays(start, daysBetween(from, date)) : null;
  const nights = said.nights ?? (from && until && !endOf(said) ? daysBetween(from, until) : null);
  const end = endOf(said) ?? (start && nights !== null ? addDays(start, nights) : null);
  const last = earlier.legs.length - 1;
  const [home, origin] = [earlier.legs[0]?.from, said.legs[0]?.from];
  const legs = earlier.legs.map((leg, index) => ({
    ...leg,
    from: index === 0 ? (origin ?? leg.from) : leg.from,
    to: leg.to?.id === home?.id ? (origin ?? leg.to) : leg.to,
    date: index > 0 && index === last && !earlier.openStay ? end : shifted(leg.date),
    eveningBefore: false,
    mode: said.legs[0]?.mode ?? leg.mode,
    service: null,
    booked: false,
  }));
  const { openStay, meetings } = earlier;
  return {
    ...earlier,
    legs,
    nights,
    openStay: openStay && { ...openStay, checkIn: shifted(openStay.checkIn), checkOut: end },
    meetings:
      said.meetings.length > 0
        ? said.meetings
        : meetings.map((each) => ({ ...each, date: shifted(each.date) })),
    travellers: said.travellers,
    companions: [],
    budget: said.budget ?? (said.travellers === earlier.travellers ? earlier.budget : null),
    declined: [],
    requestId: null,
    assumptions: [],
    unread: said.unread,
  };
}

/** A room's id holds for any dates, so it is pinned. A ride's does not, so it is looked for by number. */
function sameChoices({ proposals: [best], brief }: StoredPlan): { pins: Pin[]; swaps: Swap[] } {
  return {
    pins: (best?.stays ?? []).map(({ stop, offerId }) => ({
      slot: { kind: 'stay', index: stop },
      offerIds: [offerId],
    })),
    swaps: brief.legs.map((_, index) => ({
      slot: { kind: 'leg', index },
      want: 'same',
      rides: (best?.legs ?? [])
        .filter(({ leg }) => leg === index)
        .map((ride) => ({ number: ride.number, class: ride.class })),
    })),
  };
}

function noEarlierTrip(city: City | null): Words {
  return {
    zh: `没有找到你之前${city ? `去${city.name.zh}` : ''}的行程，这次重新规划。`,
    en: `I found no earlier trip of yours${city ? ` to ${city.name.en}` : ''}, so this one is planned afresh.`,
  };
}

/** "As last time" is the last trip that has begun or, failing that, the last that was planned. */
export async function repeating(
  reading: Reading,
  city: City | null,
  plans: Plans,
  today: LocalDate,
): Promise<Reading> {
  const recent = await plans.recent(city?.id ?? null);
  const earlier = recent.find(({ brief }) => (startOf(brief) ?? today) < today) ?? recent[0];
  if (!earlier) return { ...reading, notices: [...reading.notices, noEarlierTrip(city)] };
  const { pins, swaps } = sameChoices(earlier);
  const travelled = asTravelled(earlier);
  const day = inBoth((language) => formatDate(startOf(travelled) ?? today, language));
  const notice = { zh: `照 ${day.zh} 那次的行程安排。`, en: `This repeats your trip of ${day.en}.` };
  return {
    ...reading,
    brief: { ...moved(travelled, reading.brief), pins },
    swaps,
    notices: [...reading.notices, notice],
  };
}
