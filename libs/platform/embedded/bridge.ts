import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import type { PGlite } from '@electric-sql/pglite';
import type { Log } from '../log.js';
import * as wire from './wire.js';

const MAX_GREETING_BYTES = 10_000;

interface Client {
  socket: Socket;
  /** A client that has run LISTEN hears every channel, and picks out its own. */
  listening: boolean;
  /** Set while this client has the database to itself. */
  endTurn: (() => void) | null;
}

/**
 * Lets many `pg` connections share PGlite's one session, over loopback with a password made for this process.
 * A client has the session to itself from its first message until the database says that it is idle again.
 */
export class Bridge {
  private readonly password = randomBytes(24).toString('hex');
  private readonly clients = new Map<Client, Promise<void>>();
  private readonly server = createServer({ noDelay: true }, (socket) => this.accept(socket));
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(
    private readonly database: PGlite,
    private readonly log: Log,
  ) {}

  /** Gives the connection string. */
  async open(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const { port } = this.server.address() as AddressInfo;
    return `postgres://postgres:${this.password}@127.0.0.1:${port}/postgres?sslmode=disable`;
  }

  async close(): Promise<void> {
    this.server.close();
    for (const { socket } of this.clients.keys()) socket.destroy();
    await Promise.all(this.clients.values());
  }

  private accept(socket: Socket): void {
    const client: Client = { socket, listening: false, endTurn: null };
    socket.on('error', () => socket.destroy());
    const served = this.serve(client)
      .catch((error: unknown) => this.log.debug({ err: error }, 'A database connection broke'))
      .finally(() => {
        socket.destroySoon();
        this.clients.delete(client);
      });
    this.clients.set(client, served);
  }

  private async serve(client: Client): Promise<void> {
    const reader = new wire.FrameReader(client.socket);
    if (!(await this.signIn(client.socket, reader))) return;
    try {
      for (;;) {
        const frame = await reader.next(1);
        if (!frame || wire.typeOf(frame) === 'X') return;
        client.endTurn ??= await this.takeTurn();
        await this.relay(client, frame);
      }
    } finally {
      if (client.endTurn) await this.abandon().finally(client.endTurn);
    }
  }

  private async signIn(socket: Socket, reader: wire.FrameReader): Promise<boolean> {
    const greeting = await reader.next(0, MAX_GREETING_BYTES);
    if (greeting?.readInt32BE(4) === wire.SSL_REQUEST_CODE) {
      socket.write('N');
      await reader.next(0, MAX_GREETING_BYTES);
    }
    socket.write(wire.ASK_PASSWORD);
    const answer = await reader.next(1, MAX_GREETING_BYTES);
    const given = Buffer.from(answer ? wire.textOf(answer) : '');
    const right = given.length === this.password.length && timingSafeEqual(given, Buffer.from(this.password));
    socket.write(right ? wire.WELCOME : wire.WRONG_PASSWORD);
    return right;
  }

  private takeTurn(): Promise<() => void> {
    const before = this.lastTurn;
    return new Promise((begin) => {
      this.lastTurn = new Promise((end) => void before.then(() => begin(end)));
    });
  }

  private async relay(client: Client, frame: Buffer): Promise<void> {
    const type = wire.typeOf(frame);
    const replies: Buffer[] = [];
    let ready: Buffer | undefined;
    for (const reply of wire.framesIn(Buffer.from(await this.database.execProtocolRaw(frame)))) {
      if (wire.typeOf(reply) === 'C' && wire.textOf(reply) === 'LISTEN') client.listening = true;
      if (wire.typeOf(reply) === 'A') this.notify(reply);
      else if (wire.typeOf(reply) !== 'Z') replies.push(reply);
      // PGlite also says ReadyForQuery after an error in the middle of a statement; PostgreSQL does not.
      else if (type === 'Q' || type === 'S') ready = reply;
    }
    if (ready) replies.push(ready);
    if (replies.length > 0) client.socket.write(Buffer.concat(replies));
    if (ready?.toString('latin1', 5) === 'I') {
      client.endTurn?.();
      client.endTurn = null;
    }
  }

  private notify(notification: Buffer): void {
    for (const { socket, listening } of this.clients.keys()) {
      if (listening) socket.write(notification);
    }
  }

  /** Undoes what a client that dropped had left half done. */
  private async abandon(): Promise<void> {
    await this.database.execProtocolRaw(wire.SYNC);
    await this.database.execProtocolRaw(wire.ROLLBACK);
  }
}
