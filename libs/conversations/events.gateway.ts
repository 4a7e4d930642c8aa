import type { Server as HttpServer } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import { Server, type DefaultEventsMap, type Socket } from 'socket.io';
import { z } from 'zod';
import {
  subscriptionSchema,
  type ClientEvents,
  type ServerEvents,
  type SubscriptionAnswer,
} from '#contracts';
import { Authenticator, RequestLimits, type Caller } from '#people';
import { LOG, parseInput, Problem, repeat, type Log, type Stop } from '#platform';
import { Conversations } from './conversations.js';
import { Feeds } from './feeds.js';

const CATCH_UP_MS = 1000;
const MAX_SUBSCRIPTIONS = 200;
const MAX_PACKET_BYTES = 10_000;

/** All that a client can send. Each is answered by the method of its name. */
export const SOCKET_EVENTS: (keyof ClientEvents)[] = ['subscribe', 'unsubscribe'];

const authSchema = z.object({ token: z.string().min(1).optional() });

interface Listener {
  caller: Caller;
  /** How to end each feed, by conversation. */
  feeds: Map<string, () => void>;
}
/** What a client sends is unknown until it has been checked. */
type Received = Record<keyof ClientEvents, (request: unknown, answer: unknown) => void>;
type EventServer = Server<Received, ServerEvents, DefaultEventsMap, Listener>;
type EventSocket = Socket<Received, ServerEvents, DefaultEventsMap, Listener>;

@Injectable()
export class EventsGateway {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly limits: RequestLimits,
    private readonly conversations: Conversations,
    private readonly feeds: Feeds,
    @Inject(LOG) private readonly log: Log,
  ) {}

  attach(http: HttpServer): Stop {
    const server: EventServer = new Server(http, { serveClient: false, maxHttpBufferSize: MAX_PACKET_BYTES });
    server.use((socket, next) => {
      this.admit(socket).then(
        () => next(),
        (error: unknown) => {
          const data = this.refusal(socket, error);
          next(Object.assign(new Error(data.detail), { data }));
        },
      );
    });
    server.on('connection', (socket) => this.serve(socket));

    const stopWatching = repeat('Catching sockets up', CATCH_UP_MS, this.log, async () => {
      await this.dropSignedOut([...server.sockets.sockets.values()]);
      await this.feeds.catchUp();
    });
    return async () => {
      // Closing the transport, unlike a disconnect, makes clients reconnect by themselves.
      server.engine.close();
      await stopWatching();
    };
  }

  private async admit(socket: EventSocket): Promise<void> {
    const { token } = parseInput(authSchema, socket.handshake.auth, 'auth');
    const caller = await this.authenticator.authenticate(socket.handshake.headers, {
      checkOrigin: true,
      token,
    });
    caller.must('read', 'Conversation');
    await this.limits.count(caller, 'write');
    socket.data = { caller, feeds: new Map() };
  }

  private serve(socket: EventSocket): void {
    // In turn, so that an unsubscribe cannot overtake the subscribe before it while that is being checked.
    let last = Promise.resolve();
    const inTurn = (act: () => Promise<void> | void, answer: unknown): void => {
      last = last
        .then(act)
        .then(
          (): SubscriptionAnswer => ({ ok: true }),
          (error: unknown): SubscriptionAnswer => ({ ok: false, problem: this.refusal(socket, error) }),
        )
        .then((outcome) => {
          if (typeof answer === 'function') (answer as (outcome: SubscriptionAnswer) => void)(outcome);
        });
    };
    for (const name of SOCKET_EVENTS) {
      socket.on(name, (request, answer) => inTurn(() => this[name](socket, request), answer));
    }
    socket.on('disconnect', () => socket.data.feeds.forEach((end) => end()));
  }

  private async subscribe(socket: EventSocket, request: unknown): Promise<void> {
    const { caller, feeds } = socket.data;
    await this.limits.count(caller, 'read');
    const subscription = parseInput(subscriptionSchema, request, 'subscription');
    const { id } = await this.conversations.open(caller, 'read', subscription.conversationId);
    if (!feeds.has(id) && feeds.size >= MAX_SUBSCRIPTIONS) {
      throw new Problem(429, 'too_many_subscriptions', {
        zh: `一个连接最多订阅 ${MAX_SUBSCRIPTIONS} 个对话。`,
        en: `One socket follows at most ${MAX_SUBSCRIPTIONS} conversations.`,
      });
    }
    if (socket.disconnected) return;
    feeds.get(id)?.();
    feeds.set(
      id,
      this.feeds.follow(id, subscription.after, (event) =>
        socket.emit('event', { ...event, conversationId: id }),
      ),
    );
  }

  private unsubscribe({ data: { feeds } }: EventSocket, request: unknown): void {
    const id = parseInput(subscriptionSchema, request, 'subscription').conversationId.toLowerCase();
    feeds.get(id)?.();
    feeds.delete(id);
  }

  private async dropSignedOut(sockets: EventSocket[]): Promise<void> {
    const ended = await this.authenticator.ended(sockets.map(({ data }) => data.caller));
    for (const socket of sockets) if (ended.has(socket.data.caller)) socket.disconnect(true);
  }

  private refusal(socket: EventSocket, error: unknown): ReturnType<Problem['details']> {
    if (!(error instanceof Problem)) this.log.error({ err: error }, 'A socket request failed');
    const problem = error instanceof Problem ? error : Problem.internal();
    return problem.details(socket.handshake.headers['accept-language']);
  }
}
