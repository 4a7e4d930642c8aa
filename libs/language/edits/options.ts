import { Money, TRIP_LIMITS, type DayPart, type Preference, type Weights } from '#travel';
import { TOO_MANY } from '../brief/questions.js';
import { isHub } from '../recognisers/places.js';
import type { Phrase } from '../sentence/phrases.js';
import {
  hasCue,
  ofKind,
  refusesCue,
  stated,
  type PartOfDay,
  type Token,
  type TokenOf,
} from '../sentence/tokens.js';
import type { Draft } from './draft.js';

const DEFAULT_CURRENCY = 'CNY';
/** The share of the weights that goes to what the traveller says matters most. */
const PRIORITY = { first: 55, others: 15 };

const DAY_PARTS: Partial<Record<PartOfDay, DayPart>> = {
  small_hours: 'red_eye',
  early: 'early_morning',
  morning: 'morning',
  afternoon: 'afternoon',
  evening: 'evening',
};

export function moneyOf({ amount, currency }: TokenOf<'amount'>, usual = DEFAULT_CURRENCY): Money | null {
  return Money.parse(String(amount), currency ?? usual);
}

/** The liking or dislike that a token could stand for. */
export function preferenceIn(token: Token): Preference | null {
  const stance = token.negated ? 'avoid' : 'prefer';
  if (token.kind === 'liking') return { topic: token.topic, value: token.value, stance };
  if (token.kind === 'mode') return { topic: 'mode', value: token.mode, stance };
  const part = token.kind === 'part' && DAY_PARTS[token.part];
  if (part) return { topic: 'time', value: part, stance };
  const hub = token.kind === 'place' && token.places[0];
  return hub && isHub(hub) ? { topic: 'station', value: hub.name.zh, stance } : null;
}

/** Everything that is not the route: who goes, what it may cost, what the room is like, what matters. */
export function editOptions(draft: Draft, phrases: Phrase[]): void {
  editParty(draft);
  editLodging(draft);
  editWeights(draft, phrases);
  phrases.forEach((phrase, index) => {
    editMoney(draft, phrase, phrases[index - 1]);
    editLeanings(draft, phrase);
  });
}

function editParty(draft: Draft): void {
  const { brief, sentence } = draft;
  const counts = stated(sentence.tokens, 'people').map((token) => draft.use(token).count);
  const count = counts.length > 0 ? Math.max(1, ...counts) : brief.travellers;
  if (count > TRIP_LIMITS.travellers) {
    draft.doubtThat(TOO_MANY.travellers);
    return;
  }
  brief.travellers = count;
  if (brief.companions.length >= count) brief.companions = [];
}

function editLodging(draft: Draft): void {
  const { lodging, openStay, legs } = draft.brief;
  const { tokens } = draft.sentence;
  const another =
    hasCue(tokens, 'another', 'cheaper', 'nearer', 'better') ||
    /这[家个间]|\b(?:this|that)\b/.test(draft.sentence.text.folded);
  const refusal = draft.sentence.clauses.some(
    (clause) =>
      refusesCue(clause.tokens, 'hotel') &&
      !clause.tokens.some(({ kind }) => ['amount', 'stars', 'distance', 'venue', 'wish'].includes(kind)),
  );
  if (hasCue(tokens, 'own_lodging') || (refusal && !another))
    lodging.wanted = openStay !== null && legs.length === 0;
  else if (hasCue(tokens, 'hotel', 'check_in')) lodging.wanted = true;
  for (const token of stated(tokens, 'room')) lodging.room = draft.use(token).room;
  for (const token of stated(tokens, 'stars')) lodging.minStars = draft.use(token).stars;
  for (const token of ofKind(tokens, 'distance')) lodging.withinKm = draft.use(token).km;
}

function editWeights(draft: Draft, phrases: Phrase[]): void {
  const { tokens } = draft.sentence;
  const factors = stated(tokens, 'priority').map((token) => draft.use(token).factor);
  // 太贵了, said of no ticket or room in particular.
  const ofAll =
    phrases.every(({ topic }) => !topic) && tokens.every(({ kind }) => kind === 'cue' || kind === 'noise');
  if (ofAll && hasCue(tokens, 'cheaper')) factors.push('price');
  if (factors.length === 0) return;
  const weigh = (factor: keyof Weights): number =>
    factors.includes(factor) ? PRIORITY.first : PRIORITY.others;
  draft.brief.weights = {
    time: weigh('time'),
    price: weigh('price'),
    preference: weigh('preference'),
    comfort: weigh('comfort'),
  };
}

function editMoney(draft: Draft, { tokens, topic, clause }: Phrase, previous: Phrase | undefined): void {
  const { brief, sentence } = draft;
  const words = sentence.text.folded.slice(clause.start, clause.end);
  const whole = /总|[一合]共|total|all[- ]in|altogether|overall|whole trip/.test(words);
  const ofRoom =
    topic === 'hotel' || (topic === null && !hasCue(tokens, 'budget') && previous?.topic === 'hotel');
  const nightly = hasCue(tokens, 'per_night') || (ofRoom && !whole);
  const limited = hasCue(clause.tokens, 'budget', 'at_most', 'per_night', 'per_person');
  for (const token of ofKind(tokens, 'amount')) {
    if (token.negated) draft.use(token);
    const corrects = brief.budget !== null && (hasCue(tokens, 'change') || sentence.tokens.length === 1);
    const money = moneyOf(token, brief.budget?.currency);
    if (token.negated || !money || money.minor <= 0 || !(limited || token.currency || corrects)) continue;
    draft.use(token);
    if (nightly) brief.lodging.maxNightly = money;
    else brief.budget = hasCue(tokens, 'per_person') ? money.times(brief.travellers) : money;
  }
}

function editLeanings(draft: Draft, { tokens }: Phrase): void {
  const { brief } = draft;
  for (const token of tokens) {
    const soft =
      token.kind === 'liking' || token.negated === true || hasCue(tokens, 'rather') || token.kind === 'place';
    const leaning = soft && !draft.hasUsed(token) ? preferenceIn(token) : null;
    if (!leaning) continue;
    draft.use(token);
    const exclusive = leaning.topic === 'seat' || leaning.topic === 'mode';
    const others = brief.leanings.filter(
      ({ topic, value }) => topic !== leaning.topic || (!exclusive && value !== leaning.value),
    );
    brief.leanings = [...others, leaning].slice(-30);
  }
}
