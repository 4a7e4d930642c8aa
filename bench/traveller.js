import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { addDays } from '#travel';
import { digestOf, newToken } from '../dist/libs/people/tokens.js';

const CITIES = ['上海', '南京', '杭州', '武汉', '西安', '深圳'];
const ANSWER_MS = 300_000;

/** A return trip with two nights. The first 1,800 differ in city or day, so no search can serve two. */
export function sentence(number) {
  const out = addDays(new Date().toISOString().slice(0, 10), 7 + (Math.floor(number / CITIES.length) % 300));
  const day = (date) => date.replace(/(\d+)-0?(\d+)-0?(\d+)/, '$1年$2月$3日');
  return `${day(out)}从北京去${CITIES[number % CITIES.length]}出差，${day(addDays(out, 2))}回北京`;
}

/** One signed-in person. Nothing is retried: a refusal ends the benchmark. */
export class Traveller {
  /** All that the socket has delivered. */
  events = [];

  /** The session is written directly, since hashing hundreds of passwords is not what is measured. */
  static async signIn(install, email, url) {
    const token = newToken();
    await install.query(
      `INSERT INTO sessions (id, person_id, created_at, expires_at)
       SELECT $1, id, now(), now() + interval '1 day' FROM people WHERE email = $2`,
      [digestOf(token), email],
    );
    return Object.assign(new Traveller(), { url, token });
  }

  async #request(method, path, body) {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { 'content-type': 'application/json', authorization: `Bearer ${this.token}` },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    if (!response.ok) throw new Error(`${method} ${path} was refused: ${await response.text()}`);
    return response.json();
  }

  get(path) {
    return this.#request('GET', path);
  }

  post(path, body = {}) {
    return this.#request('POST', path, body);
  }

  /** Begins a conversation and follows it on a new socket, which may be to another process than the requests. */
  async converse(url = this.url) {
    this.leave();
    this.conversationId = (await this.post('/conversations')).id;
    this.events = [];
    this.socket = io(url, {
      auth: { token: this.token },
      transports: ['websocket'],
      reconnection: false,
      forceNew: true,
    });
    this.socket.on('event', (event) => this.events.push({ ...event, arrivedAt: performance.now() }));
    const subscription = { conversationId: this.conversationId, after: 0 };
    const { ok, problem } = await this.socket.timeout(ANSWER_MS).emitWithAck('subscribe', subscription);
    if (!ok) throw new Error(`A subscription was refused: ${problem.detail}`);
  }

  /** Waits for the run's end. Gives a look-up of its first event of a type, with the milliseconds that it took. */
  async say(text) {
    const sentAt = performance.now();
    const path = `/conversations/${this.conversationId}/messages`;
    const { runId } = await this.post(path, { clientMessageId: randomUUID(), text });
    const first = (type) => {
      const event = this.events.find((each) => each.runId === runId && each.type === type);
      return event && { data: event.data, afterMs: event.arrivedAt - sentAt };
    };
    const signal = AbortSignal.timeout(ANSWER_MS);
    while (!first('run.finished')) await once(this.socket, 'event', { signal });
    return first;
  }

  async plan(number) {
    const first = await this.say(sentence(number));
    const plan = first('plan.presented');
    if (plan?.data.status !== 'planned') throw new Error(`「${sentence(number)}」 gave no plan`);
    return { plan: plan.data, planMs: plan.afterMs, progressMs: first('notebook.updated').afterMs };
  }

  /** Has the plan's first proposal approved, and gives the request and the card that would book it. */
  async askToBook({ id: planId, proposals }, approver) {
    const submission = { planId, label: proposals[0].labels[0], purpose: 'Sample visit' };
    const request = await this.post('/travel-requests/from-plan', submission);
    await approver.post(`/travel-requests/${request.id}/decision`, { decision: 'approve' });
    return { request, card: (await this.say('就订第一个方案'))('confirmation.requested').data };
  }

  /** Waits until every item is issued. */
  async confirm(card) {
    await this.post(`/confirmations/${card.id}`, { decision: 'confirm' });
    const isDone = ({ type, data }) => type === 'purchase.updated' && data.status === 'done';
    const signal = AbortSignal.timeout(ANSWER_MS);
    while (!this.events.some(isDone)) await once(this.socket, 'event', { signal });
  }

  leave() {
    this.socket?.close();
  }
}
