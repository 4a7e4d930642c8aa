import type { City, ClockTime, LocalDate, Mode, TravelClass } from '#travel';
import { modeIn } from '../edits/rides.js';
import { numberOf } from '../recognisers/numbers.js';
import type { Calendar } from '../sentence/calendar.js';
import { wholeWords } from '../sentence/scanner.js';
import type { Sentence } from '../sentence/sentence.js';
import { isCue, ofKind, type Token } from '../sentence/tokens.js';
import { journeyIn, readIn } from '../reading.js';
import type { Setting } from '../setting.js';
import { SIGNS } from '../signs.js';
import { aroundChange, pointerIn, type Pointer } from './pointer.js';

const LABELS = {
  cheapest: wholeWords('最便宜|最省钱|最低价|cheapest|lowest'),
  fastest: wholeWords('最快|最省时|fastest|quickest'),
  preferred: wholeWords('偏好|最合我|preferred'),
  best: wholeWords('推荐|最[好优佳]|best|recommended'),
};
const POSITION = wholeWords(
  '方案 ?([一二三四1-4a-d])|第([一二三四1-4])|(?:option|proposal|plan|number|no\\.?|#) ?([1-4a-d]|one|two|three|four)|(first|second|third|fourth|[1-4](?:st|nd|rd|th))(?![- ]class)',
);

/** The booking that a message points at. Null means not said. */
export interface BookedItem extends Pointer {
  /** `ticket` is a train or a flight. */
  kind: Mode | 'ticket' | 'hotel' | null;
  direction: 'outbound' | 'return' | null;
  service: string | null;
}

export interface WantedChange {
  date: LocalDate | null;
  /** Days later, or earlier when negative. */
  shiftDays: number | null;
  departAfter: ClockTime | null;
  departBefore: ClockTime | null;
  /** "A later one", with no hour given. */
  towards: 'earlier' | 'later' | null;
  service: string | null;
  class: TravelClass | null;
  /** For a room, when the day named is the one to leave it. */
  checkOut: LocalDate | null;
}

export type BookingRequest =
  /** `position` counts from 1. With neither it nor a label, the person means the one in view. */
  | { action: 'book'; position: number | null; label: keyof typeof LABELS | null }
  /** Words of confirmation, which can only bring the confirmation card back. */
  | { action: 'confirm' }
  | { action: 'cancel' | 'missed' | 'list'; item: BookedItem }
  | {
      action: 'change';
      item: BookedItem;
      wanted: WantedChange;
      /** The one wanted instead, which no rebooking gives. */
      mode: Mode | null;
      /** The day wanted is a bare weekday. It was counted from today, and may mean a later week. */
      byWeekday: boolean;
    }
  /** `days` is null when the message gives the last day, or no length at all. */
  | { action: 'stay_longer'; days: number | null; until: LocalDate | null; city: City | null };

/** Null when the message asks nothing of a booking. */
export function readBookingRequest(text: string, setting: Setting): BookingRequest | null {
  const { sentence, calendar } = readIn(text, setting);
  const { tokens } = sentence;
  const { folded } = sentence.text;
  // 先别订, "don't cancel it": doing nothing is what was asked.
  if (
    /(?:别|不要|不用|先不|暂不)(?:[订定退付]|取消|改签|下单|确认)|\b(?:don't|do not|not to) (?:book|cancel|change|pay|confirm)/.test(
      folded,
    )
  )
    return null;
  if (SIGNS.missed.test(folded)) return { action: 'missed', item: itemIn(tokens, sentence, calendar) };
  if (SIGNS.longer.test(folded)) {
    const { city, to } = pointerIn(tokens, calendar);
    const until = /到|until|till|through|\bto\b/.test(folded) ? to : null;
    return { action: 'stay_longer', days: ofKind(tokens, 'shift')[0]?.days ?? null, until, city };
  }
  if (SIGNS.rebook.test(folded)) return changeIn(sentence, calendar);
  if (SIGNS.cancel.test(folded)) return { action: 'cancel', item: itemIn(tokens, sentence, calendar) };
  if (SIGNS.bookings.test(folded)) return { action: 'list', item: itemIn(tokens, sentence, calendar) };

  const { position, label } = optionIn(folded);
  if (SIGNS.confirm.test(folded) && !position && !label) return { action: 'confirm' };
  return SIGNS.choose.test(folded) || SIGNS.confirm.test(folded) ? { action: 'book', position, label } : null;
}

/** The option of a plan that some words name. `position` counts from 1. */
export function optionIn(words: string): { position: number | null; label: keyof typeof LABELS | null } {
  const folded = words.toLowerCase();
  const groups: (string | undefined)[] = POSITION.exec(folded)?.slice(1) ?? [];
  const place = groups.find(Boolean);
  const position = place ? (/^[a-d]$/.test(place) ? 'abcd'.indexOf(place) + 1 : numberOf(place)) : null;
  const label =
    (Object.keys(LABELS) as (keyof typeof LABELS)[]).find((name) => LABELS[name].test(folded)) ?? null;
  return { position, label };
}

function itemIn(said: Token[], { text }: Sentence, calendar: Calendar): BookedItem {
  // The verb "cancel" marks its object as refused, which here only says which one is meant.
  const tokens = said.map((token) => ({ ...token, negated: false }));
  const has = (...cues: Parameters<typeof isCue>[1][]): boolean =>
    tokens.some((token) => isCue(token, ...cues));
  const mode = modeIn(tokens);
  const ticket = /票|车|改签|ticket/.test(text.folded) ? 'ticket' : null;
  const room = has('hotel', 'check_in', 'own_lodging');
  return {
    ...pointerIn(tokens, calendar),
    kind: mode && mode !== 'any' ? (room ? null : mode) : room ? (ticket ? null : 'hotel') : ticket,
    direction: has('back') ? 'return' : has('outbound') ? 'outbound' : null,
    service: ofKind(tokens, 'service')[0]?.number ?? null,
  };
}

function changeIn(sentence: Sentence, calendar: Calendar): BookingRequest {
  const { target, wanted } = aroundChange(sentence);
  const { legs, openStay } = journeyIn(wanted, calendar).brief;
  const leg = legs.findLast((one) => one.date ?? one.departAfter ?? one.departBefore);
  const towards = (['earlier', 'later'] as const).find((way) =>
    sentence.tokens.some((token) => isCue(token, way)),
  );
  const leavesRoom = /退房|离店|check(?:ing)?[- ]?out/.test(sentence.text.folded);
  const checkOut = leavesRoom ? pointerIn(wanted.tokens, calendar).to : null;
  const mode = modeIn(wanted.tokens);
  return {
    action: 'change',
    mode: mode === 'any' ? null : mode,
    byWeekday: ofKind(wanted.tokens, 'date')[0]?.day.type === 'weekday',
    item: itemIn(target, sentence, calendar),
    wanted: {
      date: checkOut ? null : (leg?.date ?? openStay?.checkIn ?? null),
      checkOut,
      shiftDays: ofKind(sentence.tokens, 'shift')[0]?.days ?? null,
      departAfter: leg?.departAfter ?? null,
      departBefore: leg?.departBefore ?? null,
      towards: towards ?? null,
      service: ofKind(wanted.tokens, 'service')[0]?.number ?? null,
      class: ofKind(wanted.tokens, 'class')[0]?.class ?? null,
    },
  };
}
