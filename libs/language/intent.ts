import type { Sentence } from './sentence/sentence.js';
import { hasCue, ofKind, refusesCue, stated } from './sentence/tokens.js';
import { SIGNS } from './signs.js';

export type Intent = 'plan' | 'manage' | 'book' | 'policy' | 'preference' | 'weather' | 'other';

interface Verdict {
  intent: Intent;
  confident: boolean;
}

/** The most particular request that the words show; failing any, a trip to plan. */
export function intentOf(sentence: Sentence): Verdict {
  const { tokens, text } = sentence;
  const shows = (...signs: (keyof typeof SIGNS)[]): boolean =>
    signs.some((sign) => SIGNS[sign].test(text.folded));
  const places = stated(tokens, 'place').filter(({ places: known }) => known.length > 0);
  const routed = stated(tokens, 'place').some(
    ({ role, places: known }) => (role === 'to' || role === 'from') && known.length > 0,
  );
  const dated = stated(tokens, 'date').length > 0;
  const rides = tokens.some(({ kind }) => kind === 'mode' || kind === 'class' || kind === 'service');
  const lodges =
    hasCue(tokens, 'hotel', 'check_in') &&
    /酒店|宾馆|旅[馆店]|住宿|民宿|入住|房|住的地方|住.晚|[hm]otel|accommodation|lodging|(?:book|reserve|need|find|get)\b.{0,20}\brooms?|to stay/.test(
      text.folded,
    );
  const journey = routed && dated;
  const sure = (intent: Intent): Verdict => ({ intent, confident: true });

  if (hasCue(tokens, 'request') || refusesCue(tokens, 'request')) {
    if (!/批了|状态|撤|status|withdraw|approved\?/.test(text.folded)) return sure('plan');
  }
  if (ofKind(tokens, 'why_not').length > 0 && !shows('request', 'policy')) return sure('plan');
  if (shows('request', 'elsewhere') && !/(?:需要|要不要|怎么|如何).{0,8}申请|do i need/.test(text.folded))
    return sure('manage');
  if (
    shows('policy') &&
    !(
      journey &&
      /[订定]|安排|规划|\b(?:book|plan|find)\b/.test(text.folded) &&
      !/[吗?]|多少/.test(text.folded)
    )
  )
    return sure('policy');
  if (shows('missed', 'rebook', 'cancel', 'choose', 'confirm', 'bookings')) return sure('book');
  if (shows('longer') && !journey) return sure('book');
  if (shows('trips') || (shows('conflicts') && (shows('travel') || dated))) return sure('manage');

  const likes =
    tokens.some(({ kind }) => kind === 'liking' || kind === 'part') ||
    rides ||
    places.some(({ places: [first] }) => first?.kind !== 'city');
  const priority = ofKind(tokens, 'priority').length > 0;
  const oneOff = shows('oneOff') && !/以后|今后|from now on|always/.test(text.folded);
  const seeks =
    /\b(?:find|search|looking for|need an?)\b/.test(text.folded) ||
    (routed && places.some(({ places: [first] }) => first?.kind === 'city'));
  if (
    !journey &&
    !oneOff &&
    !priority &&
    (shows('preferences') ||
      (likes && !seeks && (shows('lasting') || /^(?:please )?forget|^忘/.test(text.folded))))
  )
    return sure('preference');
  if (shows('weather') && !(routed && (rides || lodges))) return sure('weather');

  if (shows('offTopic') && !journey && !(routed && rides) && !lodges)
    return { intent: 'other', confident: !rides };
  const unknown = stated(tokens, 'place').some(
    ({ role, places: known }) => role === 'to' && known.length === 0,
  );
  const read = sentence.clauses.every(({ leftovers }) => leftovers.length === 0);
  if (
    routed ||
    rides ||
    lodges ||
    shows('travel') ||
    hasCue(tokens, 'one_way', 'round_trip', 'day_trip', 'repeat', 'new_trip')
  ) {
    return { intent: 'plan', confident: (read && !unknown) || (routed && (dated || rides)) };
  }
  if (places.length > 0 && hasCue(tokens, 'meeting')) return { intent: 'plan', confident: dated };
  // A fragment that is read whole, such as 改成周五回 or 下周二, edits the trip in hand.
  const edits =
    tokens.some((token) => token.kind !== 'cue') ||
    hasCue(
      tokens,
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
    ) ||
    refusesCue(tokens, 'hotel', 'meeting', 'back', 'budget', 'evening_before');
  if ((edits && read) || (unknown && dated)) return { intent: 'plan', confident: read && !unknown };
  return { intent: 'other', confident: !edits };
}
