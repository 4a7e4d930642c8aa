import {
  addMinutes,
  inZone,
  minutesBetween,
  plural,
  rideMinutes,
  roadKm,
  type City,
  type Instant,
  type TimedMeeting,
  type TimelineEntry,
  type Words,
} from '#travel';
import type { Ride, Trip } from '../review/trip.js';
import { en, zh } from '../review/wording.js';
import { stepsOf, type Place, type Step } from './steps.js';

/** Someone who sets out from a hotel aims to be this early for a meeting. */
const EARLY_MINUTES = 15;

export interface Taxi {
  city: City;
  /** By road; null when an end was not located. */
  km: number | null;
}

export interface Timeline {
  entries: TimelineEntry[];
  taxis: Taxi[];
  doorToDoorMinutes: number;
}

const later = (a: Instant, b: Instant): Instant => (minutesBetween(a, b) > 0 ? b : a);
const earlier = (a: Instant, b: Instant): Instant => (minutesBetween(a, b) < 0 ? b : a);

function taxiMinutes(from: Place, to: Place): number {
  return from.city.id === to.city.id && from.name.zh === to.name.zh ? 0 : rideMinutes(from.at, to.at);
}

/** Between two fixed steps, the hotel or the centre is passed over when there is no time to go there. */
function fits(step: Step, before: Step | undefined, after: Step | undefined): boolean {
  if (step.kind !== 'rest' || !before || !after || before.kind === 'rest' || after.kind === 'rest')
    return true;
  return (
    taxiMinutes(before.to, step.from) + taxiMinutes(step.to, after.from) <=
    minutesBetween(before.end, after.start)
  );
}

function boardingTitle({ mode, from }: Ride, previous: Ride | undefined): Words {
  if (previous?.to.name === from.name)
    return { zh: `在${zh.hub(from)}换乘`, en: `Change at ${en.hub(from)}` };
  if (previous) {
    return {
      zh: `从${zh.hub(previous.to)}到${zh.hub(from)}换乘`,
      en: `Change from ${en.hub(previous.to)} to ${en.hub(from)}`,
    };
  }
  return mode === 'flight'
    ? { zh: `${zh.hub(from)}值机、安检`, en: `Check in at ${en.hub(from)}` }
    : { zh: `${zh.hub(from)}进站候车`, en: `Board at ${en.hub(from)}` };
}

function legEntries(rides: Ride[], atKerb: Instant): TimelineEntry[] {
  return rides.flatMap((ride, index): TimelineEntry[] => {
    const previous = rides[index - 1];
    const title = {
      zh: `${zh.seat(ride)}：${zh.hub(ride.from)} → ${zh.hub(ride.to)}`,
      en: `${en.seat(ride)}: ${en.hub(ride.from)} → ${en.hub(ride.to)}`,
    };
    return [
      {
        kind: 'boarding',
        start: previous?.arrive ?? atKerb,
        end: ride.depart,
        title: boardingTitle(ride, previous),
        estimated: !previous,
      },
      { kind: ride.mode, start: ride.depart, end: ride.arrive, title, estimated: false },
    ];
  });
}

function meetingEntry({ venue, city, start, end }: TimedMeeting): TimelineEntry {
  const title = {
    zh: `在${venue?.name ?? city.name.zh}开会`,
    en: venue ? `Meeting at ${venue.name}` : `Meeting in ${city.name.en}`,
  };
  return { kind: 'meeting', start, end, title, estimated: false };
}

/** `reached` and `left` are when the taxis come and go, where there are any. */
function entriesOf(step: Step, reached: Instant | undefined, left: Instant | undefined): TimelineEntry[] {
  if (step.kind === 'leg') return legEntries(step.rides, step.start);
  if (step.kind === 'meeting') return [meetingEntry(step.meeting)];
  if (!step.hotel) return [];
  const { nights, checkIn, checkOut } = step.hotel;
  const { name } = step.from;
  const start = reached ?? checkIn;
  const title = { zh: `${name.zh}，住${nights}晚`, en: `${name.en}, ${plural(nights, 'night')}` };
  return [
    { kind: 'hotel', start, end: later(start, earlier(left ?? checkOut, checkOut)), title, estimated: true },
  ];
}

/** The traveller goes on at once from a leg or meeting, and from a rest just in time for what follows. */
function setOut(step: Step, next: Step, reached: Instant | undefined): Instant | undefined {
  if (next.kind === 'rest') return step.kind === 'rest' ? reached : step.end;
  if (step.kind !== 'rest' && next.kind === 'meeting') return step.end;
  const early = next.kind === 'meeting' ? EARLY_MINUTES : 0;
  const inTime = addMinutes(next.start, -taxiMinutes(step.to, next.from) - early);
  return later(inTime, (step.kind === 'rest' ? reached : step.end) ?? inTime);
}

export function timelineOf(trip: Trip): Timeline {
  const steps = [...stepsOf(trip)].filter((step, index, all) => fits(step, all[index - 1], all[index + 1]));
  const timeline: Timeline = { entries: [], taxis: [], doorToDoorMinutes: 0 };
  let reached: Instant | undefined;
  for (const [index, step] of steps.entries()) {
    const next = steps[index + 1];
    const left = next && setOut(step, next, reached);
    timeline.entries.push(...entriesOf(step, reached, left));
    if (step.kind === 'leg') timeline.doorToDoorMinutes += minutesBetween(step.start, step.end);
    if (!next || !left) continue;

    const [from, to] = [step.to, next.from];
    const minutes = taxiMinutes(from, to);
    reached = inZone(addMinutes(left, minutes), to.city.zone);
    if (minutes === 0) continue;
    const title = {
      zh: `打车：${from.name.zh} → ${to.name.zh}`,
      en: `Taxi from ${from.name.en} to ${to.name.en}`,
    };
    timeline.entries.push({
      kind: 'transfer',
      start: inZone(left, from.city.zone),
      end: reached,
      title,
      estimated: true,
    });
    timeline.taxis.push({ city: from.city, km: from.at && to.at && roadKm(from.at, to.at) });
    timeline.doorToDoorMinutes += minutes;
  }
  return timeline;
}
