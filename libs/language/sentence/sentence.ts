import type { LocalDate } from '#travel';
import { CLOCK_RULES } from '../recognisers/clocks.js';
import { CUE_RULES } from '../recognisers/cues.js';
import { DATE_RULES } from '../recognisers/dates.js';
import { FILLER } from '../recognisers/filler.js';
import { BRAND_RULES, LODGING_MEASURES, LODGING_RULES } from '../recognisers/lodging.js';
import { MEMBERSHIP_RULES } from '../recognisers/memberships.js';
import { findCompanions, findWhyNots } from '../recognisers/names.js';
import { knownPlaces, unknownPlaces, type SavedPlace } from '../recognisers/places.js';
import { QUANTITY_RULES } from '../recognisers/quantities.js';
import { SERVICE_RULES, TRANSPORT_RULES } from '../recognisers/transport.js';
import { findVenues } from '../recognisers/venues.js';
import { WAIVER_RULES } from '../recognisers/waivers.js';
import { bygonesIn } from './bygones.js';
import { joinNeighbours } from './joins.js';
import { markWhereabouts, passingIn } from './passing.js';
import { markNegations, markRoles } from './roles.js';
import { candidates, inOrder, leftmostLongest, masked, overlaps } from './scanner.js';
import { textOf, type Text } from './text.js';
import { ofKind, type Span, type Token } from './tokens.js';

const VALUE_RULES = [
  ...WAIVER_RULES,
  ...MEMBERSHIP_RULES,
  ...DATE_RULES,
  ...CLOCK_RULES,
  ...SERVICE_RULES,
  ...BRAND_RULES,
  ...LODGING_MEASURES,
  ...QUANTITY_RULES,
];
const WORD_RULES = [...TRANSPORT_RULES, ...LODGING_RULES, ...CUE_RULES];

/** Limits that keep the work on a message in proportion to its length. */
const CLAUSE_TOKENS = 40;
const MESSAGE_VALUES = 200;

export interface Clause extends Span {
  tokens: Token[];
  /** The stretches that no recogniser read and that are more than politeness. */
  leftovers: Span[];
}

export interface Sentence {
  text: Text;
  tokens: Token[];
  clauses: Clause[];
}

/** Values are marked first, then the names between them, then the small words in what remains. */
export function readSentence(message: string, today: LocalDate, saved: readonly SavedPlace[] = []): Sentence {
  const text = textOf(message);
  const singly = (tokens: Token[]): Token[][] => tokens.map((token) => [token]);
  const values = leftmostLongest([
    ...singly([...findWhyNots(text), ...knownPlaces(text, saved)]),
    ...candidates(text.folded, VALUE_RULES, today),
  ]).slice(0, MESSAGE_VALUES);
  const venues = findVenues(text, values);
  const marked = [...venues, ...values.filter((value) => !venues.some((venue) => overlaps(venue, value)))];
  marked.push(...leftmostLongest(singly(findCompanions(masked(text.plain, marked)))));
  marked.push(...leftmostLongest(candidates(masked(text.folded, marked), WORD_RULES, today)));
  const joined = joinNeighbours(inOrder(marked), text);
  const strangers = leftmostLongest(singly(unknownPlaces(text, masked(text.plain, joined), joined)));

  const clauses = clausesOf(inOrder([...joined, ...strangers]), text);
  for (const clause of clauses) markRoles(clause.tokens, text);
  setAside(clauses, bygonesIn(clauses, text, today));
  const passing = new Set([
    ...setAside(clauses, passingIn(clauses, text)),
    ...setAside(clauses, markWhereabouts(clauses, text)),
  ]);
  const known = ofKind(joined, 'place').filter((place) => !passing.has(place));
  for (const clause of clauses) {
    clause.tokens = clause.tokens.filter((token) => token.kind !== 'noise' && !isStray(token, clause, known));
    markNegations(clause.tokens, text);
  }
  const tokens = clauses.flatMap((clause) => clause.tokens);
  const read = [...joined.filter((token) => !passing.has(token)), ...tokens];
  const unread = masked(text.folded, read).replace(FILLER, (word) => ' '.repeat(word.length));
  for (const clause of clauses) clause.leftovers = leftoversOf(clause, unread);
  return { text, tokens, clauses };
}

function setAside(clauses: Clause[], tokens: Token[]): Set<Token> {
  const aside = new Set(tokens);
  for (const clause of clauses) clause.tokens = clause.tokens.filter((token) => !aside.has(token));
  return aside;
}

/** An unknown name is no city when a known one has its role, unless it has a day of its own. */
function isStray(token: Token, { tokens }: Clause, known: Token[]): boolean {
  if (token.kind !== 'place' || token.places.length > 0) return false;
  const rivals = ofKind(known, 'place').filter(({ role }) => (role === 'from') === (token.role === 'from'));
  const dated = ofKind(tokens, 'date').length > 0 && token.role === 'to';
  return rivals.some((rival) => !dated || tokens.includes(rival));
}

/** A clause ends at punctuation, at the "so" that follows a reason, or after so many tokens that it can be no one thought. */
function clausesOf(tokens: Token[], { folded }: Text): Clause[] {
  const clauses: Clause[] = [];
  let next = 0;
  const punctuated = folded.replace(
    / (?=so (?:i|we|let's|probably|maybe|please|can|could)\b|but now\b)/g,
    ',',
  );
  for (const { 0: words, index } of masked(punctuated, tokens).matchAll(/[^,;.!?\n]+/g)) {
    const stop = index + words.length;
    for (let start = index; start < stop;) {
      const own = tokens.slice(next, next + CLAUSE_TOKENS).filter((token) => token.start < stop);
      next += own.length;
      const end = Math.max(start + 1, Math.min(stop, tokens[next]?.start ?? stop));
      clauses.push({ start, end, tokens: own, leftovers: [] });
      start = end;
    }
  }
  return clauses;
}

/** One stretch at most between each value and the next. */
function leftoversOf({ start, end, tokens }: Clause, unread: string): Span[] {
  const values = tokens.filter(({ kind }) => kind !== 'cue');
  return [start, ...values.map((value) => value.end)].flatMap((from, index) => {
    const words = Array.from(unread.slice(from, values[index]?.start ?? end).matchAll(/[\p{L}\p{N}]+/gu));
    const [first, last] = [words[0], words.at(-1)];
    if (!first || !last || (first === last && first[0].length < 2)) return [];
    return [{ start: from + first.index, end: from + last.index + last[0].length }];
  });
}

/** The same sentence with some of its tokens left out. */
export function keepTokens(sentence: Sentence, keep: (token: Token) => boolean): Sentence {
  const clauses = sentence.clauses.map((clause) => ({ ...clause, tokens: clause.tokens.filter(keep) }));
  return { ...sentence, clauses, tokens: sentence.tokens.filter(keep) };
}

export function wordsOf({ text }: Sentence, { start, end }: Span): string {
  return text.folded.slice(start, end).trim();
}

export function quote({ text }: Sentence, { start, end }: Span): string {
  return text.typed.slice(start, end).trim().slice(0, 200);
}
