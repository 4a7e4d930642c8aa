import { Injectable } from '@nestjs/common';
import { readEvent, type ConversationEvent } from '#contracts';
import type { Caller } from '#people';
import { Database, isUuid, Problem } from '#platform';
import { Conversations } from './conversations.js';
import { Feeds } from './feeds.js';
import { RunRecord } from './run.entity.js';

/** For a caller that has no socket and wants a message's whole answer at once. */
@Injectable()
export class Answers {
  constructor(
    private readonly database: Database,
    private readonly conversations: Conversations,
    private readonly feeds: Feeds,
  ) {}

  /** The run's events, up to its `run.finished`, or as many as there are when `signal` ends the wait. */
  async awaited(
    caller: Caller,
    id: string,
    runId: string,
    signal: AbortSignal,
  ): Promise<ConversationEvent[]> {
    const { id: conversationId } = await this.conversations.open(caller, 'read', id);
    const run =
      isUuid(runId) && (await this.database.manager.findOneBy(RunRecord, { id: runId, conversationId }));
    if (!run) throw Problem.notFound({ zh: '消息', en: 'message' });
    const events: ConversationEvent[] = [];
    if (signal.aborted) return events;
    await new Promise<void>((resolve) => {
      const unfollow = this.feeds.follow(conversationId, run.seq, (envelope) => {
        const event = envelope.runId === run.id && readEvent(envelope);
        if (event) events.push(event);
        if (event && event.type === 'run.finished') end();
      });
      const end = (): void => {
        unfollow();
        signal.removeEventListener('abort', end);
        resolve();
      };
      signal.addEventListener('abort', end);
    });
    return events;
  }
}
