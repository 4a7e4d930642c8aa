import type { BriefLeg, City, Slot } from '#travel';
import { destinations, outwardLegs, sameCity } from '../brief/route.js';
import type { Phrase } from '../sentence/phrases.js';
import { hasCue, ofKind, refusesCue, stated, type Cue } from '../sentence/tokens.js';
import type { Draft } from './draft.js';

/** What a message wants that takes the last plan, earlier trips or the directory to answer. */
export type Ask =
  | { kind: 'look_up'; of: 'transport' | 'hotels' }
  /** `subject` is a service number or a hotel's name, as typed. */
  | { kind: 'why_not'; subject: string }
  | { kind: 'compare_modes' }
  | { kind: 'keep'; slot: Slot }
  | { kind: 'other_leg'; slot: Slot; want: 'earlier' | 'later' | 'cheaper' | 'another' }
  | { kind: 'other_hotel'; slot: Slot; want: 'nearer' | 'cheaper' | 'better' | 'another' }
  | { kind: 'repeat'; city: City | null }
  | { kind: 'companions'; names: string[] };

const LEG_WANTS = ['earlier', 'later', 'cheaper', 'another'] as const satisfies Cue[];
const HOTEL_WANTS = ['nearer', 'cheaper', 'better', 'another'] as const satisfies Cue[];

/** `planned` says whether there can be a last plan to keep or change parts of. */
export function asksIn(draft: Draft, phrases: Phrase[], planned: boolean): Ask[] {
  const { brief, sentence } = draft;
  const { tokens } = sentence;
  const asks = ofKind(tokens, 'why_not').map((token): Ask => ({
    kind: 'why_not',
    subject: draft.use(token).subject,
  }));
  const names = ofKind(tokens, 'names').flatMap((token) => draft.use(token).names);
  if (names.length > 0) asks.push({ kind: 'companions', names });
  if (hasCue(tokens, 'repeat')) return [...asks, { kind: 'repeat', city: destinations(brief)[0] ?? null }];
  const changes = planned
    ? phrases.flatMap((phrase, index) =>
        changesIn(draft, phrase, phrases[index - 1], draft.spoken.get(phrase)),
      )
    : [];
  asks.push(
    ...changes.filter(
      ({ slot }, index) =>
        changes.findIndex((other) => other.slot.kind === slot.kind && other.slot.index === slot.index) ===
        index,
    ),
  );
  const of = changes.length === 0 && lookUpIn(draft, phrases);
  return of ? [...asks, { kind: 'look_up', of }] : asks;
}

function changesIn(
  draft: Draft,
  phrase: Phrase,
  previous: Phrase | undefined,
  leg: BriefLeg | undefined,
): Extract<Ask, { slot: Slot }>[] {
  const { brief, sentence } = draft;
  const { tokens } = phrase;
  const topic = phrase.topic ?? (stated(tokens, 'mode').length > 0 ? 'go' : previous?.topic);
  const swaps = /^换|换[个家]?(?:酒店|宾馆)|\b(?:change|switch|swap) (?:the |my )?hotels?\b/.test(
    sentence.text.folded.slice(phrase.clause.start, phrase.clause.end).trim(),
  );
  if (topic === 'hotel' || (!topic && hasCue(tokens, 'nearer'))) {
    const city = stated(tokens, 'place')[0]?.places[0]?.city;
    const slot: Slot = {
      kind: 'stay',
      index: Math.max(
        0,
        outwardLegs(brief).findIndex(({ to }) => sameCity(to, city)),
      ),
    };
    const nearVenue =
      hasCue(tokens, 'near') &&
      !tokens.some(({ kind }) => kind === 'venue' || kind === 'place' || kind === 'distance');
    const specific = tokens.some(({ kind }) => kind !== 'cue');
    const refusal = refusesCue(tokens, 'hotel') && brief.lodging.wanted && !specific;
    const want = nearVenue
      ? 'nearer'
      : (HOTEL_WANTS.find((cue) => hasCue(tokens, cue)) ??
        ((swaps && !specific) || refusal ? 'another' : null));
    if (want && !(want === 'another' && specific && !city)) return [{ kind: 'other_hotel', slot, want }];
    return hasCue(tokens, 'keep') ? [{ kind: 'keep', slot }] : [];
  }
  if (topic === 'meeting' || brief.legs.length === 0) return [];
  const index = brief.legs.findIndex((one) => one === (leg ?? (phrase.topic ? undefined : draft.leg)));
  const slot: Slot = { kind: 'leg', index: Math.max(0, index) };
  const want = LEG_WANTS.find(
    (cue) => hasCue(tokens, cue) && (topic !== undefined || cue === 'earlier' || cue === 'later'),
  );
  if (want) return [{ kind: 'other_leg', slot, want }];
  return topic && hasCue(tokens, 'keep') && stated(tokens, 'date').length === 0
    ? [{ kind: 'keep', slot }]
    : [];
}

/** A question about one journey's services, or one city's hotels, with no trip to plan around it. */
function lookUpIn({ sentence }: Draft, phrases: Phrase[]): 'transport' | 'hotels' | null {
  const { tokens, text } = sentence;
  const topics = new Set(phrases.map(({ topic }) => topic));
  const plans =
    /规划|安排|方案|行程|\b(?:plan|arrange|itinerary)\b/.test(text.folded) ||
    hasCue(tokens, 'round_trip', 'day_trip', 'change');
  if (plans || topics.has('meeting') || (topics.has('go') && (topics.has('back') || topics.has('hotel'))))
    return null;
  const rides =
    tokens.some(({ kind }) => kind === 'mode' || kind === 'service') ||
    /票|\b(?:tickets|seats)\b/.test(text.folded);
  const bare =
    rides && /的(?:航班|高铁|火车|动车|列车|飞机)[;?]?$/.test(text.folded) && !/[订定买坐]/.test(text.folded);
  if (!hasCue(tokens, 'look_up') && !bare) return null;
  return topics.has('hotel') ? 'hotels' : rides ? 'transport' : null;
}
