import { isDeepStrictEqual } from 'node:util';
import type { EventData, Wish } from '#contracts';
import { readManageRequest, understand, type Setting } from '#language';
import type { City } from '#travel';
import type { Errand } from '../errand.js';
import type { DraftEvent } from './ports.js';
import { amended, blanksOf } from './wish.js';

const AGREES =
  /^(?:好的?|嗯|可以|行|对|是的?|没问题|确[认定]|就这样|(?:帮我|直接|请)?(?:提交(?:审批)?|撤回|登记)|吧|了|yes|yeah|yep|ok(?:ay)?|sure|confirm(?:ed)?|looks good|go ahead|do|submit|withdraw|record|it|please|[\s,，.。!！])+$/i;
const DECLINES =
  /^(?:算了|不用了?|不要了?|先?不(?:提交?|改|撤回?|登记)了?|取消|放弃|吧|no|thanks|never ?mind|forget it|cancel|discard|that|it|[\s,，.。!！])+$/i;
const ASKS_FOR_A_PLAN =
  /安排|规划|方案|查[一下查]*[^，,。]*(?:票|航班|酒店)|\b(?:plan|arrange|search|find)\b/i;
const NAMES_PURPOSE = /事由|目的(?!地)|原因|理由|purpose|reason/i;
const NOT_A_PURPOSE =
  /[?？]\s*$|^(?:谢谢|多谢|你好|等一?下|稍等|不知道|thank you|hi|hello|wait|not sure)[\s.。!！]*$/i;

const SUBMITS_A_PLAN =
  /^[^，,]*方案[^，,]{0,4}(?:提交|报批|送审|[送去]审批)|^(?:请|帮我|就|那就?)*提交(?:[^，,]{0,8}方案|审批[吧。！!]*$)|^(?:please )?(?:submit|send) (?:(?:it|this|that)(?: to my \w+)? for approval|.{0,24}\b(?:plan|option|proposal)\b\b.*\bapproval\b)|^(?:please )?submit .{0,24}\b(?:plan|option|proposal)\b/i;
const SENDS_IT_UP =
  /^(?:请|帮我|就|那就?|把它|把这个)*(?:[发交报送]|提交)给?我?的?(?:领导|老板|经理|主管|上级|审批人)(?:审批?|批准?|看看)?[吧。！!]*$|^(?:please )?(?:submit(?: (?:it|this|that))?|(?:send|submit) (?:it|this|that) to my (?:manager|boss|approver)|(?:get|have) (?:it|this) approved)[.! ]*$/i;
const HOLDS_BACK = /[别不没吗?？]|了[。\s]*$/;

export function submitsPlan(text: string): boolean {
  return (SUBMITS_A_PLAN.test(text) || SENDS_IT_UP.test(text)) && !HOLDS_BACK.test(text);
}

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

/** A message that is plainly a new matter, for this agent or for another. */
function leaves({ wish, shown }: Open, text: string, setting: Setting): boolean {
  const { intent, confident } = understand(text, setting.now);
  const read = readManageRequest(text, setting);
  const { destinations } = wish.details;
  const isDrafted = (city: City | null | undefined): boolean =>
    destinations.some(({ id }) => id === city?.id);
  if (confident && intent === 'manage') {
    const amends = read.action === 'change' && (read.which.city === null || isDrafted(read.which.city));
    return !amends || wish.action === 'withdraw';
  }
  if (intent === 'plan' && ASKS_FOR_A_PLAN.test(text)) return true;
  if (confident && ['policy', 'preference', 'weather'].includes(intent)) return true;
  if (read.action !== 'file' || !read.details.startDate || wish.requestIds.length > 1) return false;
  const [city] = read.details.destinations;
  return city !== undefined && (shown !== null || (destinations.length > 0 && !isDrafted(city)));
}

function pointsAtOne(text: string, setting: Setting): boolean {
  const read = readManageRequest(text, setting, 'status');
  return /\d/.test(text) || ('which' in read && (read.which.city ?? read.which.from) !== null);
}

/** Asked why, whatever says nothing else is the answer: the whole message, or else its last clause. */
function withPurpose(wish: Wish, text: string, setting: Setting): Wish {
  const next = amended(wish, text, setting);
  if (NOT_A_PURPOSE.test(text)) return next;
  const saysOnlyWhy = (words: string): boolean =>
    isDeepStrictEqual({ ...amended(wish, words, setting).details, purpose: null }, wish.details);
  const named = next.details.purpose !== null && (NAMES_PURPOSE.test(text) || !saysOnlyWhy(text));
  if (named) return next;
  const clauses = text.split(/[,，;；]/).map((clause) => clause.trim());
  const whole = blanksOf(wish).length === 1 ? [text.trim()] : [];
  const last = clauses.length > 1 ? clauses.slice(-1) : [];
  const purpose = [...whole, ...last].find((words) => words !== '' && saysOnlyWhy(words));
  return purpose ? { ...next, details: { ...next.details, purpose } } : next;
}

/** How a message carries on with the open wish; null when it is about something else. */
export function followUpOf(open: Open, text: string, setting: Setting): FollowUp | null {
  const { wish } = open;
  if (DECLINES.test(text)) return { kind: 'declines' };
  if (AGREES.test(text)) return { kind: 'agrees' };
  if (leaves(open, text, setting)) return null;
  if (wish.requestIds.length > 1) return pointsAtOne(text, setting) ? { kind: 'picks' } : null;
  if (wish.action === 'withdraw') return null;
  const next = (blanksOf(wish).includes('purpose') ? withPurpose : amended)(wish, text, setting);
  return isDeepStrictEqual(next, wish) ? null : { kind: 'amends', wish: next };
}
