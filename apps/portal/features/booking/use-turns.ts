import { useSyncExternalStore } from 'react';
import type { ConversationEvent } from '#contracts';
import { useConversation } from '../../shared/conversation.js';
import { queryClient } from '../../shared/queries.js';
import { transcriptKey } from '../chat/conversations.js';
import { EMPTY_TRANSCRIPT, type Transcript } from '../chat/transcript.js';

function subscribe(listener: () => void): () => void {
  return queryClient.getQueryCache().subscribe(listener);
}

/** The open conversation so far, for a card whose state other events tell. The recap counts as the first turn. */
export function useTurns(): { events: ConversationEvent[] }[] {
  const key = transcriptKey(useConversation().id);
  const read = (): Transcript => queryClient.getQueryData<Transcript>(key) ?? EMPTY_TRANSCRIPT;
  const { recap, turns } = useSyncExternalStore(subscribe, read);
  return [{ events: recap }, ...turns];
}
