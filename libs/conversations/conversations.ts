import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import type { Conversation, PageQuery } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, isUuid, pageByTime, Problem, type Page } from '#platform';
import { ConversationRecord } from './conversation.entity.js';

function shown({
  id,
  title,
  updatedAt,
}: Pick<ConversationRecord, 'id' | 'title' | 'updatedAt'>): Conversation {
  return { id, title, updatedAt: updatedAt.toISOString() };
}

@Injectable()
export class Conversations {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async create(caller: Caller): Promise<Conversation> {
    const now = this.clock.now();
    const record = {
      id: randomUUID(),
      ownerId: caller.person.id,
      title: null,
      createdAt: now,
      updatedAt: now,
    };
    caller.must('create', 'Conversation', record);
    await this.database.manager.insert(ConversationRecord, record);
    return shown(record);
  }

  /** For one in which TripDesk speaks first. A title that it already has stays. */
  async entitle(id: string, title: string): Promise<void> {
    await this.database.manager.update(ConversationRecord, { id, title: IsNull() }, { title });
  }

  /** The most recently active first. */
  async list(caller: Caller, query: PageQuery): Promise<Page<Conversation>> {
    const conversations = this.database.manager
      .createQueryBuilder(ConversationRecord, 'c')
      .where(caller.where('read', 'Conversation', {}))
      .andWhere('(NOT c.emptied OR c.lastSeq > 0)');
    const { items, next } = await pageByTime(conversations, 'updatedAt', query);
    return { items: items.map(shown), next };
  }

  /** A conversation that the caller may not `action` is one that does not exist. */
  async open(caller: Caller, action: 'read' | 'write', id: string): Promise<Conversation> {
    const record = isUuid(id) ? await this.database.manager.findOneBy(ConversationRecord, { id }) : null;
    if (record && caller.can(action, 'Conversation', record)) return shown(record);
    throw Problem.notFound({ zh: '对话', en: 'conversation' });
  }
}
