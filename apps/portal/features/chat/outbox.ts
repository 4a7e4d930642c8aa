import { useCallback, useState } from 'react';
import { z } from 'zod';
import { newMessageSchema, type Action, type NewMessage } from '#contracts';
import { readStored, writeStored } from '../../shared/storage.js';

// A message stays here until the server has it: in memory, and in the tab's storage to outlive a reload.

const outboxes = new Map<string, NewMessage[]>();

function read(conversationId: string): NewMessage[] {
  return (
    outboxes.get(conversationId) ??
    readStored('sessionStorage', `outbox.${conversationId}`, z.array(newMessageSchema)) ??
    []
  );
}

function write(conversationId: string, messages: NewMessage[]): NewMessage[] {
  outboxes.set(conversationId, messages);
  writeStored('sessionStorage', `outbox.${conversationId}`, messages);
  return messages;
}

/** The message goes out when its conversation is on screen. Returns all that are waiting. */
export function enqueue(conversationId: string, text: string, action?: Action): NewMessage[] {
  // `crypto.randomUUID` is missing on a page served over plain HTTP.
  const clientMessageId = crypto.getRandomValues(new Uint32Array(4)).join('-');
  return write(conversationId, [...read(conversationId), { clientMessageId, text, action }]);
}

interface Outbox {
  messages: NewMessage[];
  add: (text: string, action?: Action) => void;
  remove: (message: NewMessage) => void;
}

export function useOutbox(conversationId: string): Outbox {
  const [messages, setMessages] = useState(() => read(conversationId));
  const add = useCallback(
    (text: string, action?: Action) => setMessages(enqueue(conversationId, text, action)),
    [conversationId],
  );
  const remove = ({ clientMessageId }: NewMessage): void => {
    const others = read(conversationId).filter((each) => each.clientMessageId !== clientMessageId);
    setMessages(write(conversationId, others));
  };
  return { messages, add, remove };
}
