import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const FAKE_KEY = 'marker-key-7f3a9c1e5b';

/** Whatever came over the wire. */
export type Json = ReturnType<typeof JSON.parse>;

export interface FakeRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  /** Parsed when it is JSON. */
  body: Json;
}

export interface Fake {
  /** What a connection's address is set to. */
  address: string;
  key: string;
  requests: FakeRequest[];
  /** For the handler to act on. A refusal comes inside HTTP 200, and should repeat the key in its message. */
  mood: 'normal' | 'empty' | 'malformed_row' | 'refusing';
  /** Strikes every request before the handler sees it. A number is an HTTP status. */
  trouble: number | 'garbage' | 'wrong_shape' | 'stall' | 'hang_up' | null;
  /** Resolves when the next request has arrived. */
  nextRequest(): Promise<unknown>;
  close(): Promise<void>;
}

export type FakeHandler = (request: FakeRequest, response: ServerResponse, fake: Fake) => unknown;

export function sendJson(response: ServerResponse, body: unknown, status = 200, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

export function sendEvent(response: ServerResponse, body: unknown, headers = {}) {
  response
    .writeHead(200, { 'content-type': 'text/event-stream', ...headers })
    .end(`: ping\r\n\r\nevent: message\r\ndata: ${JSON.stringify(body)}\r\n\r\n`);
}

function parsed(body: string) {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}

/** An outside service on loopback. The handler checks the key; `path` is added to the address. */
export async function startFake(handle: FakeHandler, path = ''): Promise<Fake> {
  const server = createServer(async (incoming, response) => {
    const { method = 'GET', url = '/', headers } = incoming;
    const body = parsed(await text(incoming).catch(() => ''));
    const request = { method, url: new URL(url, fake.address), headers, body };
    fake.requests.push(request);
    server.emit('heard');
    const { trouble, key } = fake;
    if (typeof trouble === 'number') sendJson(response, { message: `No service for ${key}` }, trouble);
    else if (trouble === 'garbage')
      response.writeHead(200, { 'content-type': 'application/json' }).end(`<html>${key} 维护中`);
    else if (trouble === 'wrong_shape') sendJson(response, { surprise: [key] });
    else if (trouble === 'hang_up') response.destroy();
    else if (trouble === null) await handle(request, response, fake);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const fake: Fake = {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    key: FAKE_KEY,
    requests: [],
    mood: 'normal',
    trouble: null,
    nextRequest: () => once(server, 'heard'),
    async close() {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
  return fake;
}
