import type { LocalDate } from '#travel';
import type { Cue, Meaning, Span, Token } from './tokens.js';

/** Stands in for characters that an earlier pass has read. */
export const MASK = '\ufffc';

type Groups = (string | undefined)[];
type Reading = Meaning | Meaning[] | null;

/** One way of saying one thing. Patterns repeat only within small bounds, so a scan is linear. */
export interface Rule {
  pattern: RegExp;
  read: (groups: Groups, today: LocalDate) => Reading;
}

/** Anywhere but inside a Latin word or a number. */
const EDGE = '(?:(?<![a-z0-9])|(?![a-z0-9]))';

export function wholeWords(source: string, flags = ''): RegExp {
  return new RegExp(`${EDGE}(?:${source})${EDGE}`, flags);
}

export function rule(source: string, read: Rule['read'] | Meaning | Meaning[]): Rule {
  return { pattern: wholeWords(source, 'g'), read: typeof read === 'function' ? read : () => read };
}

/** A rule for each entry of a table from value to its spellings. */
export function lexicon<Value extends string>(
  spellings: Partial<Record<Value, string>>,
  mean: (value: Value) => Meaning | Meaning[],
): Rule[] {
  return (Object.entries(spellings) as [Value, string][]).map(([value, source]) => rule(source, mean(value)));
}

export function cue(name: Cue): Meaning {
  return { kind: 'cue', cue: name };
}

/** Every match of every rule, overlapping or not. A match with several meanings is one group. */
export function candidates(text: string, rules: Rule[], today: LocalDate): Token[][] {
  const found: Token[][] = [];
  for (const { pattern, read } of rules) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const span = { start: match.index, end: match.index + match[0].length };
      const reading = read(match.slice(1), today);
      if (reading) found.push([reading].flat().map((meaning) => ({ ...meaning, ...span })));
      pattern.lastIndex = match.index + 1;
    }
  }
  return found;
}

/** Reads left to right and takes the longest candidate at each point; of equals, the first given. */
export function leftmostLongest(groups: Token[][]): Token[] {
  const spanOf = ([first]: Token[]): Span => first ?? { start: 0, end: 0 };
  const tokens: Token[] = [];
  let position = 0;
  for (const group of groups.toSorted(
    (a, b) => spanOf(a).start - spanOf(b).start || spanOf(b).end - spanOf(a).end,
  )) {
    if (spanOf(group).start < position) continue;
    tokens.push(...group);
    position = spanOf(group).end;
  }
  return tokens;
}

export function masked(text: string, spans: Span[]): string {
  const units = text.split('');
  for (const { start, end } of spans) units.fill(MASK, start, end);
  return units.join('');
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function inOrder(tokens: Token[]): Token[] {
  return tokens.toSorted((a, b) => a.start - b.start);
}
