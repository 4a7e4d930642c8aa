import { isSpot } from '../recognisers/places.js';
import { adjacent } from './roles.js';
import type { Clause, Sentence } from './sentence.js';
import type { Text } from './text.js';
import { hasCue, isCue, isTime, ofKind, stated, type Kind, type Token } from './tokens.js';

export type Topic = 'go' | 'back' | 'meeting' | 'hotel';

/** The tokens that speak of one event. `topic` is null when no word says which. */
export interface Phrase {
  topic: Topic | null;
  tokens: Token[];
  clause: Clause;
}

/** Cuts clauses that hold several events, and gives a stray day or place to the event beside it. */
export function phrasesOf({ clauses, text }: Sentence): Phrase[] {
  const phrases = clauses.flatMap((clause) => split(clause, text));
  phrases.forEach((phrase, index) => {
    if (phrase.topic === null) lend(phrase, phrases[index - 1], phrases[index + 1]);
  });
  return phrases.filter(({ tokens }) => tokens.length > 0);
}

function topicOf(token: Token): Topic | null {
  if (token.kind === 'venue') return token.use === 'meeting' ? 'meeting' : 'hotel';
  if (token.kind === 'place') {
    if (token.role === 'near') return 'hotel';
    return !token.negated && (token.role === 'from' || token.role === 'to') ? 'go' : null;
  }
  if (isCue(token, 'depart', 'arrive', 'outbound')) return 'go';
  if (isCue(token, 'back')) return 'back';
  if (isCue(token, 'meeting')) return 'meeting';
  if (isCue(token, 'hotel', 'check_in', 'check_out') || token.kind === 'room' || token.kind === 'stars')
    return 'hotel';
  return null;
}

function split(clause: Clause, text: Text): Phrase[] {
  let current: Phrase = { topic: null, tokens: [], clause };
  const phrases = [current];
  let afterHead = 0;
  clause.tokens.forEach((token, index) => {
    // 周二去 names no place, and still speaks of going.
    const bareGo =
      isCue(token, 'to') &&
      text.folded[token.start] === '去' &&
      clause.tokens[index + 1]?.kind !== 'place' &&
      clause.tokens[index + 1]?.kind !== 'venue';
    const topic = bareGo && current.topic === null ? 'go' : topicOf(token);
    // "Shanghai Tuesday back Thursday" has gone somewhere before it comes back.
    if (
      topic === 'back' &&
      current.topic === null &&
      text.language === 'en' &&
      stated(current.tokens, 'place').length > 0
    )
      current.topic = 'go';
    if (topic && current.topic && beginsAnother(current, token, topic, text)) {
      const tail = current.tokens.slice(afterHead);
      const cut = afterHead + cutIn(tail, token, text);
      current = { topic, tokens: current.tokens.splice(cut), clause };
      phrases.push(current);
    }
    current.tokens.push(token);
    if (!topic) return;
    if (current.topic === null || topic === 'back') current.topic = topic;
    afterHead = current.tokens.length;
  });
  for (const phrase of phrases) {
    const spot = stated(phrase.tokens, 'place').some(
      ({ role, places }) => role === 'in' && places[0] && isSpot(places[0]),
    );
    if (spot) phrase.topic ??= 'meeting';
  }
  return phrases;
}

function beginsAnother({ topic: current, tokens }: Phrase, head: Token, topic: Topic, text: Text): boolean {
  const roles = stated(tokens, 'place').map(({ role }) => role);
  const timed = tokens.some(isTime);
  if (topic === 'go' && (current === 'go' || current === 'back')) {
    if (head.kind === 'place')
      return (
        roles.includes(head.role) ||
        (current === 'back' &&
          hasCue(tokens.slice(tokens.findIndex((token) => isCue(token, 'back'))), 'then', 'and'))
      );
    if (isCue(head, 'outbound')) return current === 'back';
    const leaves = hasCue(tokens, 'depart') || (isCue(head, 'arrive') && roles.includes('to'));
    return (
      timed &&
      (isCue(head, 'arrive') ? leaves : hasCue(tokens, 'arrive') || ofKind(tokens, 'date').length > 1)
    );
  }
  // "leave before 10 on the return"
  if (
    topic === 'back' &&
    current === 'go' &&
    !roles.includes('to') &&
    /\b(?:on|for) (?:the|my) $/.test(text.folded.slice(Math.max(0, head.start - 8), head.start))
  )
    return false;
  if (topic === 'back' && current === 'go') {
    // 从上海回北京 and "from Shanghai back to Beijing" are one journey.
    const last = tokens.findLast((token) => token.kind !== 'mode' && !isCue(token, 'to'));
    const homeward =
      text.language === 'zh' || /^(?:back|home)\b(?! on)/.test(text.folded.slice(head.start, head.start + 8));
    return !(last?.kind === 'place' && last.role === 'from' && !roles.includes('to') && homeward);
  }
  if (topic !== current) return true;
  if (topic === 'hotel')
    return isCue(head, 'check_out') && (hasCue(tokens, 'check_in') || ofKind(tokens, 'date').length > 1);
  if (topic !== 'meeting') return false;
  const again = tokens.findLastIndex((token) => topicOf(token) === 'meeting');
  const complete = head.kind === 'venue' ? ofKind(tokens, 'venue').length > 0 : hasCue(tokens, 'meeting');
  return complete && tokens.slice(again).some((token) => isTime(token) || isCue(token, 'and', 'then'));
}

/** Chinese says when and how before the verb; English says them after it. */
function cutIn(tail: Token[], head: Token, text: Text): number {
  const orEnd = (index: number): number => (index < 0 ? tail.length : index);
  if (text.language === 'zh') {
    const leadsIn = (token: Token): boolean =>
      isTime(token) ||
      isCue(token, 'then', 'not', 'change', 'from', 'to', 'in') ||
      (token.kind === 'mode' && text.folded[token.start - 1] !== '的' && topicOf(head) !== 'hotel') ||
      (token.kind === 'place' && !token.negated);
    return orEnd(tail.findIndex(leadsIn));
  }
  const joint = tail.findLastIndex(
    (token, index) => isCue(token, 'and', 'then') && !isCue(tail[index - 1], 'and', 'then'),
  );
  if (joint >= 0) return joint;
  // "a 10am meeting", "a Thursday return", "fly back"
  let cut = tail.length;
  while (cut > 0 && adjacent(tail[cut - 1], tail[cut] ?? head, text) && isTime(tail[cut - 1])) cut -= 1;
  const first = tail[cut];
  if (first && /\b(?:an?|my|the|our) $/.test(text.folded.slice(Math.max(0, first.start - 5), first.start)))
    return cut;
  const last = tail.at(-1);
  return last && (last.kind === 'mode' || isCue(last, 'not', 'from', 'to')) && adjacent(last, head, text)
    ? tail.length - 1
    : tail.length;
}

/** Talk in passing, or a wish such as 早上别太赶, whose days and hours need not be the trip's. */
export function isAside({ leftovers, tokens }: Clause): boolean {
  return leftovers.length > 0 || tokens.some(({ kind }) => kind === 'wish');
}

const LENT: Kind[][] = [['date'], ['clock', 'part'], ['place']];

function lend(phrase: Phrase, previous: Phrase | undefined, next: Phrase | undefined): void {
  if (hasCue(phrase.tokens, 'change') || isAside(phrase.clause)) return;
  const ranged = ofKind(phrase.tokens, 'clock').some(({ until }) => until);
  const neighbours =
    ranged && next?.topic === 'meeting' && previous?.topic !== 'meeting' ? [next] : [previous, next];
  const kinds = LENT.filter((group) =>
    phrase.tokens.some((token) => group.includes(token.kind) && !token.negated),
  ).flat();
  if (kinds.length === 0) return;
  const taker = neighbours.find(
    (other) => other?.topic && !other.tokens.some((token) => kinds.includes(token.kind) || token.negated),
  );
  if (!taker) return;
  const lent = phrase.tokens.filter(
    (token) => kinds.includes(token.kind) || isCue(token, 'before', 'after', 'until'),
  );
  taker.tokens.push(...lent);
  phrase.tokens = phrase.tokens.filter((token) => !lent.includes(token));
}
