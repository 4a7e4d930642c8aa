import { createContext, use, type ComponentType } from 'react';
import type { EventData, EventType } from '#contracts';

export interface EventCardProps<T extends EventType> {
  data: EventData<T>;
  /** A later event of the same type exists, so this card should take little room. */
  superseded: boolean;
  /** Nothing has been said since, so its suggested replies still make sense. */
  answerable: boolean;
}
export type EventCard<T extends EventType> = ComponentType<EventCardProps<T>>;

export interface OpenConversation {
  id: string;
  /** Sends a message as if the person had typed it. */
  send: (text: string) => void;
}

export const ConversationContext = createContext<OpenConversation | null>(null);

export function useConversation(): OpenConversation {
  const conversation = use(ConversationContext);
  if (!conversation) throw new Error('useConversation is for cards inside a conversation');
  return conversation;
}
