import { Inject, Injectable } from '@nestjs/common';
import type { EventEnvelope } from '#contracts';
import { LOG, type Log } from '#platform';
import { EventLog } from './event-log.js';

const BATCH = 100;

interface Feed {
  conversationId: string;
  /** The number of the last event delivered. */
  cursor: number;
  deliver: (event: EventEnvelope) => void;
  reading: boolean;
  /** The log may hold more than has been delivered. */
  behind: boolean;
}

/** Delivers from the log by cursor. Hints only say when to read, so none can cause a gap or a repeat. */
@Injectable()
export class Feeds {
  private readonly feeds = new Map<string, Set<Feed>>();

  constructor(
    private readonly events: EventLog,
    @Inject(LOG) private readonly log: Log,
  ) {
    events.onAppend((conversationId) => this.advanceAll(conversationId, Infinity));
  }

  /** Gives the function that ends the feed. */
  follow(conversationId: string, after: number, deliver: Feed['deliver']): () => void {
    const feed: Feed = { conversationId, cursor: after, deliver, reading: false, behind: false };
    const followers = this.feeds.get(conversationId) ?? new Set();
    this.feeds.set(conversationId, followers.add(feed));
    void this.advance(feed);
    return () => {
      if (followers.delete(feed) && followers.size === 0) this.feeds.delete(conversationId);
    };
  }

  /** Finds the events whose hint was lost, with one query for all feeds. */
  async catchUp(): Promise<void> {
    if (this.feeds.size === 0) return;
    for (const { id, seq } of await this.events.heads([...this.feeds.keys()])) this.advanceAll(id, seq);
  }

  private advanceAll(conversationId: string, head: number): void {
    for (const feed of this.feeds.get(conversationId) ?? []) {
      if (feed.cursor < head) void this.advance(feed);
    }
  }

  private async advance(feed: Feed): Promise<void> {
    feed.behind = true;
    if (feed.reading) return;
    feed.reading = true;
    try {
      while (feed.behind) {
        feed.behind = false;
        const events = await this.events.read(feed.conversationId, feed.cursor, BATCH);
        if (!this.feeds.get(feed.conversationId)?.has(feed)) return;
        for (const event of events) {
          feed.cursor = event.seq;
          feed.deliver(event);
        }
        if (events.length === BATCH) feed.behind = true;
      }
    } catch (error) {
      this.log.warn({ err: error }, 'Reading events failed; the next catch-up reads them again');
    } finally {
      feed.reading = false;
    }
  }
}
