import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { io, type Socket } from 'socket.io-client';
import { z } from 'zod';
import {
  eventEnvelopeSchema,
  recapSchema,
  type ClientEvents,
  type EventEnvelope,
  type ServerEvents,
} from '#contracts';
import { api } from '../../shared/api.js';
import { queryClient } from '../../shared/queries.js';
import { conversationPath, transcriptKey } from './conversations.js';
import { begin, EMPTY_TRANSCRIPT, extend, prepend, type Transcript } from './transcript.js';

const PAGE_EVENTS = 500;
const RETRY_MS = 3000;
const CONNECT_MS = 8000;
const eventsSchema = z.object({ items: z.array(eventEnvelopeSchema) });

type Link = 'connecting' | 'live' | 'lost';

function known(id: string, otherwise = EMPTY_TRANSCRIPT): Transcript {
  return queryClient.getQueryData<Transcript>(transcriptKey(id)) ?? otherwise;
}

async function readRecap(id: string, until?: number): Promise<Transcript> {
  const query = until === undefined ? '' : `?until=${until}`;
  return begin(await api.get(`${conversationPath(id)}/recap${query}`, recapSchema));
}

async function readEvents(id: string, from: number, until = Infinity): Promise<EventEnvelope[]> {
  const events = [];
  for (let after = from; after < until; after += PAGE_EVENTS) {
    const limit = Math.min(PAGE_EVENTS, until - after);
    const { items } = await api.get(
      `${conversationPath(id)}/events?after=${after}&limit=${limit}`,
      eventsSchema,
    );
    events.push(...items);
    if (items.length < PAGE_EVENTS) break;
  }
  return events;
}

async function catchUp(id: string): Promise<Transcript> {
  const start = queryClient.getQueryData<Transcript>(transcriptKey(id)) ?? (await readRecap(id));
  const events = await readEvents(id, start.cursor);
  // Read again: the socket may have moved the cursor meanwhile.
  return extend(known(id, start), events);
}

export async function readEarlier(id: string): Promise<void> {
  const { after } = known(id);
  const start = await readRecap(id, after);
  const earlier = extend(start, await readEvents(id, start.cursor, after));
  queryClient.setQueryData(transcriptKey(id), prepend(earlier, known(id)));
}

/** Follows the conversation from its cursor until the returned function is called. */
function follow(id: string, onLink: (link: Link) => void): () => void {
  const socket: Socket<ServerEvents, ClientEvents> = io({
    transports: ['websocket'],
    forceNew: true,
    timeout: CONNECT_MS,
  });
  let retry: number | undefined;
  const subscribe = (): void => {
    socket.emit('subscribe', { conversationId: id, after: known(id).cursor }, ({ ok }) =>
      onLink(ok ? 'live' : 'lost'),
    );
  };
  const onLost = (): void => {
    onLink('lost');
    // socket.io retries a broken connection by itself, but not one that the server refused or closed.
    if (!socket.active) retry = window.setTimeout(() => socket.connect(), RETRY_MS);
  };
  socket.on('connect', subscribe).on('disconnect', onLost).on('connect_error', onLost);
  socket.on('event', (pushed) => {
    const transcript = extend(known(id), [eventEnvelopeSchema.parse(pushed)]);
    queryClient.setQueryData(transcriptKey(id), transcript);
    if (transcript.cursor < pushed.seq) {
      void queryClient.refetchQueries({ queryKey: transcriptKey(id) }, { cancelRefetch: false });
    }
  });
  return () => {
    window.clearTimeout(retry);
    socket.off().disconnect();
  };
}

/** The latest turns come over HTTP, and new ones by socket. Until the socket is up, HTTP is polled instead. */
export function useTranscript(id: string): { query: UseQueryResult<Transcript>; link: Link } {
  const [link, setLink] = useState<Link>('connecting');
  const query = useQuery({
    queryKey: transcriptKey(id),
    queryFn: () => catchUp(id),
    structuralSharing: false,
    refetchInterval: link === 'live' ? false : RETRY_MS,
  });
  const loaded = query.data !== undefined;
  useEffect(() => (loaded ? follow(id, setLink) : undefined), [id, loaded]);
  return { query, link };
}
