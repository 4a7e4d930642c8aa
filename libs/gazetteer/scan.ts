/** Cuts text into known names. */
import { type Area, areasById } from './areas.js';
import { NOT_A_PLACE_AFTER, OVERLAPPING_WORDS } from './everyday.js';
import { lazy } from './lazy.js';
import { cityEntries, type Entry, hubEntries, inTownEntries } from './places.js';
import { indexByName, isChinese, keyOf } from './spelling.js';

/** A stretch of text and all that it may name: nothing, for a word that only keeps a false name out. */
export interface Piece {
  start: number;
  end: number;
  entries: Entry[];
  areas: Area[];
}

/** One Chinese character, or one word of Latin letters. */
interface Token {
  start: number;
  end: number;
  key: string;
  /** Whether a name may run on from the token before. */
  continues: boolean;
}

const vocabulary = lazy(() => {
  const entries = [...cityEntries().values(), ...inTownEntries()];
  const cityTier = ({ place }: Entry): number => cityEntries().get(place.city.id)?.tier ?? 0;
  const inTown = ({ place }: Entry): number => Number(place.kind !== 'city');
  entries.sort((a, b) => a.tier - b.tier || inTown(a) - inTown(b) || cityTier(a) - cityTier(b));

  const places = indexByName(entries, (entry) => entry.names);
  const areas = indexByName(areasById().values(), (area) => area.names);
  const codes = new Map(hubEntries().map((entry) => [entry.place.code, entry]));
  const known = new Set([...places.keys(), ...areas.keys(), ...OVERLAPPING_WORDS]);
  return { places, areas, codes, known, sorted: [...known].sort() };
});

function beginsAName(key: string): boolean {
  const { sorted } = vocabulary();
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? '') < key) low = middle + 1;
    else high = middle;
  }
  return sorted[low]?.startsWith(key) ?? false;
}

function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: word, index: start } of text.matchAll(/\p{Script=Han}|[\p{Script=Latin}\p{M}]+|\d+/gu)) {
    const before = tokens.at(-1);
    const gap = text.slice(before?.end ?? 0, start);
    const afterInitial = before !== undefined && /^(?:[a-z]|st|ft|mt)$/.test(before.key);
    const joins = afterInitial ? /^(?:\. ?|[\s'’-]|)$/ : /^(?:[^\S\n]{0,2}|['’-]| & )$/;
    const continues = isChinese(word) ? gap === '' : joins.test(gap);
    tokens.push({ start, end: start + word.length, key: keyOf(word), continues });
  }
  return tokens;
}

/** Every piece that begins at this token, shortest first. */
function piecesAt(text: string, tokens: Token[], first: number): Piece[] {
  const { places, areas, codes, known } = vocabulary();
  const pieces: Piece[] = [];
  const start = tokens[first]?.start ?? 0;
  let key = '';
  for (let at = first, token = tokens[at]; token && (at === first || token.continues); token = tokens[++at]) {
    key += token.key;
    const { end } = token;
    const airport = key.length === 3 ? codes.get(text.slice(start, end).normalize('NFKC')) : undefined;
    if (airport || known.has(key)) {
      const entries = airport ? [airport] : (places.get(key) ?? []);
      pieces.push({ start, end, entries, areas: areas.get(key) ?? [] });
      NOT_A_PLACE_AFTER.lastIndex = end;
      if (entries[0]?.place.kind === 'city' && NOT_A_PLACE_AFTER.test(text)) {
        pieces.push({ start, end: NOT_A_PLACE_AFTER.lastIndex, entries: [], areas: [] });
      }
    }
    if (!beginsAName(key)) break;
  }
  return pieces;
}

/** Length counts most. Between overlaps of one length, a major city beats a word, which beats a minor place. */
function worth({ start, end, entries: [entry] }: Piece): number {
  const length = end - start;
  if (!entry) return length * 100 - 12;
  if (length > 2) return length * 100 - 11;
  return length * 100 - (entry.tier <= 2 ? 10 : 14);
}

/**
 * The pieces that together cover most of the text, so 北京南京 is two cities and not 北京南 with a character over.
 * One pass from the end; a name's length bounds the work at each token.
 */
export function scan(text: string): Piece[] {
  interface Reading {
    worth: number;
    piece?: Piece;
    rest?: Reading;
  }
  const tokens = tokenise(text);
  const bestFrom = new Array<Reading | undefined>(tokens.length);
  for (let at = tokens.length - 1; at >= 0; at--) {
    let best = bestFrom[at + 1] ?? { worth: 0 };
    for (const piece of piecesAt(text, tokens, at)) {
      let next = at + 1;
      while ((tokens[next]?.start ?? Infinity) < piece.end) next++;
      const rest = bestFrom[next];
      const total = worth(piece) + (rest?.worth ?? 0);
      if (total >= best.worth) best = { worth: total, piece, rest };
    }
    bestFrom[at] = best;
  }
  const pieces: Piece[] = [];
  for (let reading = bestFrom[0]; reading?.piece; reading = reading.rest) pieces.push(reading.piece);
  return pieces;
}
