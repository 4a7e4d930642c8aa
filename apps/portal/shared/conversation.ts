import { createContext, use, type ComponentType } from 'react';
import type { Action, EventData, EventType, PresentedPlan } from '#contracts';
import type { Proposal } from '#travel';

export interface EventCardProps<T extends EventType> {
  data: EventData<T>;
  /** A later event of the same type exists, so this card should take little room. */
  superseded: boolean;
  /** Nothing has been said since, so its suggested replies still make sense. */
  answerable: boolean;
}
export type EventCard<T extends EventType> = ComponentType<EventCardProps<T>>;

export type CurrentTrip = EventData<'brief.updated'>;

export interface OpenConversation {
  id: string;
  trip: CurrentTrip | null;
  /** Sends a message as if the person had typed it. With an action, the text is only shown. */
  send: (text: string, action?: Action) => void;
}

/** A button, or several, on the selected proposal of the latest plan. */
export type ProposalAction = ComponentType<{ plan: PresentedPlan; proposal: Proposal }>;

export const ConversationContext = createContext<OpenConversation | null>(null);

export function useConversation(): OpenConversation {
  const conversation = use(ConversationContext);
  if (!conversation) throw new Error('useConversation is for cards inside a conversation');
  return conversation;
}

/** Whether the trip is still at the revision that a card shows, so that a change made from it would be taken. */
export function useIsCurrent({ tripId, revision }: Omit<CurrentTrip, 'brief'>): boolean {
  const { trip } = useConversation();
  return trip?.tripId === tripId && trip.revision === revision;
}
