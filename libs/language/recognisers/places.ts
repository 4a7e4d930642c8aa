import { findMentions } from '#gazetteer';
import type { City, Coordinates } from '#travel';
import { MASK, wholeWords } from '../sentence/scanner.js';
import { textOf, type Text } from '../sentence/text.js';
import { isCue, ofKind, type Span, type Token, type Site } from '../sentence/tokens.js';
import { FILLER, LEADING_FILLER } from './filler.js';

/** A place that the person has named for themselves, such as a customer's factory. */
export interface SavedPlace {
  name: string;
  city: City;
  /** Null when its address could not be located. */
  at: Coordinates | null;
}

export function isHub({ kind }: Site): boolean {
  return kind === 'station' || kind === 'airport';
}

export function isSpot({ kind }: Site): boolean {
  return kind === 'district' || kind === 'landmark';
}

/** Whether a name that is also an everyday word (Nice, 日照) stands where a place would. */
function isCued({ start, end }: Span, { folded, plain }: Text): boolean {
  const [before, after] = [folded.slice(Math.max(0, start - 8), start), folded.slice(end, end + 6)];
  if (/^(?:时间|银行|大厦|饭店| time)/.test(after)) return false;
  if (/^[A-Z]/.test(plain.slice(start)) && (/[a-z,] $/.test(before) || after.startsWith(' to '))) return true;
  return (
    /(?:[从去到至飞往回在→>-]|\b(?:to|from|in|near|at|around|for|of|leaving|visit|visiting) )$/.test(
      before,
    ) ||
    /^(?:[到至飞→]|出发|的?天气|的?酒店|[今明后]天| weather\b)/.test(after) ||
    folded.length === end - start
  );
}

/** The person's own places come first, so that they win over the gazetteer's. */
export function knownPlaces(text: Text, saved: readonly SavedPlace[]): Token[] {
  const own = saved.flatMap(({ name, city, at }): Token[] => {
    const spelling = textOf(name).folded.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
    const places: Site[] = [
      { kind: 'landmark', name: { zh: name, en: name }, city, at, code: null, saved: true },
    ];
    const matches = spelling ? text.folded.matchAll(wholeWords(spelling, 'g')) : [];
    return Array.from(matches, ({ 0: said, index }) => ({
      kind: 'place',
      places,
      start: index,
      end: index + said.length,
    }));
  });
  const listed = findMentions(text.plain)
    .filter((mention) => !mention.needsCue || isCued(mention, text))
    .map(({ start, end, places, ambiguous }): Token => ({ kind: 'place', places, ambiguous, start, end }));
  return [...own, ...listed];
}

const NO_CITY =
  /[厂司店部场站馆楼室院校会所区家饭事人们哪这那]$|^(?:[爬逛游看见找做办吃玩接送取买拿谈处参了哪这那几外一]|现场|总部|(\p{Script=Han})\1)|^(?:the|my|our|an?|be|go|get|do|see|me|you|us|it|i|january|february|march|april|may|june|july|august|september|october|november|december)\b/u;
const CHINESE_NAME =
  /^\p{Script=Han}{2,8}?(?=出差|出发|的|玩|了|吧|[看见办做谈待呆和跟坐能要该]|可以|需要|应该|怎么|\P{Script=Han}|$)/u;
const CAPITALISED_NAME = /^ ?([A-Z][a-z]+(?:[ -][A-Z][a-z]+){0,2}|\p{Script=Han}{2,8})/u;
const LOWER_CASE_NAME = /^ ([a-z]{3,20})(?= ?(?:$|[,.;?!\ufffc]|on |next ))/;
const TRAVEL_VERB = /\b(?:trip|go|going|fly|flying|flights?|trains?|travel(?:l?ing)?|tickets?|heading) $/;

/** Names that stand where a city should. `rest` is the plain text with every token masked. */
export function unknownPlaces(text: Text, rest: string, tokens: Token[]): Token[] {
  const spans = tokens.flatMap((token, index) => {
    if (!isCue(token, 'from', 'to', 'in')) return [];
    return [nameAfter(token, text, rest), nameBefore(token, tokens[index + 1], text, rest)];
  });
  const journey = ofKind(tokens, 'mode').length > 0;
  return spans
    .filter((span, index) => journey || index % 2 === 0)
    .filter((span) => span !== null)
    .filter(({ start, end }) => {
      const name = text.folded.slice(start, end);
      return !NO_CITY.test(name) && name.replace(FILLER, '').trim() !== '';
    })
    .map((span) => ({ kind: 'place', places: [], ...span }));
}

function nameAfter(cue: Token, text: Text, rest: string): Span | null {
  const said = text.folded.slice(cue.start, cue.end);
  const after = rest.slice(cue.end, cue.end + 60);
  if (/^[a-z]/.test(said)) {
    if (!/^(?:from|to|in|out of)$/.test(said)) return null;
    const afterVerb = TRAVEL_VERB.test(text.folded.slice(Math.max(0, cue.start - 12), cue.start));
    const [whole, name] =
      CAPITALISED_NAME.exec(after) ?? (afterVerb ? LOWER_CASE_NAME.exec(after) : null) ?? [];
    return whole && name
      ? { start: cue.end + whole.length - name.length, end: cue.end + whole.length }
      : null;
  }
  const [name] = /[去从飞往到至赴趟→]/.test(said) ? (CHINESE_NAME.exec(after) ?? []) : [];
  return name ? { start: cue.end, end: cue.end + name.length } : null;
}

/** 涡阳 in 涡阳到上海的火车. */
function nameBefore(cue: Token, next: Token | undefined, text: Text, rest: string): Span | null {
  if (next?.kind !== 'place' || !/^[到至]$/.test(text.folded.slice(cue.start, cue.end))) return null;
  const before =
    rest
      .slice(Math.max(0, cue.start - 20), cue.start)
      .split(MASK)
      .at(-1) ?? '';
  const name = (/\p{Script=Han}*$/u.exec(before)?.[0] ?? '').replace(LEADING_FILLER, '');
  const plausible = name.length >= 2 && name.length <= 4 && name.replace(FILLER, '').length >= 2;
  return plausible ? { start: cue.start - name.length, end: cue.start } : null;
}
