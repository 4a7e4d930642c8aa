import { COMMON_WORDS, GENERIC_NAMES, MAYBE_ELSEWHERE_AFTER } from './everyday.js';
import { belongsTo, type Entry, hasRival, liesIn, type Place } from './places.js';
import { type Piece, scan } from './scan.js';
import { isAbbreviation, isChinese, keyOf } from './spelling.js';

export interface Mention {
  /** Offsets into the text, as for `slice`. */
  start: number;
  end: number;
  /** Most prominent first; never empty. */
  places: Place[];
  /** The name is also everyday language (Nice, 日照, 北京时间): trust it only beside a cue such as "to" or 去. */
  needsCue: boolean;
  /** Places in different cities have an equal claim (Portland, 朝阳): ask which. */
  ambiguous: boolean;
}

/** A piece, perhaps grown by the city or area written beside it. */
interface Phrase extends Piece {
  qualified?: true;
}

function inside(inner: Piece, outer: Piece): Entry[] {
  const cities = outer.entries.filter(({ place }) => place.kind === 'city').map(({ place }) => place.city);
  return inner.entries.filter((entry) =>
    entry.place.kind === 'city'
      ? liesIn(entry, outer.areas) && !cities.includes(entry.place.city)
      : liesIn(entry, outer.areas) || cities.some((city) => belongsTo(entry, city)),
  );
}

/** Joins 江苏泰州, 北京朝阳, `Portland, OR` and `Soho, London`; null if the two pieces are separate places. */
function join(text: string, left: Piece, right: Piece): Phrase | null {
  const gap = text.slice(left.end, right.start);
  const rightText = text.slice(right.start, right.end);
  const phrase = (entries: Entry[]): Phrase => ({
    start: left.start,
    end: right.end,
    entries,
    areas: [],
    qualified: true,
  });

  const leftIsWord = /^[a-z]{2,3}$/i.test(text.slice(left.start, left.end));
  const narrower =
    gap === '' || (gap === ' ' && !leftIsWord && !isChinese(rightText)) ? inside(right, left) : [];
  if (narrower.length > 0) return phrase(narrower);

  // "Portland or Seattle" names no state.
  const rightIsWord =
    /^[a-z]{2,3}$/i.test(rightText) && !isAbbreviation(rightText) && !/^(uk|usa)$/i.test(rightText);
  if (isChinese(rightText) || rightIsWord || !/^(?:[,，] ?| )$/.test(gap)) return null;
  const placed = inside(left, right);
  if (placed.length > 0) return phrase(placed);

  // Paris, Texas is a town that is not listed, and must not become Paris.
  const isState = right.entries.length === 0 && rightText.length > 3 && right.areas[0]?.id.startsWith('US-');
  return isState && gap !== ' ' && left.entries[0]?.place.city.country !== 'CN' ? phrase([]) : null;
}

function needsCue(text: string, { start, end, entries, qualified }: Phrase): boolean {
  MAYBE_ELSEWHERE_AFTER.lastIndex = end;
  if (MAYBE_ELSEWHERE_AFTER.test(text)) return true;
  if (qualified) return false;
  const written = text.slice(start, end);
  const key = keyOf(written);
  const isLowerCaseAbbreviation = /^[a-z]{2}$/.test(key) && !isAbbreviation(written);
  // 双流 or 黄花, without 机场.
  const isBareAirport = key.length <= 2 && entries.every(({ place }) => place.kind === 'airport');
  return COMMON_WORDS.has(key) || isLowerCaseAbbreviation || isBareAirport;
}

function isGeneric(text: string, { start, end }: Phrase): boolean {
  return GENERIC_NAMES.has(keyOf(text.slice(start, end)));
}

/** The places that a Chinese or English text names, in order, in time linear in its length. */
export function findMentions(text: string): Mention[] {
  const phrases: Phrase[] = [];
  for (const piece of scan(text)) {
    const last = phrases.at(-1);
    const joined = last && join(text, last, piece);
    if (joined) phrases[phrases.length - 1] = joined;
    else phrases.push(piece);
  }
  const cities = new Set(
    phrases.flatMap((phrase) => (isGeneric(text, phrase) ? [] : (phrase.entries[0]?.place.city ?? []))),
  );
  return phrases
    .map((phrase) =>
      isGeneric(text, phrase)
        ? { ...phrase, entries: phrase.entries.filter(({ place }) => cities.has(place.city)) }
        : phrase,
    )
    .filter(({ entries }) => entries.length > 0)
    .map((phrase) => ({
      start: phrase.start,
      end: phrase.end,
      places: phrase.entries.map((entry) => entry.place),
      needsCue: needsCue(text, phrase),
      ambiguous: hasRival(phrase.entries),
    }));
}
