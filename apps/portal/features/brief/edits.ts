// What else must change in a brief when one field of the form does.
import { briefLegSchema, type BriefLeg, type City, type TripBrief } from '#travel';

const ANY_SERVICE = { service: null, booked: false };

export function withLeg(brief: TripBrief, index: number, change: Partial<BriefLeg>): TripBrief {
  const outdated = {
    ...('mode' in change && { ...ANY_SERVICE, highSpeed: false, class: null, fromHub: null, toHub: null }),
    ...('from' in change && { ...ANY_SERVICE, fromHub: null }),
    ...('to' in change && { ...ANY_SERVICE, toHub: null }),
    ...('date' in change && { booked: false }),
  };
  const legs = brief.legs.map((leg, place) => (place === index ? { ...leg, ...outdated, ...change } : leg));
  return { ...brief, legs, nights: 'date' in change ? null : brief.nights };
}

/** The way home follows a new origin. */
export function withOrigin(brief: TripBrief, index: number, from: City): TripBrief {
  const last = brief.legs.length - 1;
  const returns = index === 0 && last > 0 && brief.legs[last]?.to?.id === brief.legs[0]?.from?.id;
  return withLeg(returns ? withLeg(brief, last, { to: from }) : brief, index, { from });
}

/** The next leg, the meetings and the stay follow a new destination. A venue is of the old city, and goes. */
export function withDestination(brief: TripBrief, index: number, to: City): TripBrief {
  const wasThere = (city: City | null | undefined): boolean => city?.id === brief.legs[index]?.to?.id;
  const { legs, meetings, openStay } = brief;
  const onward = wasThere(legs[index + 1]?.from) ? withLeg(brief, index + 1, { from: to }) : brief;
  return {
    ...withLeg(onward, index, { to }),
    meetings: meetings.map((meeting) =>
      wasThere(meeting.city) ? { ...meeting, city: to, venue: null } : meeting,
    ),
    openStay: openStay && wasThere(openStay.city) ? { ...openStay, city: to } : openStay,
  };
}

/** Home from the last stop; or, when the trip already ends at home, one more stop on the way there. */
export function withAnotherLeg(brief: TripBrief): TripBrief {
  const { legs, openStay } = brief;
  const [first, last] = [legs[0], legs.at(-1)];
  if (!first || !last)
    return { ...brief, legs: [briefLegSchema.parse({ to: openStay?.city, date: openStay?.checkIn })] };
  const longer = { ...brief, oneWay: false, openStay: null, nights: null };
  if (last === first || last.to?.id !== first.from?.id) {
    return {
      ...longer,
      legs: [...legs, briefLegSchema.parse({ from: last.to, to: first.from, date: openStay?.checkOut })],
    };
  }
  const home = { ...last, ...ANY_SERVICE, from: null, fromHub: null };
  return { ...longer, legs: [...legs.slice(0, -1), briefLegSchema.parse({ from: last.from }), home] };
}

/** Without its last leg the trip is one way. Without another, the next one starts where that did. */
export function withoutLeg(brief: TripBrief, index: number): TripBrief {
  const last = index === brief.legs.length - 1;
  const joined = last ? brief : withLeg(brief, index + 1, { from: brief.legs[index]?.from ?? null });
  return {
    ...joined,
    legs: joined.legs.filter((_, place) => place !== index),
    oneWay: brief.oneWay || last,
    nights: null,
  };
}
