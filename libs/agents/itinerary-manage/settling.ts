import type { Action, Draft, EventData, NewEvent } from '#contracts';
import type { Language } from '#travel';
import { replied } from '../errand.js';
import { Declined, type Itineraries } from './ports.js';
import { openIn } from './reading.js';
import { outcomeOf, SAYINGS } from './wording.js';

type Done = Pick<EventData<'draft.settled'>, 'text' | 'tripId'>;

export function discard(id: string | null): NewEvent {
  return { type: 'draft.settled', data: { id, outcome: 'discarded', text: SAYINGS.discarded, tripId: null } };
}

async function carryOut(draft: Draft, itineraries: Itineraries): Promise<Done> {
  switch (draft.action) {
    case 'file': {
      const filed = await itineraries.file(draft.input);
      return { text: outcomeOf(filed), tripId: filed.id };
    }
    case 'change': {
      const { requestId, input, revision } = draft;
      return {
        text: outcomeOf(await itineraries.change(requestId, { ...input, revision })),
        tripId: requestId,
      };
    }
    case 'withdraw':
      await itineraries.withdraw(draft.requestId);
      return { text: SAYINGS.withdrawn, tripId: draft.requestId };
    case 'record': {
      const { id, repeated } = await itineraries.record(draft.input);
      return { text: repeated ? SAYINGS.recordedBefore : SAYINGS.recorded, tripId: id };
    }
  }
}

/** Does what the stored draft says, never what the click carries. A second click is told the first one's outcome. */
export async function settle(
  { draftId: id, decision }: Extract<Action, { type: 'settle_draft' }>,
  itineraries: Itineraries,
  language: Language,
): Promise<NewEvent> {
  const events = await itineraries.draftEvents();
  const earlier = events.find((event) => event.type === 'draft.settled' && event.data.id === id);
  if (earlier?.type === 'draft.settled') return replied(earlier.data.text, language);
  const shown = openIn(events)?.shown;
  const refused = { id, outcome: 'refused', tripId: null } as const;
  if (shown?.id !== id) return { type: 'draft.settled', data: { ...refused, text: SAYINGS.replaced } };
  if (decision === 'discard') return discard(id);
  try {
    return {
      type: 'draft.settled',
      data: { id, outcome: 'done', ...(await carryOut(shown.draft, itineraries)) },
    };
  } catch (error) {
    if (error instanceof Declined) return { type: 'draft.settled', data: { ...refused, text: error.words } };
    throw error;
  }
}
