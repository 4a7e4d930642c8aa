import type { Instant, SearchResult, Words } from '#travel';
import type { Repricing } from '../ordering/outcomes.js';
import { NotSent, type Answer, type Line, type Service } from '../services/service.js';
import type { RecordedCall } from './calls.js';
import { askingOf, isListening, NoAnswer, responseOf, type Asking } from './exchange.js';
import { EVENT_END, eventMessage, isReplyTo, rpcMessage, type RpcMessage } from './json-rpc.js';
import { maskBody, maskUrl } from './masking.js';

/** Masking turns it into what it turned the real key into. */
const STAND_IN_KEY = 'replayed-key';
const UNRECORDED: Words = {
  zh: '记录里没有这次调用，无法重放。',
  en: 'The log holds no such call, so it cannot be replayed.',
};

type Account<Options> = Pick<Line<Options>, 'address' | 'options'>;

/** Equal for requests that ask the same thing. A JSON-RPC id only counts a client's calls. */
function gist({ method, url, body }: Pick<Asking, 'method' | 'url' | 'body'>): string {
  const { pathname, search } = new URL(url);
  const message = rpcMessage(body);
  return `${method} ${pathname}${search} ${message ? JSON.stringify({ ...message, id: null }) : body}`;
}

/** The recorded body as the reply to `asked`, whether it is JSON or a stream of events. */
function readdressed(body: string, recorded: RpcMessage | null, asked: RpcMessage | null): string {
  if (!recorded || !asked) return body;
  const anew = (message: RpcMessage | null): string | null =>
    isReplyTo(recorded, message) ? JSON.stringify({ ...message, id: asked.id }) : null;
  const events = body.split(EVENT_END).map((event) => {
    const data = anew(eventMessage(event));
    return data ? `event: message\ndata: ${data}` : event;
  });
  return anew(rpcMessage(body)) ?? events.join('\n\n');
}

/** An MCP session may have been opened long before the calls that are replayed. */
function handshake({ method }: Asking, message: RpcMessage | null): Response | null {
  if (method === 'DELETE' || message?.method?.startsWith('notifications/'))
    return new Response(null, { status: 202 });
  if (message?.method !== 'initialize') return null;
  const result = { ...(message.params as object), capabilities: { tools: {} } };
  const serverInfo = { name: 'replay', version: '1' };
  return Response.json({ jsonrpc: '2.0', id: message.id, result: { ...result, serverInfo } });
}

/**
 * A line that sends nothing: each request gets the first unused answer that was recorded for it. Its clock shows
 * the time of the first call, and then that of the latest answer.
 */
export function replayLine<Options>(account: Account<Options>, calls: RecordedCall[]): Line<Options> {
  const unused = calls.map((call) => ({ call, gist: gist(call.request) }));
  let now: Instant = calls[0]?.at ?? new Date().toISOString();
  const replayed: typeof fetch = async (input, init) => {
    const asking = await askingOf(new Request(input, init));
    if (isListening(asking)) return new Response(null, { status: 405 });
    const message = rpcMessage(asking.body);
    const url = maskUrl(asking.url, STAND_IN_KEY);
    const wanted = gist({ ...asking, url, body: maskBody(asking.body, [STAND_IN_KEY]) });
    const index = unused.findIndex((each) => each.gist === wanted);
    const call = index < 0 ? undefined : unused.splice(index, 1)[0]?.call;
    if (!call) return handshake(asking, message) ?? Promise.reject(new NotSent(UNRECORDED));
    const answeredAt = Date.parse(call.at) + call.durationMs;
    if (call.enquiry?.id === calls[0]?.enquiry?.id && answeredAt > Date.parse(now))
      now = new Date(answeredAt).toISOString();
    if (!call.response) throw new (call.sent ? NoAnswer : NotSent)(call.fault ?? UNRECORDED);
    const { status, headers, body } = call.response;
    const reply = readdressed(body, rpcMessage(call.request.body), message);
    return responseOf({ status, headers: new Headers(headers), body: reply });
  };
  const address = account.address.replace(/\/+$/, '');
  return { address, options: account.options, key: STAND_IN_KEY, fetchFor: () => replayed, now: () => now };
}

export type Replayed =
  | { kind: 'search'; result: SearchResult }
  | { kind: 'reprice'; result: Repricing }
  | { kind: 'test'; result: Answer<Words> };

/**
 * Asks a fresh adapter what the first call's enquiry asked. Give that enquiry's calls in order, and after them any
 * earlier ones whose answers the adapter had kept. Null when there is no enquiry, as with an order.
 */
export async function replay<Options>(
  service: Service<Options>,
  account: Account<Options>,
  calls: RecordedCall[],
): Promise<Replayed | null> {
  const enquiry = calls[0]?.enquiry;
  if (!enquiry) return null;
  const adapter = service.open(replayLine(account, calls));
  try {
    if (enquiry.kind === 'test')
      return { kind: 'test', result: await adapter.test(new AbortController().signal) };
    if (!adapter.supplier) return null;
    return enquiry.kind === 'search'
      ? { kind: 'search', result: await adapter.supplier.search(enquiry.query) }
      : { kind: 'reprice', result: await adapter.supplier.reprice(enquiry.item) };
  } finally {
    await adapter.close?.();
  }
}
