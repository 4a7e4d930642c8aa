import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';

export const PASSWORD = 'sample-password';

/** Gives the first truthy result. The deadline is for a hung test, not a measure of speed. */
export async function eventually<T>(look: () => T | Promise<T>) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline;) {
    const began = performance.now();
    const found = await look();
    if (found) return found;
    // The server shares this process, so a costly look must leave it time to work.
    await sleep(Math.min(20 + 3 * (performance.now() - began), 250));
  }
  throw new Error(`Still waiting for ${look}`);
}

/** A socket that gathers its events. Rejects with the server's refusal, whose `data` is the problem. */
export async function openSocket(url: string, options = {}) {
  const socket = io(url, { forceNew: true, reconnection: false, transports: ['websocket'], ...options });
  const events = [];
  socket.on('event', (event) => events.push(event));
  await new Promise((resolve, reject) => {
    socket.once('connect', resolve).once('connect_error', (error) => {
      socket.close();
      reject(error);
    });
  });
  const subscribe = (conversationId, after = 0) => socket.emitWithAck('subscribe', { conversationId, after });
  return { socket, events, subscribe };
}

/** A program that uses the HTTP API. */
export class Client {
  private readonly seen = new Map();

  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  /** `who` is `employee`, `colleague`, `approver` or `admin`. */
  static async signIn(url: string, who: string, password = PASSWORD) {
    const { status, body } = await new Client(url).post('/auth/login', {
      email: `${who}@example.com`,
      password,
    });
    if (status !== 200) throw new Error(`${who} cannot sign in: ${body.detail}`);
    return new Client(url, body.token);
  }

  /** A string is sent as it is, and anything else as JSON. */
  async request(method: string, path: string, body?: unknown, headers = {}) {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : null };
  }

  get(path: string, headers = {}) {
    return this.request('GET', path, undefined, headers);
  }

  post(path: string, body: unknown = {}, headers = {}) {
    return this.request('POST', path, body, headers);
  }

  async newConversation(): Promise<string> {
    return (await this.post('/conversations')).body.id;
  }

  /** Gives the run's id. */
  async send(conversationId: string, text: string, clientMessageId: string = randomUUID()): Promise<string> {
    const { status, body } = await this.post(`/conversations/${conversationId}/messages`, {
      clientMessageId,
      text,
    });
    if (status !== 202) throw new Error(`The message was refused: ${body.detail}`);
    return body.runId;
  }

  /** Every event so far. Those already seen are not fetched again. */
  async events(conversationId: string) {
    const known = this.seen.get(conversationId) ?? [];
    const { items } = (await this.get(`/conversations/${conversationId}/events?after=${known.length}`)).body;
    this.seen.set(conversationId, [...known, ...items]);
    return [...known, ...items];
  }

  /** The run's events, once it has finished. */
  finished(conversationId: string, runId: string) {
    return eventually(async () => {
      const events = (await this.events(conversationId)).filter((event) => event.runId === runId);
      return events.some(({ type }) => type === 'run.finished') && events;
    });
  }

  /** Sends a message, and gives the events of its run. */
  async say(conversationId: string, text: string) {
    return this.finished(conversationId, await this.send(conversationId, text));
  }

  socket() {
    return openSocket(this.url, { auth: { token: this.token } });
  }
}
