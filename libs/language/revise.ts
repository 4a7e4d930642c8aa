import { TRIP_LIMITS, tripBriefSchema, type TripBrief } from '#travel';
import { withoutAssumptions } from './brief/assumed.js';
import { examine } from './brief/complete.js';
import { TOO_MANY, type Question } from './brief/questions.js';
import { endByLength, endDate, linkLegs, sameCity, startDate } from './brief/route.js';
import { asksIn, type Ask } from './edits/asks.js';
import { Draft } from './edits/draft.js';
import { applyMessage } from './edits/edit.js';
import { noteLeftovers } from './edits/leftovers.js';
import { startsAnotherTrip } from './edits/new-trip.js';
import { readIn } from './reading.js';
import { inquiriesIn, weighsModes } from './sentence/inquiries.js';
import type { Clause, Sentence } from './sentence/sentence.js';
import { hasCue, refusesCue } from './sentence/tokens.js';
import type { Setting } from './setting.js';

export interface Revision {
  /** What has been stated. `completeBrief` adds the assumptions. */
  brief: TripBrief;
  /** A different trip, and not an edit of the current one. */
  newTrip: boolean;
  /** Whether the message wants anything of the trip. A mere question about the plan does not. */
  changed: boolean;
  /** 按我的出差申请安排, "as in my travel request". */
  followRequest: boolean;
  /** 不按出差申请安排, "without my travel request". */
  leaveRequest: boolean;
  /** To be asked before planning. The brief holds the rest of the message. */
  doubt: Question | null;
  asks: Ask[];
}

/** Edits the conversation's brief with one message. The latest value wins. */
export function reviseBrief(current: TripBrief | null, text: string, setting: Setting): Revision {
  const { sentence: message, calendar } = readIn(text, setting);
  const seen = current && examine(current, setting);
  const edited = seen && !startsAnotherTrip(seen.brief, message, calendar, seen.gap !== null) ? seen : null;
  const planned = edited?.gap === null;
  const sentence = planned ? without(message, inquiriesIn(message)) : message;
  const base = current && edited ? current : tripBriefSchema.parse({});

  const brief = withoutAssumptions(base);
  // A form may have moved the return since the length was stated.
  if (endDate(brief) && endByLength(brief) && endDate(brief) !== endByLength(brief)) brief.nights = null;
  const shown = edited ? { start: startDate(edited.brief), end: endDate(edited.brief) } : undefined;
  const draft = new Draft(brief, sentence, calendar, edited?.gap?.blank, shown);
  const asks = asksIn(draft, applyMessage(draft), planned);
  noteLeftovers(draft);
  const before = asStated(base);
  releasePins(brief, before);

  const excess = (['legs', 'meetings'] as const).find((list) => brief[list].length > TRIP_LIMITS[list]);
  const followRequest = hasCue(sentence.tokens, 'request');
  const leaveRequest = refusesCue(sentence.tokens, 'request');
  const differs = JSON.stringify({ ...brief, unread: [] }) !== JSON.stringify({ ...before, unread: [] });
  const used = sentence.tokens.some((token) => draft.hasUsed(token));
  return {
    brief: excess ? before : brief,
    newTrip: !edited,
    changed: differs || used || asks.length > 0 || followRequest || leaveRequest,
    followRequest,
    leaveRequest,
    doubt: excess ? TOO_MANY[excess] : draft.doubt,
    asks: weighsModes(message) ? [...asks, { kind: 'compare_modes' }] : asks,
  };
}

function without(sentence: Sentence, left: Clause[]): Sentence {
  const clauses = sentence.clauses.filter((clause) => !left.includes(clause));
  return { ...sentence, clauses, tokens: clauses.flatMap(({ tokens }) => tokens) };
}

function asStated(brief: TripBrief): TripBrief {
  const linked = withoutAssumptions(brief);
  linkLegs(linked);
  return linked;
}

/** A pin holds only while its leg, or its city, is still what was asked for. */
function releasePins(brief: TripBrief, before: TripBrief): void {
  brief.pins = brief.pins.filter(({ slot: { kind, index } }) => {
    const [was, now] = [before.legs[index], brief.legs[index]];
    if (kind === 'leg') return JSON.stringify(was) === JSON.stringify(now);
    return (
      brief.lodging.wanted && sameCity(was?.to ?? before.openStay?.city, now?.to ?? brief.openStay?.city)
    );
  });
}
