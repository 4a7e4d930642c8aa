import type { Words } from '#travel';
import { EVENT_END, eventMessage, isReplyTo, rpcMessage, type RpcMessage } from './json-rpc.js';

const MOST_REDIRECTS = 2;
const BODILESS = [204, 205, 304];

/** Thrown by a line whose request went out and got no usable answer: what was asked may have happened. */
export class NoAnswer extends Error {
  constructor(readonly notice: Words) {
    super(notice.en);
  }
}

export interface Asking {
  method: string;
  url: string;
  headers: Headers;
  body: string;
}

export interface Reply {
  status: number;
  headers: Headers;
  body: string;
}

export async function askingOf(request: Request): Promise<Asking> {
  const { method, url, headers } = request;
  return { method, url, headers, body: await request.text() };
}

export function responseOf({ status, headers, body }: Reply): Response {
  const kept = [...headers].filter(([name]) => name !== 'content-encoding' && name !== 'content-length');
  return new Response(BODILESS.includes(status) ? null : body, { status, headers: kept });
}

/** An MCP client's standing stream for a server's own messages. None is needed, and 405 tells it so. */
export function isListening({ method, headers }: Asking): boolean {
  return method === 'GET' && headers.get('accept') === 'text/event-stream';
}

/** Null when it is too long. A stream of events is read only up to the reply, since it may never be closed. */
async function bodyOf(
  response: Response,
  asked: RpcMessage | null,
  mostBytes: number,
): Promise<string | null> {
  const streamed = asked && response.headers.get('content-type')?.includes('text/event-stream');
  const decoder = new TextDecoder();
  let [body, event, tail, bytes] = ['', '', '', 0];
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > mostBytes) return null;
    const text = decoder.decode(chunk, { stream: true });
    body += text;
    if (!streamed) continue;
    event += text;
    if (EVENT_END.test(tail + text)) {
      const events = event.split(EVENT_END);
      event = events.pop() ?? '';
      if (events.some((each) => isReplyTo(asked, eventMessage(each)))) break;
    }
    tail = (tail + text).slice(-3);
  }
  return body + decoder.decode();
}

/** Follows a redirect only within the origin, and only where it repeats the same request. */
export async function exchange(
  asking: Asking,
  mostBytes: number,
  signal: AbortSignal,
): Promise<Reply | 'redirected' | 'oversized'> {
  const { method, headers } = asking;
  let url = new URL(asking.url);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(url, {
      method,
      headers,
      body: asking.body || null,
      signal,
      redirect: 'manual',
    });
    const { status } = response;
    const location = status >= 300 && status < 400 ? response.headers.get('location') : null;
    if (location === null) {
      const body = await bodyOf(response, rpcMessage(asking.body), mostBytes);
      return body === null ? 'oversized' : { status, headers: response.headers, body };
    }
    await response.body?.cancel();
    const next = new URL(location, url);
    if (next.origin !== url.origin || (method !== 'GET' && status < 307)) break;
    url = next;
  }
  return 'redirected';
}
