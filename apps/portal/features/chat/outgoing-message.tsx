import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { z } from 'zod';
import type { NewMessage } from '#contracts';
import { api, ApiError } from '../../shared/api.js';
import { useConversation } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { queryClient } from '../../shared/queries.js';
import { words as sharedWords } from '../../shared/words.js';
import { words as briefWords } from '../brief/words.js';
import { conversationPath, CONVERSATIONS_KEY, transcriptKey } from './conversations.js';
import styles from './thread.module.css';
import { words } from './words.js';

interface OutgoingMessageProps {
  message: NewMessage;
  /** It was delivered or discarded. */
  onSettled: (message: NewMessage) => void;
}

/** Sends itself when it appears. Every attempt has the same `clientMessageId`, so the server takes it once. */
export function OutgoingMessage({ message, onSettled }: OutgoingMessageProps): ReactNode {
  const say = useSay();
  const { id } = useConversation();
  const { mutate: deliver, error } = useMutation({
    // One at a time, in the order of writing.
    scope: { id },
    mutationFn: () => api.post(`${conversationPath(id)}/messages`, z.unknown(), message),
    onSuccess: async () => {
      void queryClient.invalidateQueries({ queryKey: CONVERSATIONS_KEY });
      await queryClient.invalidateQueries({ queryKey: transcriptKey(id) });
      onSettled(message);
    },
  });
  useEffect(() => deliver(), [deliver]);
  // Sending it again would be refused again.
  const stale = error instanceof ApiError && error.code === 'trip_changed';
  const refresh = (): void => {
    void queryClient.invalidateQueries({ queryKey: transcriptKey(id) });
    onSettled(message);
  };
  return (
    <div className={styles.turn}>
      <p className={styles.message}>{message.text}</p>
      <div className={styles.delivery}>
        {error ? (
          <>
            <span role="alert">
              {say(words.notSent)}
              {error.message}
            </span>
            <Button size="small" type="primary" onClick={stale ? refresh : () => deliver()}>
              {say(stale ? briefWords.refresh : sharedWords.retry)}
            </Button>
            {!stale && (
              <Button size="small" onClick={() => onSettled(message)}>
                {say(words.discard)}
              </Button>
            )}
          </>
        ) : (
          say(words.sending)
        )}
      </div>
    </div>
  );
}
