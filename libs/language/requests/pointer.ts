import type { City, LocalDate } from '#travel';
import { resolveDay, type Calendar } from '../sentence/calendar.js';
import { keepTokens, type Sentence } from '../sentence/sentence.js';
import { ofKind, type Token } from '../sentence/tokens.js';

/** How a message points at a trip, request or booking that exists. Null means not said. */
export interface Pointer {
  city: City | null;
  /** The first and last day meant: equal for one day, a week apart for 下周. */
  from: LocalDate | null;
  to: LocalDate | null;
}

export function pointerIn(tokens: Token[], calendar: Calendar): Pointer {
  const places = ofKind(tokens, 'place');
  const city = (places.find(({ role }) => role !== 'from') ?? places[0])?.places[0]?.city ?? null;
  const [period] = ofKind(tokens, 'period');
  const [day] = ofKind(tokens, 'date');
  const from = day ? resolveDay(day.day, calendar) : (period?.from ?? null);
  const last = day?.until && from ? resolveDay(day.until, calendar, { date: from, side: 'after' }) : null;
  return { city, from, to: day ? (last ?? from) : (period?.to ?? null) };
}

/** Cuts a request for a change into what it points at and what is wanted instead. */
export function aroundChange(sentence: Sentence): { target: Token[]; wanted: Sentence } {
  const { folded, language } = sentence.text;
  const pivots =
    language === 'zh'
      ? /(?:[改换调挪][签期]?|延长?|推迟|提前)[到成为至]|改[去坐]/g
      : /\b(?:(?<!(?:need|want|have|like|got) )to|until)\b/g;
  const marks = Array.from(folded.matchAll(pivots), ({ index }) => index).filter(
    (index) =>
      !sentence.tokens.some(({ kind, start, end }) => kind !== 'cue' && start <= index && index < end),
  );
  const cut =
    (language === 'zh'
      ? marks[0]
      : marks.findLast(
          (index) => index > folded.search(/change|move|switch|resched|rebook|extend|push|update|amend/),
        )) ?? null;
  const isWanted = (token: Token): boolean =>
    cut === null ? token.kind === 'shift' || token.kind === 'people' : token.start >= cut;

  return {
    target: sentence.tokens.filter((token) => !isWanted(token)),
    wanted: keepTokens(sentence, isWanted),
  };
}
