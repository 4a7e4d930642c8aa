import { FILLER } from '../recognisers/filler.js';
import type { Text } from './text.js';
import { isCue, type PlaceRole, type Token } from './tokens.js';

/** Whether nothing but an article or a bracket lies between two tokens. */
export function adjacent(first: Token | undefined, second: Token | undefined, { folded }: Text): boolean {
  return Boolean(
    first &&
    second &&
    /^[ :()的了]{0,3}(?:the |our |一?[下趟个])?$/.test(folded.slice(first.end, second.start)),
  );
}

/** Gives each place of a clause the role that the words beside it show. */
export function markRoles(clause: Token[], text: Text): void {
  clause.forEach((token, index) => {
    if (token.kind === 'place') token.role = roleAt(clause, index, text);
  });
}

function roleAt(clause: Token[], index: number, text: Text): PlaceRole | undefined {
  const [previous, place, next] = [clause[index - 1], clause[index], clause[index + 1]];
  const before = adjacent(previous, place, text) ? previous : undefined;
  const after = adjacent(place, next, text) ? next : undefined;
  const chinese = text.language === 'zh';
  const lead = text.folded.slice(Math.max(0, (place?.start ?? 0) - 24), place?.start);
  if (
    /\b(?:between|(?:start|begin|originat)(?:s|ing|e|es)? (?:in|at)|depart(?:ure|ing) (?:city|airport|station) is) $/.test(
      lead,
    )
  )
    return 'from';
  if (
    /\bend(?:s|ing)? (?:up )?(?:in|at) $/.test(lead) ||
    (isCue(before, 'and') && /\bbetween\b/.test(text.folded) && clause[index - 2]?.kind === 'place')
  )
    return 'to';
  if (isCue(before, 'near') || (chinese && isCue(after, 'near'))) return 'near';
  if (isCue(before, 'from') || (!chinese && isCue(before, 'depart'))) return 'from';
  if (isCue(before, 'to', 'arrive', 'back', 'outbound')) return 'to';
  if (isCue(before, 'in') && isCue(clause[index - 2], 'arrive', 'back') && !chinese) return 'to';
  const noun = text.folded.slice(after?.start, after?.end);
  if (isCue(after, 'depart') && (chinese || noun === 'departure')) return 'from';
  if (noun === 'arrival') return 'to';
  const told =
    /^ (?:is|will be) (?:where|my|the|our) [^,;.]{0,30}?\b(?:(from|origin|start\w*)|headed|heading|going|destination)\b/.exec(
      text.folded.slice(place?.end, (place?.end ?? 0) + 60),
    );
  if (told) return told[1] ? 'from' : 'to';
  const listed = isCue(before, 'and', 'then')
    ? clause[index - 2]
    : text.folded[(place?.start ?? 0) - 1] === '、'
      ? previous
      : undefined;
  if (listed?.kind === 'place' && listed.role === 'to') return 'to';
  if (isCue(before, 'then') || (isCue(before, 'in') && /\bstop in $/.test(lead))) return 'to';
  if (isCue(before, 'in')) return 'in';
  if (before?.kind === 'place') return 'to';
  const onward = clause.findIndex((token, at) => at > index && token.kind === 'place');
  if (onward < 0) return undefined;
  const link = clause[onward - 1];
  return (link === place && after) || isCue(link, 'to', 'back', 'round_trip') ? 'from' : undefined;
}

const REFUSABLE = [
  'hotel',
  'meeting',
  'back',
  'round_trip',
  'evening_before',
  'request',
  'budget',
  'booked',
  'day_trip',
] as const;

function isRefusable(token: Token): boolean {
  return token.kind === 'cue' ? isCue(token, ...REFUSABLE) : token.kind !== 'noise';
}

/** Marks what a clause refuses (不坐飞机, 酒店不要了) or replaces (周四改成周五). */
export function markNegations(clause: Token[], text: Text): void {
  clause.forEach((token, index) => {
    if (isCue(token, 'not')) refuseNext(clause, index, text);
    if (isCue(token, 'drop')) refuseAround(clause, index, text);
    if (isCue(token, 'change')) refuseReplaced(clause, index, text);
  });
}

function refuseNext(clause: Token[], index: number, text: Text): void {
  const reach = text.language === 'zh' ? 4 : 24;
  let last: Token | undefined;
  for (let at = index + 1; at < clause.length; at += 1) {
    const [previous, token] = [clause[at - 1], clause[at]];
    if (!previous || !token || isCue(token, 'not', 'change')) return;
    const gap = text.folded.slice(previous.end, token.start);
    if (gap.length > reach) return;
    // 别住如家 refuses the brand, and still wants a room.
    const passesOn =
      isCue(token, 'hotel') &&
      clause.slice(at + 1, at + 3).some(({ kind }) => ['liking', 'room', 'place', 'venue'].includes(kind)) &&
      text.language === 'zh';
    if (!isRefusable(token) || passesOn) continue;
    // 不要太旧的酒店 refuses no hotel but an old one.
    if (
      (token.kind === 'cue' || token.kind === 'place') &&
      !last &&
      !isDirect(clause.slice(index, at + 1), text)
    )
      return;
    const listed =
      /[或、]|\bn?or\b|^和$/.test(text.folded.slice(last?.end, token.start)) && token.kind === last?.kind;
    // "No early flights" refuses the hour and not flying, so the mode goes with it and is then passed over.
    const describes =
      last === previous && (token.start === last.start || (token.kind === 'mode' && /^[ 的]?$/.test(gap)));
    if (last && !listed && !describes) return;
    token.negated = true;
    last = token;
  }
}

/** Whether only filler lies between the tokens. */
function isDirect(tokens: Token[], { folded }: Text): boolean {
  return tokens.every(
    (token, index) =>
      index === 0 ||
      !folded
        .slice(tokens[index - 1]?.end, token.start)
        .replace(FILLER, '')
        .trim(),
  );
}

function refuseAround(clause: Token[], index: number, text: Text): void {
  const change = clause.findIndex((token, at) => at > index && isCue(token, 'change', 'and', 'then', 'to'));
  const before = clause.slice(0, index).filter(isRefusable);
  const after = clause.slice(index + 1, change < 0 ? undefined : change).filter(isRefusable);
  const word = text.folded.slice(clause[index]?.start, clause[index]?.end);
  const prefix = /^(?:取消|去掉|删)/.test(word)
    ? before.length === 0
    : text.language === 'en' && !/(?:ed|off)$/.test(word);
  for (const token of prefix ? after : before) token.negated = true;
}

function refuseReplaced(clause: Token[], index: number, text: Text): void {
  const values = (tokens: Token[]): Token[] =>
    tokens.filter(({ kind }) => kind !== 'cue' && kind !== 'noise');
  const pivot =
    text.language === 'zh' ? index : clause.findIndex((token, at) => at > index && isCue(token, 'to'));
  if (pivot < 0) return;
  const old = values(clause.slice(text.language === 'zh' ? 0 : index, pivot));
  const fresh = values(clause.slice(pivot + 1));
  const asRoute =
    text.language === 'en' && !/^(?:change|switch|move|resch)/.test(text.folded.slice(clause[index]?.start));
  if (asRoute) return;
  for (const token of old) {
    if (fresh.some(({ kind }) => kind === token.kind)) token.negated = true;
  }
}
