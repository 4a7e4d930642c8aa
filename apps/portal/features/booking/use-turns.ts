import { useSyncExternalStore } from 'react';
import { useConversation } from '../../shared/conversation.js';
import { queryClient } from '../../shared/queries.js';
import { transcriptKey } from '../chat/conversations.js';
import { EMPTY_TRANSCRIPT, type Transcript, type Turn } from '../chat/transcript.js';

function subscribe(listener: () => void): () => void {
  return queryClient.getQueryCache().subscribe(listener);
}

/** The open conversation so far, for a card whose state is told by later events. */
export function useTurns(): Turn[] {
  const key = transcriptKey(useConversation().id);
  const read = (): Transcript => queryClient.getQueryData<Transcript>(key) ?? EMPTY_TRANSCRIPT;
  return useSyncExternalStore(subscribe, read).turns;
}
