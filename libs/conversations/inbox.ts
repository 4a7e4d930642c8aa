import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import type { Action, NewMessage } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, PendingWork, Problem } from '#platform';
import { withoutDocumentNumbers } from '#runtime';
import { ANSWER_MESSAGE } from './answer-work.js';
import { Conversations } from './conversations.js';
import { EventLog } from './event-log.js';
import { RunRecord } from './run.entity.js';

const MAX_WAITING_MESSAGES = 100;
/** A longer message is cut here, and ends in an ellipsis. */
const LONG_TITLE = /^(.{59}).{2,}$/u;

/** Refuses an action by throwing a `Problem`. It runs with the conversation's row locked. */
type Screen = (caller: Caller, conversationId: string, action: Action) => Promise<void>;

@Injectable()
export class Inbox {
  private readonly screens: Screen[] = [];

  constructor(
    private readonly database: Database,
    private readonly conversations: Conversations,
    private readonly events: EventLog,
    private readonly work: PendingWork,
    private readonly clock: Clock,
  ) {}

  /** Lets a module refuse a button's action before its message is stored. */
  screenWith(screen: Screen): void {
    this.screens.push(screen);
  }

  /** Commits the message, its event and the work of answering it together. A repeat changes nothing. */
  async receive(
    caller: Caller,
    id: string,
    { clientMessageId, text: typed, action }: NewMessage,
  ): Promise<{ runId: string }> {
    const { id: conversationId } = await this.conversations.open(caller, 'write', id);
    const text = withoutDocumentNumbers(typed);
    return this.database.transaction(async () => {
      const { manager } = this.database;
      // This also locks the row, so that a repeat sent at the same moment waits, and then finds the first.
      await this.database.query('UPDATE conversations SET title = coalesce(title, $2) WHERE id = $1', [
        conversationId,
        text.replace(/\s+/g, ' ').replace(LONG_TITLE, '$1…'),
      ]);
      const earlier = await manager.findOneBy(RunRecord, { conversationId, clientMessageId });
      if (earlier) return { runId: earlier.id };
      if (action) for (const screen of this.screens) await screen(caller, conversationId, action);
      const waiting = await manager.countBy(RunRecord, { conversationId, outcome: IsNull() });
      if (waiting >= MAX_WAITING_MESSAGES) {
        throw new Problem(429, 'too_many_messages', {
          zh: `这个对话已有 ${MAX_WAITING_MESSAGES} 条消息等待回复，请稍后再发。`,
          en: `${MAX_WAITING_MESSAGES} messages are already waiting in this conversation. Send this one later.`,
        });
      }

      const runId = randomUUID();
      const seq = await this.events.append(conversationId, [
        { type: 'message.received', data: { clientMessageId, text } },
      ]);
      const receivedAt = this.clock.now();
      await manager.insert(RunRecord, {
        id: runId,
        conversationId,
        seq,
        clientMessageId,
        text,
        action,
        keyId: caller.keyId,
        receivedAt,
      });
      if (waiting === 0) await this.work.add(ANSWER_MESSAGE, { conversationId, runId });
      return { runId };
    });
  }
}
