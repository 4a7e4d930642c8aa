import { outlineOf, type Booking, type ChangeWish } from '#contracts';
import { findMentions } from '#gazetteer';
import { readBookingRequest, understand, type BookedItem as Pointed, type Setting } from '#language';
import { addDays, daysBetween, type Instant, type LocalDate } from '#travel';
import { asEditOf } from './as-edit.js';
import { narrowed, targetsOf, type Alteration, type Target } from './targets.js';

const EVERY = /都|全部|所有|往返|\b(?:all|both|tickets|flights|trains)\b/i;
const NUMBERED = /^\s*第?(\d{1,2})(?:\s*个?\s*$|\.\s)/;
/** Words that would rework a plan, and mean a rebooking once it is booked. */
const REWORKS =
  /[改换][到成坐]|提前|推迟|[早晚](?:[一两\d][天点班]|点)|\b(?:change|move|push|switch|instead|earlier|later|days? (?:early|late))\b/i;
/** With no such word, only the way home is taken to be meant: 明天出发 may begin another trip. */
const COMES_BACK = /[回返]|\b(?:back|home|return)\b/i;
const DROPS =
  /^(?:请|帮我|please )?(?:取消|退掉?|cancel\b|i (?:don['’]t|no longer) need (?:the|my)\b)|不[要住坐]了[吧。!！]?$/i;

/** What the person wants, so far. It is settled once there is one target, and for a change, something to change to. */
export interface Meaning {
  request: Alteration;
  targets: Target[];
}

export function alterationIn(text: string, setting: Setting): Alteration | null {
  const request = readBookingRequest(text, setting);
  if (request?.action === 'change' || request?.action === 'stay_longer') return request;
  return request?.action === 'cancel' || request?.action === 'missed'
    ? { ...request, action: request.action }
    : null;
}

/** Reads words that lack the verb as if they had it. */
function asRebooking(
  words: string,
  setting: Setting,
  lead = { zh: '改期', en: 'rebook' },
): Extract<Alteration, { action: 'change' }> | null {
  const request = alterationIn(`${/\p{Script=Han}/u.test(words) ? lead.zh : lead.en} ${words}`, setting);
  return request?.action === 'change' ? request : null;
}

export function lacksWanted(request: Alteration): boolean {
  return request.action === 'change' && Object.values(request.wanted).every((part) => part === null);
}

const points = (pointed: Pointed): boolean => Object.values(pointed).some((part) => part !== null);

function answered(
  { request, targets }: Meaning,
  text: string,
  trips: Booking[][],
  setting: Setting,
): Meaning | null {
  const { intent, confident, origin, destination, date } = understand(text, setting.now);
  const numbered = targets.length > 1 && targets[Number(NUMBERED.exec(text)?.[1]) - 1];
  if (numbered) return { request, targets: [numbered] };
  if (
    confident &&
    (intent === 'plan' ? (origin ?? destination) && date : intent !== 'other' && intent !== 'book')
  )
    return null;
  if (readBookingRequest(text, setting)) return null;
  if (targets.length > 1) {
    const read = alterationIn(`退订 ${text}`, setting);
    const left = read && 'item' in read && points(read.item) ? narrowed(targets, trips, read.item) : [];
    // Words that single out none of them are no answer.
    return left.length > 0 && left.length < targets.length ? { request, targets: left } : null;
  }
  if (request.action !== 'change' || !lacksWanted(request) || targets.length === 0) return null;
  const read = asRebooking(text, setting, { zh: '改签到', en: 'rebook to' });
  return read && !lacksWanted(read) ? { request: { ...request, wanted: read.wanted }, targets } : null;
}

/** The last of `texts`, read as a request, as the answer to a question about the one before, or as a rework of a trip `inView`. */
export function meaningOf(
  texts: string[],
  trips: Booking[][],
  setting: Setting,
  inView: Booking[][] = [],
): Meaning | null {
  const text = texts.at(-1);
  if (text === undefined) return null;
  const request = alterationIn(text, setting);
  if (request) return { request, targets: targetsOf(request, trips, setting.now, EVERY.test(text)) };
  const before = meaningOf(texts.slice(0, -1), trips, setting, inView);
  return (before && answered(before, text, trips, setting)) ?? reworkOf(text, inView, setting);
}

/** A quick look, before any booking is read. */
export function mayRework(text: string, now: Instant): boolean {
  const isPlain = DROPS.test(text) || REWORKS.test(text);
  if (!isPlain && !COMES_BACK.test(text)) return false;
  const { intent, destination } = understand(text, now);
  return (intent === 'plan' || intent === 'other') && (isPlain || destination === null);
}

/** 把返程改到下午 or 取消返程, said of trips that are booked. Another city makes it a new trip. */
export function reworkOf(text: string, trips: Booking[][], setting: Setting): Meaning | null {
  if (trips.length === 0 || !mayRework(text, setting.now) || readBookingRequest(text, setting)) return null;
  // Among several trips, each would count the days from its own.
  const [only, another] = trips;
  const edit = only && !another ? asEditOf(only, text, setting) : null;
  if (edit && (edit.homeward || REWORKS.test(text)))
    return { request: edit.request, targets: [[edit.booking]] };
  const request = DROPS.test(text)
    ? alterationIn(`退订 ${text.replace(DROPS, '')}`, setting)
    : REWORKS.test(text) && asRebooking(text, setting);
  if (!request || !('item' in request)) return null;
  const { direction, service, kind, from } = request.item;
  const changes = request.action === 'change';
  if (changes && lacksWanted(request) && !request.mode) return null;
  if (!(direction ?? service ?? (changes && kind !== 'hotel' ? kind && from : kind))) return null;
  const named = findMentions(text).flatMap(({ places }) => places[0]?.city.id ?? []);
  const visits = (trip: Booking[], cityId: string): boolean =>
    trip
      .map(({ item }) => outlineOf(item))
      .some(({ origin, destinations }) => [origin, ...destinations].some(({ id }) => id === cityId));
  const targets = targetsOf(
    request,
    trips.filter((trip) => named.every((id) => visits(trip, id))),
    setting.now,
  );
  return targets.length > 0 ? { request, targets } : null;
}

export function wishFor(request: Alteration, { id: bookingId, item }: Booking): ChangeWish {
  if (request.action === 'stay_longer') {
    const last = item.kind === 'leg' ? item.date : item.checkOut;
    const day = request.until ?? addDays(last, request.days ?? 1);
    return item.kind === 'leg' ? { bookingId, date: day } : { bookingId, checkOut: day };
  }
  if (request.action !== 'change') return { bookingId, towards: 'later' };
  const { shiftDays, date: said, towards, checkOut, ...rest } = request.wanted;
  const first = item.kind === 'leg' ? item.date : item.checkIn;
  const meant = (day: LocalDate, held: LocalDate): LocalDate =>
    request.byWeekday ? addDays(day, 7 * Math.max(0, Math.round(daysBetween(day, held) / 7))) : day;
  const date = said && meant(said, first);
  const day = date ?? (shiftDays ? addDays(first, shiftDays) : null);
  if (item.kind === 'leg') return { bookingId, ...rest, date: day, towards: day ? null : towards };
  if (checkOut) return { bookingId, checkOut: meant(checkOut, item.checkOut) };
  const checkIn = day ?? first;
  return { bookingId, checkIn, checkOut: addDays(checkIn, daysBetween(first, item.checkOut)) };
}
