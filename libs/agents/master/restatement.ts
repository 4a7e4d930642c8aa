import { findCity } from '#gazetteer';
import { reviseBrief, understand } from '#language';
import type { Instant, TripBrief } from '#travel';
import { CLAIMS } from '../model-words.js';

/** Service numbers, and sums: any figure of three digits or more that is not the year of a date. */
const FIGURES = /[a-z]+\d+|(?<!\d)\d{3,}(?!\d|[-/年])/g;
const SPELLED_SUM = /[百千万]|\d\s?k\b|hundred|thousand|grand/;

const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3})/g, '');

function inventsFigures(restated: string, said: string): boolean {
  return (restated.match(FIGURES) ?? []).some(
    (figure) => !said.includes(figure) && !(SPELLED_SUM.test(said) && /^\d+$/.test(figure)),
  );
}

/** The parts of a brief that are shown as they were written. */
function quotedIn({ unread, wishes, meetings, lodging }: TripBrief): string[] {
  const spots = [...meetings.map(({ venue }) => venue), lodging.near];
  return [...unread, ...wishes, ...spots.flatMap((spot) => (spot && !spot.at ? [spot.name] : []))];
}

function keepsWhatRulesRead(brief: TripBrief, said: string, now: Instant): boolean {
  const { origin, destination, mode, date, returnDate } = understand(said, now);
  const { legs, meetings, openStay } = brief;
  const cities = [
    ...legs.flatMap(({ from, to }) => [from, to]),
    ...meetings.map(({ city }) => city),
    openStay?.city,
  ];
  const dates = [...[...legs, ...meetings].map((each) => each.date), openStay?.checkIn, openStay?.checkOut];
  const { budget, meetings: stated } = reviseBrief(null, said, { now, baseCity: null }).brief;
  return (
    [origin, destination].every(
      (name) => !name || !findCity(name) || cities.some((city) => city?.name.zh === findCity(name)?.name.zh),
    ) &&
    [date, returnDate].every((each) => !each || dates.includes(each)) &&
    stated.every(({ start }) => meetings.some((meeting) => !start || meeting.start === start)) &&
    (!mode || legs.some((leg) => leg.mode === mode)) &&
    (!budget || brief.budget?.minor === budget.minor)
  );
}

/**
 * A restatement may add to what the rules read in the person's own words, but never contradict it, bring in
 * a figure or a claim of its own, or put the model's wording on the page.
 */
export function isFaithful(restated: string, said: string, current: TripBrief | null, now: Instant): boolean {
  const own = folded(said);
  if (inventsFigures(folded(restated), own) || (CLAIMS.test(restated) && !CLAIMS.test(said))) return false;
  const { intent } = understand(restated, now);
  if (intent !== 'plan' && intent !== 'other') return true;
  const { brief, doubt, changed } = reviseBrief(current, restated, { now, baseCity: null });
  const known = current ? quotedIn(current) : [];
  const ownWords = quotedIn(brief).every((words) => known.includes(words) || own.includes(folded(words)));
  return changed && !doubt && ownWords && keepsWhatRulesRead(brief, said, now);
}
