import { adjacent } from './roles.js';
import type { Text } from './text.js';
import { hasCue, isCue, isTime, ofKind, type Span, type Token, type TokenOf } from './tokens.js';

type Stretch = Span & { tokens: Token[] };

const ZH_OTHERS = '客户|同事|老板|领导|朋友|对方|家人|父母|[爸妈他她]们?|供应商';
const EN_OTHERS =
  'boss|manager|colleagues?|co-?workers?|clients?|friends?|parents|sister|brother|mom|dad|wife|husband|he|she|they';

/** What stands just before a place that is no part of the journey. */
const LEADS = [
  // Somewhere that the traveller has been.
  /(?:[去到来]过(?:[一两几][次回趟])?|搬[到去来]了?)$|\b(?:(?:i|we)(?:'ve| have)(?: \w+)? been (?:to|in)|(?:i was|we were)(?: just)? (?:in|at)|(?:got|came) back from|moved here from) $/,
  // Where they only change.
  /(?<![已曾])经[由过停]?$|\b(?:via|(?:connecting|changing|a layover|a stopover) (?:in|at)) $/,
];
/** Where someone else is or sets out from. */
const THEIRS = new RegExp(
  `(?<![和跟与带陪同帮给替].{0,3})(?:${ZH_OTHERS})[会要是也]?从$|(?<!\\b(?:and|with|for|visit|see|meet|meeting) (?:\\w+ )?)\\b(?:${EN_OTHERS})(?:(?: is| are|'s|'re| will be)(?: (?:flying|coming|driving)(?: in| over)?)? from| from| in) $`,
);
/** Without this after it, the other person's journey may be the one to plan. */
const TURNS_TO_OWN = /^(?:飞?过来|[来赶]来?)|我|\b(?:i|me|we|us)\b/;
const CHANGES_THERE = /^(?:转[车机乘]|中转|换乘)/;
const JUST_BACK = /刚刚?从$/;

const WHEREABOUTS =
  /(?:[我人家]|我们|我们?的?(?:工?厂|单位)|(?:我们?的?|^)公司|现在|目前|一直)[就还也]?住?在$|常驻在?$|[是刚]来$|刚到$|\b(?:i'm|i am|we're|we are|based|live|currently|stuck|still|here)(?: currently| now| still)? (?:in|at) $|\b(?:i|we)(?:'ve)? (?:just |recently )?moved to $/;
/** Business that is over by the time the journey starts. */
const DONE_AHEAD = /\b(?:after|once) (?:my|the|our) \w+ in $/;
const DONE_BEHIND = /^[开办忙谈]完/;
const HOME_TOWN = /\b(?:i'm|i am) (?:originally )?from $/;
const HABIT = /(?:平时|平常|一般|通常|以前)[^,;]{0,4}$|\b(?:usually|normally|always) (?:\w+ ){0,2}$/;

function leadOf({ start }: Span, clause: Span, { folded }: Text): string {
  return folded.slice(Math.max(clause.start, start - 48), start);
}

function cityOf(token: TokenOf<'place'>): string | undefined {
  return token.places[0]?.city.id;
}

/** The token with the small word that gave it its role and, if nothing else claims them, the days beside it. */
function withDependants(place: Token, clause: Stretch, all: Token[], text: Text): Token[] {
  const { tokens } = clause;
  const index = tokens.indexOf(place);
  const before = tokens[index - 1];
  const cue = before?.kind === 'cue' && adjacent(before, place, text) ? [before] : [];
  return [...cue, place, ...daysBeside(place, clause, all)];
}

/** The days spent at a place, when the message goes on to name another for the journey. */
function daysBeside(place: Token, { tokens }: Stretch, all: Token[]): Token[] {
  const after = tokens.slice(tokens.indexOf(place) + 1);
  const end = after.findIndex((token) => !isTime(token) && !isCue(token, 'until'));
  const own = ofKind(tokens, 'place').length === 1 ? tokens : after.slice(0, end < 0 ? undefined : end);
  if (hasCue(own, 'meeting')) return [];
  const days = own.filter((token) => isTime(token) || isCue(token, 'until'));
  return ofKind(all, 'date').some((day) => day.start > place.start && !days.includes(day)) ? days : [];
}

/**
 * Places and modes that are mentioned in passing: 客户从上海过来, "I've been to Rome", "I usually fly".
 * Each is set aside only where the message has another to go by.
 */
export function passingIn(clauses: Stretch[], text: Text): Token[] {
  const all = clauses.flatMap(({ tokens }) => tokens);
  if (hasCue(all, 'repeat')) return [];
  const places = ofKind(all, 'place');
  return clauses.flatMap((clause) =>
    clause.tokens.flatMap((token) => {
      if (token.kind !== 'mode' && token.kind !== 'place') return [];
      const lead = leadOf(token, clause, text);
      if (token.kind === 'mode') {
        const departed = ofKind(all, 'mode').some(
          ({ start, mode }) => start > token.start && mode !== token.mode,
        );
        return departed && HABIT.test(lead) && /这[次趟回]|this time/.test(text.folded) ? [token] : [];
      }
      const others = places.filter((other) => cityOf(other) !== cityOf(token));
      const rest = text.folded.slice(token.end, token.end + 120);
      const elsewhere =
        CHANGES_THERE.test(rest) ||
        (JUST_BACK.test(lead) && rest.slice(0, 4).includes('回')) ||
        (THEIRS.test(lead) &&
          TURNS_TO_OWN.test(rest) &&
          !(token.role === 'in' && hasCue(clause.tokens, 'meeting'))) ||
        LEADS.some((pattern) => pattern.test(lead));
      const passes = elsewhere
        ? others.some(({ role }) => role === 'to')
        : HOME_TOWN.test(lead) && others.length > 1;
      return passes ? withDependants(token, clause, all, text) : [];
    }),
  );
}

/**
 * 我在北京, "I'm based in Boston": where the person is, is where they leave from, unless they name another
 * start. Marks that role, and returns the tokens that then say nothing of the journey.
 */
export function markWhereabouts(clauses: Stretch[], text: Text): Token[] {
  const all = clauses.flatMap(({ tokens }) => tokens);
  const places = ofKind(all, 'place');
  return clauses.flatMap((clause) =>
    ofKind(clause.tokens, 'place').flatMap((here) => {
      const others = places.filter((other) => cityOf(other) !== cityOf(here));
      const start = places.find((other) => other !== here && other.role === 'from');
      const goesOn = others.some(({ role }) => role === 'to');
      const lead = leadOf(here, clause, text);
      const done = DONE_AHEAD.test(lead) || DONE_BEHIND.test(text.folded.slice(here.end, here.end + 4));
      if (done && ofKind(clause.tokens, 'clock').length === 0 && goesOn && !start && here === places[0]) {
        here.role = 'from';
        return clause.tokens.filter((token) => isCue(token, 'meeting') && token.start < here.end + 4);
      }
      const next = clause.tokens.find((token) => token.start >= here.end);
      const leftLater =
        here === places[0] &&
        here.role === 'in' &&
        start &&
        cityOf(start) === cityOf(here) &&
        !hasCue(clause.tokens, 'meeting', 'hotel');
      if (isCue(next, 'meeting', 'hotel') || !(leftLater || WHEREABOUTS.test(lead))) return [];
      if (start)
        return goesOn && here.places[0]?.kind === 'city' ? withDependants(here, clause, all, text) : [];
      if (others.length === 0) return [];
      here.role = 'from';
      return daysBeside(here, clause, all);
    }),
  );
}
