import { isDeepStrictEqual } from 'node:util';
import type { EventData, Wish } from '#contracts';
import { readManageRequest, understand, type Setting } from '#language';
import type { Errand } from '../errand.js';
import type { DraftEvent } from './ports.js';
import { amended, blanksOf } from './wish.js';

const AGREES =
  /^(?:好的?|嗯|可以|行|对|是的?|没问题|确[认定]|就这样|(?:帮我|直接|请)?(?:提交|撤回|登记)|吧|了|yes|yeah|yep|ok(?:ay)?|sure|confirm(?:ed)?|looks good|go ahead|do|submit|withdraw|record|it|please|[\s,，.。!！])+$/i;
const DECLINES =
  /^(?:算了|不用了?|不要了?|先?不(?:提交?|改|撤回?|登记)了?|取消|放弃|吧|no|thanks|never ?mind|forget it|cancel|discard|that|it|[\s,，.。!！])+$/i;
const ASKS_FOR_A_PLAN =
  /安排|规划|方案|查[一下查]*[^，,。]*(?:票|航班|酒店)|\b(?:plan|arrange|search|find)\b/i;
const LONGEST_PURPOSE = 200;

/** The wish that the conversation has left open: with a card, or else with a question. */
export interface Open {
  wish: Wish;
  shown: EventData<'draft.shown'> | null;
}

export type FollowUp =
  | { kind: 'agrees' | 'declines' }
  | { kind: 'amends'; wish: Wish }
  /** It answers "which request?" */
  | { kind: 'picks' };

export function settingOf({ now, desk }: Errand): Setting {
  return { now, baseCity: desk.traveller.baseCity };
}

/** `events` are newest first. A late click on an old card closes no other. */
export function openIn(events: DraftEvent[]): Open | null {
  const index = events.findIndex(({ type }) => type !== 'draft.settled');
  const last = events[index];
  if (!last || last.type === 'draft.settled') return null;
  const shown = last.type === 'draft.shown' ? last.data : null;
  const closed = events
    .slice(0, index)
    .some((event) => event.type === 'draft.settled' && event.data.id === (shown?.id ?? null));
  return closed ? null : { wish: last.data.wish, shown };
}

/** How a message carries on with the open wish; null when it is about something else. */
export function followUpOf({ wish, shown }: Open, text: string, setting: Setting): FollowUp | null {
  if (DECLINES.test(text)) return { kind: 'declines' };
  if (AGREES.test(text)) return { kind: 'agrees' };
  const { intent, confident } = understand(text, setting.now);
  const read = readManageRequest(text, setting);
  if (confident && intent === 'manage') {
    const city = read.action === 'change' ? read.which.city : undefined;
    const aboutDraft = city === null || wish.details.destinations.some(({ id }) => id === city?.id);
    if (!aboutDraft || wish.action === 'withdraw') return null;
  }
  if (
    confident &&
    ['policy', 'preference', 'weather'].includes(intent) &&
    !('details' in read && read.details.costCentre)
  ) {
    return null;
  }
  if (wish.requestIds.length > 1)
    return /\d/.test(text) || intent === 'plan' || pointsAt(text, setting) ? { kind: 'picks' } : null;
  if (wish.action === 'withdraw') return null;

  const blanks = blanksOf(wish);
  const next = amended(wish, text, setting);
  const plans = intent === 'plan' && ASKS_FOR_A_PLAN.test(text);
  const wholeTrip = read.action === 'file' && read.details.destinations.length > 0 && read.details.startDate;
  if (plans || (shown && wholeTrip)) return null;
  // Asked only why, the whole answer is the purpose, whatever cities or days it names.
  if (blanks.join() === 'purpose' && read.action !== 'change' && !/[?？]$/.test(text)) {
    const onlyJourney = !next.details.purpose && !isDeepStrictEqual(next, wish);
    const labelled = /^(?:事由|目的|原因|理由|purpose|reason)|[,，;；]/i.test(text) && next.details.purpose;
    if (onlyJourney || labelled) return { kind: 'amends', wish: next };
    const purpose = text.trim().slice(0, LONGEST_PURPOSE);
    return { kind: 'amends', wish: { ...wish, details: { ...wish.details, purpose } } };
  }
  return isDeepStrictEqual(next, wish) ? null : { kind: 'amends', wish: next };
}

function pointsAt(text: string, setting: Setting): boolean {
  const read = readManageRequest(text, setting, 'status');
  return 'which' in read && (read.which.city ?? read.which.from) !== null;
}
