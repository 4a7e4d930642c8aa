import { isHub } from './recognisers/places.js';
import { weighsModes } from './sentence/inquiries.js';
import type { Sentence } from './sentence/sentence.js';
import { hasCue, ofKind, refusesCue, stated, type Cue } from './sentence/tokens.js';
import { SIGNS } from './signs.js';

export type Intent = 'plan' | 'manage' | 'book' | 'policy' | 'preference' | 'weather' | 'other';

interface Verdict {
  intent: Intent;
  confident: boolean;
}

/** What a message holds, for the rules below to weigh. */
interface Evidence {
  shows: (...signs: (keyof typeof SIGNS)[]) => boolean;
  dated: boolean;
  /** It names a known place. */
  placed: boolean;
  /** It goes to or from one. */
  routed: boolean;
  /** It is routed and dated. */
  journey: boolean;
  toUnknown: boolean;
  rides: boolean;
  lodges: boolean;
  /** Nothing in it went unread. */
  read: boolean;
}

function evidenceIn({ tokens, text, clauses }: Sentence): Evidence {
  const shows = (...signs: (keyof typeof SIGNS)[]): boolean =>
    signs.some((sign) => SIGNS[sign].test(text.folded));
  const places = stated(tokens, 'place');
  const known = places.filter((place) => place.places.length > 0);
  const dated = stated(tokens, 'date').length > 0;
  const routed =
    known.some(({ role }) => role === 'to' || role === 'from') ||
    (known.length > 0 && dated && hasCue(tokens, 'depart', 'arrive', 'back'));
  return {
    shows,
    dated,
    routed,
    journey: routed && dated,
    placed: known.length > 0,
    toUnknown: places.some((place) => place.role === 'to' && place.places.length === 0),
    rides: tokens.some(({ kind }) => kind === 'mode' || kind === 'class' || kind === 'service'),
    lodges:
      shows('lodging') ||
      (known.length > 0 && tokens.some(({ kind }) => kind === 'stars' || kind === 'room')),
    read: clauses.every(({ leftovers }) => leftovers.length === 0),
  };
}

/** The most particular request that the words show; failing any, a trip to plan or other talk. */
export function intentOf(sentence: Sentence): Verdict {
  const evidence = evidenceIn(sentence);
  const { shows, journey, routed, rides, lodges } = evidence;
  if (
    shows('offTopic') &&
    !journey &&
    !lodges &&
    !(rides && (routed || shows('travel'))) &&
    !/天气|weather/.test(sentence.text.folded)
  ) {
    return { intent: 'other', confident: !rides && !shows('travel', 'policy') };
  }
  const intent = particularIntent(sentence, evidence);
  if (!intent && shows('chore') && !rides && !lodges && !shows('travel') && !isChoreAside(sentence))
    return { intent: 'other', confident: !journey };
  return intent ? { intent, confident: true } : planOrOther(sentence, evidence);
}

/** 明天去上海，记得提醒我: the journey comes first, and the chore after it. */
function isChoreAside({ tokens, text }: Sentence): boolean {
  const chore = text.folded.search(SIGNS.chore);
  const sent = /[寄送]/.test(text.folded.slice(0, chore));
  return !sent && stated(tokens, 'place').some(({ role, start }) => role === 'to' && start < chore);
}

function particularIntent(sentence: Sentence, evidence: Evidence): Intent | null {
  const { tokens, text, clauses } = sentence;
  const { shows, journey, dated, routed, rides, lodges } = evidence;
  const asks = shows('question');
  if (
    (hasCue(tokens, 'request') || refusesCue(tokens, 'request')) &&
    !/批了|状态|撤|status|withdraw|approved\?|file|submit|apply/.test(text.folded)
  )
    return 'plan';
  if (
    (ofKind(tokens, 'why_not').length > 0 || ofKind(tokens, 'waiver').length > 0 || weighsModes(sentence)) &&
    !shows('request', 'policy')
  )
    return 'plan';
  if (
    shows('request', 'elsewhere') &&
    !/(?:需要|要不要|一定|必须).{0,8}申请吗|do i (?:need|have to)/.test(text.folded)
  )
    return 'manage';
  if (shows('policy') && !(journey && shows('seeking') && !asks)) return 'policy';
  if (shows('permission') && !dated) return 'policy';
  if (shows('missed', 'rebook', 'cancel', 'choose', 'confirm', 'bookings') || (shows('longer') && !journey))
    return 'book';
  if (shows('trips') || (shows('conflicts') && (shows('travel') || dated))) return 'manage';
  if (isLasting(sentence, evidence)) return 'preference';
  const forecast = clauses
    .map(({ start, end }) => text.folded.slice(start, end + 1))
    .find((words) => SIGNS.weather.test(words));
  return forecast &&
    (SIGNS.question.test(forecast) ||
      !((routed && rides) || lodges || (journey && hasCue(tokens, 'meeting', 'back'))))
    ? 'weather'
    : null;
}

function isLasting({ tokens, text }: Sentence, { shows, dated, placed, routed, rides }: Evidence): boolean {
  if ((dated && placed) || ofKind(tokens, 'priority').length > 0) return false;
  const standing = /以后|今后|每次|from now on|in future|future trips|going forward/.test(text.folded);
  if (
    !standing &&
    (shows('oneOff') ||
      routed ||
      (/\b(?:find|search|looking for|need an?)\b|[找查]/.test(text.folded) && !shows('preferences')))
  )
    return false;
  const hubs = ofKind(tokens, 'place').some(({ places: [first] }) => first && isHub(first));
  const likes =
    (standing && ofKind(tokens, 'wish').length > 0) ||
    rides ||
    hubs ||
    tokens.some(({ kind }) => kind === 'liking') ||
    (ofKind(tokens, 'part').length > 0 && (shows('travel') || hasCue(tokens, 'depart')));
  return shows('preferences') || (likes && (shows('lasting') || /^(?:please )?forget|^忘/.test(text.folded)));
}

const EDITING: Cue[] = [
  'back',
  'depart',
  'outbound',
  'meeting',
  'hotel',
  'budget',
  'earlier',
  'later',
  'cheaper',
  'nearer',
  'own_lodging',
  'evening_before',
];

function planOrOther({ tokens, text }: Sentence, evidence: Evidence): Verdict {
  const { shows, routed, placed, dated, rides, lodges, read, toUnknown } = evidence;
  const wantsRide = rides && (placed || dated || toUnknown || read || shows('seeking'));
  const shaped = hasCue(tokens, 'one_way', 'round_trip', 'day_trip', 'repeat', 'new_trip');
  const goes = routed && (read || dated || shows('going') || stated(tokens, 'place').length > 1);
  if (goes || wantsRide || lodges || shaped || shows('travel')) {
    return { intent: 'plan', confident: (read && !toUnknown) || (routed && (dated || rides)) };
  }
  if ((placed && hasCue(tokens, 'meeting')) || (toUnknown && dated))
    return { intent: 'plan', confident: placed && dated };
  // A fragment that is read whole, such as 改成周五回 or 下周二, edits the trip in hand.
  const edits =
    tokens.some((token) => token.kind !== 'cue' && (token.kind !== 'amount' || token.currency !== null)) ||
    hasCue(tokens, ...EDITING) ||
    refusesCue(tokens, ...EDITING);
  const inquires = /怎么|什么|几点|如何|\b(?:what|how|who|where|when|which)\b(?! about)/.test(text.folded);
  return edits && read && !inquires
    ? { intent: 'plan', confident: true }
    : { intent: 'other', confident: !edits };
}
