import { addDays, dateOf, TRIP_LIMITS, type BriefLeg, type Meeting, type TripBrief } from '#travel';
import { clockTime, minutesOf } from '../sentence/hours.js';
import type { Setting } from '../setting.js';
import { wordsFor } from './assumed.js';
import {
  blankLeg,
  destinations,
  endByLength,
  endDate,
  ensureReturn,
  firstLeg,
  linkLegs,
  outwardLegs,
  returnLeg,
  sameCity,
  setEnd,
} from './route.js';

const NOON = '12:00';
const MEETING_MINUTES = 120;
/** After a meeting that ends this late, the way home is the next day's. */
const LATE_END = '19:00';

/** Fills what a colleague would fill without asking, in place, and records each. */
export function assume(brief: TripBrief, { now, baseCity }: Setting): void {
  const fields: string[] = [];
  const note: Note = (holder, key) => {
    const legIndex = brief.legs.indexOf(holder as BriefLeg);
    fields.push(
      legIndex < 0
        ? `meetings.${brief.meetings.indexOf(holder as Meeting)}.${key}`
        : `legs.${legIndex}.${key}`,
    );
  };

  routeThroughMeetings(brief);
  stopForEarlierMeeting(brief, baseCity);
  const [first] = brief.legs;
  if (first && !first.from && baseCity) {
    first.from = baseCity;
    note(first, 'from');
  }
  const comesBack =
    brief.nights !== null || (brief.meetings.length > 0 && !sameCity(brief.legs.at(-1)?.to, baseCity));
  if (first && comesBack && !brief.oneWay && !brief.openStay) ensureReturn(brief);
  linkLegs(brief);
  if (!endDate(brief) && endByLength(brief)) setEnd(brief, endByLength(brief));
  for (const meeting of brief.meetings) assumeMeeting(meeting, brief, note);
  assumeTravelDays(brief, dateOf(now), note);

  const lastMeeting = latest(brief.meetings)?.date;
  const lastLeg = brief.legs.at(-1)?.date;
  if (brief.oneWay && brief.lodging.wanted && lastMeeting && lastLeg && lastMeeting > lastLeg) {
    brief.openStay ??= { city: null, checkIn: null, checkOut: null };
  }
  linkLegs(brief);
  const { openStay } = brief;
  if (openStay?.checkIn && !openStay.checkOut) {
    const byMeeting = lastMeeting && lastMeeting > openStay.checkIn ? lastMeeting : null;
    openStay.checkOut = endByLength(brief) ?? byMeeting ?? addDays(openStay.checkIn, 1);
    fields.push('openStay.checkOut');
  }
  if (first?.to && !returnLeg(brief) && !brief.oneWay && !sameCity(brief.legs.at(-1)?.to, baseCity))
    fields.push('oneWay');

  brief.assumptions = fields.slice(0, 40).flatMap((field) => {
    const text = wordsFor(field, brief);
    return text ? [{ field, text }] : [];
  });
}

type Note = <Holder extends BriefLeg | Meeting>(holder: Holder, key: keyof Holder & string) => void;

const byTime = (a: Meeting, b: Meeting): number =>
  `${a.date ?? ''}${a.start ?? ''}`.localeCompare(`${b.date ?? ''}${b.start ?? ''}`);
const latest = (meetings: Meeting[]): Meeting | undefined => meetings.toSorted(byTime).at(-1);

/** With no destination named, the trip goes where the meetings are. */
export function routeThroughMeetings(brief: TripBrief): void {
  if (destinations(brief).length > 0) return;
  const cities = brief.meetings.toSorted(byTime).flatMap(({ city }) => city ?? []);
  const [first, ...others] = cities.filter((city, index) => !sameCity(city, cities[index - 1]));
  if (!first) return;
  if (brief.openStay && brief.legs.length === 0) {
    brief.openStay.city = first;
    return;
  }
  firstLeg(brief).to = first;
  brief.legs.splice(1, 0, ...others.map((to) => ({ ...blankLeg(), to })));
}

/** A meeting in Shanghai on Tuesday, and on to Hangzhou on Wednesday, goes to Shanghai first. */
function stopForEarlierMeeting(brief: TripBrief, baseCity: Setting['baseCity']): void {
  const [first] = brief.legs;
  const [earliest] = brief.meetings.toSorted(byTime);
  if (!earliest) return;
  const { city, date, start } = earliest;
  if (!first?.date || first.from || !city || !date || date > first.date) return;
  if (date === first.date && !(start && first.departAfter && first.departAfter >= start)) return;
  const covered = [baseCity, ...destinations(brief)].some((stop) => sameCity(stop, city));
  if (!covered && brief.legs.length < TRIP_LIMITS.legs) brief.legs.unshift({ ...blankLeg(), to: city });
}

function assumeMeeting(meeting: Meeting, brief: TripBrief, note: Note): void {
  const outward = outwardLegs(brief);
  const arrival =
    outward.find((leg) => sameCity(leg.to, meeting.city)) ?? legBefore(meeting, outward) ?? outward[0];
  const city = arrival?.to ?? brief.openStay?.city;
  if (!meeting.city && city) {
    meeting.city = city;
    if (outward.length > 1) note(meeting, 'city');
  }
  const arrives = arrival
    ? arrival.date && addDays(arrival.date, arrival.arriveDay)
    : brief.openStay?.checkIn;
  if (!meeting.date && arrives) {
    const leaves = (arrival && brief.legs[brief.legs.indexOf(arrival) + 1]?.date) ?? endDate(brief);
    const tooSoon = !meeting.start || meeting.start < NOON || (arrival?.departAfter ?? '') >= NOON;
    meeting.date = tooSoon && leaves && leaves > arrives ? addDays(arrives, 1) : arrives;
    note(meeting, 'date');
  }
  const other = brief.meetings.find(({ city: where, date }) => date && sameCity(where ?? city, meeting.city));
  if (!meeting.date && other) {
    meeting.date = other.date;
    note(meeting, 'date');
  }
  if (!meeting.start) {
    const usual = meeting.date === arrives ? '14:00' : '10:00';
    meeting.start =
      meeting.end && meeting.end <= usual ? clockTime(minutesOf(meeting.end) - MEETING_MINUTES) : usual;
    note(meeting, 'start');
  }
  if (!meeting.end) {
    meeting.end = clockTime(minutesOf(meeting.start) + MEETING_MINUTES);
    note(meeting, 'end');
  }
}

/** On a day of travel between two cities, a morning meeting is in the one being left. */
function legBefore({ date, start }: Meeting, legs: BriefLeg[]): BriefLeg | undefined {
  if (!date) return undefined;
  return legs.findLast(
    (leg) => leg.date && (leg.date < date || (leg.date === date && (start ?? NOON) >= NOON)),
  );
}

function assumeTravelDays(brief: TripBrief, today: string, note: Note): void {
  const meetings = brief.meetings.filter(({ date }) => date).sort(byTime);
  let previous: string | null = null;
  for (const leg of outwardLegs(brief)) {
    const meeting = meetings.find(
      ({ city, date }) => sameCity(city, leg.to) && (date ?? '') >= (previous ?? ''),
    );
    const byMeeting = !leg.date && meeting?.date;
    if (byMeeting) {
      leg.date = byMeeting;
      note(leg, 'date');
    }
    const byDeadline = leg.arriveBy !== null && leg.arriveBy <= NOON && leg.arriveDay === 0;
    const free =
      !leg.departAfter &&
      !leg.departBefore &&
      !leg.service &&
      !leg.eveningBefore &&
      brief.nights !== 0 &&
      brief.lodging.wanted;
    if ((byMeeting || byDeadline) && free && leg.date && leg.date > (previous ?? today)) {
      leg.eveningBefore = true;
      note(leg, 'eveningBefore');
    }
    previous = leg.date ?? previous;
  }
  const home = returnLeg(brief);
  const last = meetings.at(-1);
  if (!home || home.date || !last?.date || !previous || last.date < previous) return;
  const late = (last.end ?? '') >= LATE_END;
  home.date = endByLength(brief) ?? addDays(last.date, late ? 1 : 0);
  note(home, 'date');
}
