import { isDeepStrictEqual } from 'node:util';
import { findCity } from '#gazetteer';
import { readPreferences, reviseBrief, understand, type Intent, type Revision } from '#language';
import type { Instant, TripBrief } from '#travel';
import { CLAIMS } from '../model-words.js';

/** Service numbers, and sums: any figure of three digits or more that is not the year of a date. */
const FIGURES = /[a-z]+\d+|(?<!\d)\d{3,}(?!\d)/g;
const YEAR =
  /(?<!\d)20\d\d(?=[-/年])|(?<=\b(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)[a-z.]*(?: \d{1,2}[a-z]{0,2})?,? )20\d\d\b/g;
const SPELLED_SUM = /[百千万]|\d\s?k\b|hundred|thousand|grand/;
const ADDRESS = /[\w.+-]{1,64}@[\w.-]{1,100}\w/g;

/** Not demands, or worked out from others. */
const INCIDENTAL = new Set(['assumptions', 'unread', 'wishes', 'pins', 'nights', 'eveningBefore', 'name']);
/** The rules know the few words for these, so one that they did not find was not said. */
const CLOSED = /^(?:legs\.(?:class|fromHub|toHub|booked)|lodging\.(?:room|minStars))=(?!null)/;
const COMPANY =
  /[们俩仨带跟和同与陪人位]|一起|一块|\b(?:we|us|with|and|both|team|people|colleagues?|bring\w*)\b/;

const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3})/g, '');

function inventsFigures(restated: string, said: string): boolean {
  return (restated.replace(YEAR, '').match(FIGURES) ?? []).some(
    (figure) => !said.includes(figure) && !(SPELLED_SUM.test(said) && /^\d+$/.test(figure)),
  );
}

/** The parts of a brief that are shown as they were written. */
function quotedIn({ unread, wishes, meetings, lodging }: TripBrief): string[] {
  const spots = [...meetings.map(({ venue }) => venue), lodging.near];
  return [...unread, ...wishes, ...spots.flatMap((spot) => (spot && !spot.at ? [spot.name] : []))];
}

/** Lines such as `legs.class=first`, without their place in a list, since a fuller reading may add a leg. */
function demandsIn(value: unknown, path: string[] = [], listed = false): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => demandsIn(item, path, true));
  if (typeof value !== 'object' || value === null)
    return listed && !value ? [] : [`${path.join('.')}=${JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([field, inner]) =>
    INCIDENTAL.has(field) ? [] : demandsIn(inner, [...path, field], listed),
  );
}

function beyond(demands: string[], others: string[]): string[] {
  return demands.filter((demand) => !others.includes(demand));
}

function revisionBy(text: string, current: TripBrief | null, now: Instant): Revision & { made: string[] } {
  const setting = { now, baseCity: null };
  const revision = reviseBrief(current, text, setting);
  const before = reviseBrief(revision.newTrip ? null : current, '', setting).brief;
  return { ...revision, made: beyond(demandsIn(revision.brief), demandsIn(before)) };
}

/** Whether the rules find, in the person's own words, something to change in the trip. */
export function changesTrip(said: string, current: TripBrief | null, now: Instant): boolean {
  const { made, asks } = revisionBy(said, current, now);
  return made.length > 0 && !asks.some(({ kind }) => kind === 'compare_modes' || kind === 'why_not');
}

function isSameCity(name: string | null, other: string | null | undefined): boolean {
  const city = name && findCity(name);
  return !city || city.name.zh === findCity(other ?? '')?.name.zh;
}

function gistOf({ brief, asks, followRequest, doubt }: Revision): unknown {
  return [{ ...brief, unread: [], wishes: [] }, asks, followRequest, doubt];
}

function keepsTrip(restated: string, said: string, current: TripBrief | null, now: Instant): boolean {
  const [own, read] = [revisionBy(said, current, now), revisionBy(restated, current, now)];
  const { legs, meetings, openStay } = read.brief;
  const { origin, date, returnDate } = understand(said, now);
  const dates = [...[...legs, ...meetings].map((each) => each.date), openStay?.checkIn, openStay?.checkOut];
  const [words, known] = [folded(said), current ? quotedIn(current) : []];
  const added = beyond(read.made, demandsIn(own.brief));

  const losesNothing =
    beyond(own.made, demandsIn(read.brief)).length === 0 &&
    (!own.newTrip || isSameCity(origin, legs[0]?.from?.name.zh)) &&
    (!own.newTrip || [date, returnDate].every((each) => !each || dates.includes(each))) &&
    own.asks.every((ask) => read.asks.some((other) => isDeepStrictEqual(ask, other))) &&
    (!own.followRequest || read.followRequest) &&
    (words.match(ADDRESS) ?? []).every((address) => folded(restated).includes(address));
  const inventsNothing =
    own.leaveRequest === read.leaveRequest &&
    !added.some(
      (demand) => CLOSED.test(demand) || (demand.startsWith('travellers=') && !COMPANY.test(words)),
    ) &&
    quotedIn(read.brief).every((quoted) => known.includes(quoted) || words.includes(folded(quoted)));
  // One that adds nothing would only hide the wording that the rules left unread.
  const helps = !isDeepStrictEqual(gistOf(own), gistOf(read));
  return helps && read.changed && !read.doubt && losesNothing && inventsNothing;
}

/** For an agent other than the planner. */
function keepsRequest(restated: string, intent: Intent, said: string, now: Instant): boolean {
  const [own, read] = [understand(said, now), understand(restated, now)];
  const dates = [read.date, read.returnDate];
  return (
    read.intent === intent &&
    readPreferences(restated).forget !== 'all' &&
    (isSameCity(own.destination, read.destination) || isSameCity(own.destination, read.origin)) &&
    [own.date, own.returnDate].every((date) => !date || dates.includes(date))
  );
}

/**
 * A restatement may add to what the rules read in the person's own words, but never drop or contradict any of
 * it, bring in a figure or a claim of its own, or put the model's wording on the plan.
 */
export function isFaithful(
  { restated, intent }: { restated: string; intent: Intent },
  said: string,
  current: TripBrief | null,
  now: Instant,
): boolean {
  if (inventsFigures(folded(restated), folded(said)) || (CLAIMS.test(restated) && !CLAIMS.test(said)))
    return false;
  if (intent === 'plan') return keepsTrip(restated, said, current, now);
  return intent !== 'other' && keepsRequest(restated, intent, said, now);
}
