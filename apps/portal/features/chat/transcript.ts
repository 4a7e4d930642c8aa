import {
  readEvent,
  type ConversationEvent,
  type EventData,
  type EventEnvelope,
  type EventType,
  type NewMessage,
  type NotebookStep,
  type Recap,
} from '#contracts';
import type { Words } from '#travel';

/** A message with the run that answers it, or an event that came by itself, such as an approver's decision. */
export interface Turn {
  key: string;
  message: NewMessage | null;
  runId: string | null;
  state: 'waiting' | 'running' | EventData<'run.finished'>['outcome'];
  error: Words | null;
  steps: NotebookStep[];
  /** The reply as far as it is written; empty when none is. */
  draft: string;
  /** Those that a card may show. */
  events: ConversationEvent[];
  /** An event of a known type did not fit its schema. */
  unreadable: boolean;
}

export interface Transcript {
  /** The turns begin after this `seq`; above 0, there are earlier ones to read. */
  after: number;
  /** What still holds from before the turns. Cards consult it, and none is shown for it. */
  recap: ConversationEvent[];
  /** The `seq` of the last event taken in. */
  cursor: number;
  turns: Turn[];
  /** The `seq` of the newest event of each type. */
  newest: Partial<Record<EventType, number>>;
}

export const EMPTY_TRANSCRIPT: Transcript = { after: 0, recap: [], cursor: 0, turns: [], newest: {} };

/** A transcript that is ready for the events after a recap. */
export function begin({ after, items }: Recap): Transcript {
  const recap = items.flatMap((envelope) => {
    try {
      return readEvent(envelope) ?? [];
    } catch {
      // Its own turn says so, once that is read.
      return [];
    }
  });
  return { ...EMPTY_TRANSCRIPT, after, recap, cursor: after };
}

/** Puts the turns that lead up to a transcript before it. Any others leave it as it is. */
export function prepend(earlier: Transcript, later: Transcript): Transcript {
  if (earlier.cursor !== later.after) return later;
  const turns = [...earlier.turns, ...later.turns];
  return { ...earlier, cursor: later.cursor, turns, newest: { ...earlier.newest, ...later.newest } };
}

export function eventsOf({ recap, turns }: Transcript): ConversationEvent[] {
  return [...recap, ...turns.flatMap(({ events }) => events)];
}

function openTurn({ seq, runId }: EventEnvelope): Turn {
  return {
    key: `event:${seq}`,
    message: null,
    runId,
    state: 'done',
    error: null,
    steps: [],
    draft: '',
    events: [],
    unreadable: false,
  };
}

export function turnKey({ clientMessageId }: { clientMessageId: string }): string {
  return `message:${clientMessageId}`;
}

function advance(turn: Turn, event: ConversationEvent): Turn {
  switch (event.type) {
    case 'message.received':
      return { ...turn, key: turnKey(event.data), message: event.data, state: 'waiting' };
    case 'run.started':
      return { ...turn, runId: event.runId, state: 'running' };
    case 'notebook.updated':
      return { ...turn, steps: event.data.steps };
    case 'agent.drafting':
      return { ...turn, draft: event.data.text };
    case 'agent.replied':
    case 'plan.presented':
      return { ...turn, draft: '', events: [...turn.events, event] };
    case 'run.finished':
      return { ...turn, draft: '', state: event.data.outcome, error: event.data.error };
    default:
      return { ...turn, events: [...turn.events, event] };
  }
}

/** Changes the turn that `belongs` picks, or a new one at the end. */
function update(
  turns: Turn[],
  envelope: EventEnvelope,
  belongs: (turn: Turn) => boolean,
  change: (turn: Turn) => Turn,
): void {
  const index = turns.findLastIndex(belongs);
  turns[index < 0 ? turns.length : index] = change(turns[index] ?? openTurn(envelope));
}

const OF_AN_ORDER = /^(confirmation|booking|purchase|payment)\./;

/**
 * News of an order stays under the card that it follows from, rather than pushing that card out of view. So does
 * a change under the disruption that it answers.
 */
function continues({ type, runId }: ConversationEvent, last: Turn | undefined): boolean {
  if (runId !== null || !last) return false;
  if (type === 'confirmation.closed') return true;
  if (type === 'confirmation.requested') return last.events.at(-1)?.type === 'flight.disrupted';
  const isNews = OF_AN_ORDER.test(type) && type.endsWith('.updated');
  return isNews && last.events.some((earlier) => OF_AN_ORDER.test(earlier.type));
}

function takeIn({ turns, newest }: Transcript, envelope: EventEnvelope): void {
  const ofRun = ({ runId }: Turn): boolean => runId !== null && runId === envelope.runId;
  let event: ConversationEvent | null;
  try {
    event = readEvent(envelope);
  } catch {
    update(turns, envelope, ofRun, (turn) => ({ ...turn, unreadable: true }));
    return;
  }
  if (!event) return;
  newest[event.type] = event.seq;
  const key = 'clientMessageId' in event.data ? turnKey(event.data) : null;
  const last = turns.at(-1);
  const belongs = continues(event, last) ? (turn: Turn): boolean => turn === last : ofRun;
  update(turns, envelope, key ? (turn) => turn.key === key : belongs, (turn) => advance(turn, event));
}

/**
 * Takes in the events that follow the cursor. It skips repeats and stops at a gap, so the socket and HTTP can
 * both feed it. A turn that did not change keeps its identity, and is not rendered again.
 */
export function extend(transcript: Transcript, envelopes: EventEnvelope[]): Transcript {
  const next = { ...transcript, turns: [...transcript.turns], newest: { ...transcript.newest } };
  for (const envelope of envelopes) {
    if (envelope.seq !== next.cursor + 1) continue;
    next.cursor = envelope.seq;
    takeIn(next, envelope);
  }
  return next.cursor === transcript.cursor ? transcript : next;
}
