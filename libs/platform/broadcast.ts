import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Redis } from 'ioredis';

/**
 * Hints that something changed, to this process and, over Redis, to the others. A hint can be lost or come
 * twice, so a listener reads the truth from the database, and also looks there now and then unprompted.
 */
export class Broadcast {
  private readonly listeners = new EventEmitter<Record<string, [id: string]>>();
  private relay: ((hint: string) => void) | null = null;

  async joinOthers(publisher: Redis, subscriber: Redis, prefix: string): Promise<void> {
    const channel = `${prefix}:hints`;
    const self = randomUUID();
    subscriber.on('message', (_channel: string, hint: string) => {
      const [topic = '', id = '', sender] = hint.split(' ');
      if (sender !== self) this.listeners.emit(topic, id);
    });
    await subscriber.subscribe(channel);
    this.relay = (hint) => void publisher.publish(channel, `${hint} ${self}`).catch(() => null);
  }

  send(topic: string, id: string): void {
    this.listeners.emit(topic, id);
    this.relay?.(`${topic} ${id}`);
  }

  on(topic: string, listener: (id: string) => void): void {
    this.listeners.on(topic, listener);
  }
}
