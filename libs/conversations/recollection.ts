import { Injectable } from '@nestjs/common';
import { Database } from '#platform';
import type { Exchange } from '#runtime';
import { ConversationRecord } from './conversation.entity.js';

/** More than a model's context holds even as gists. */
const RECALLED_MESSAGES = 200;

/** What the agents recall of the conversation whose lease their run holds. */
@Injectable()
export class Recollection {
  constructor(private readonly database: Database) {}

  /** The messages that were answered. A stopped one was taken back. */
  history(conversationId: string): Promise<Exchange[]> {
    return this.database.query<Exchange>(
      `WITH recent AS (
         SELECT id, seq, text FROM runs WHERE conversation_id = $1 AND outcome <> 'stopped' ORDER BY seq DESC LIMIT $2
       ), answers AS (
         SELECT run_id, string_agg(coalesce(data->>'text', data->>'question', '[plan: ' || (data->>'status') || ']'), ' ' ORDER BY seq) AS answer
         FROM events
         WHERE conversation_id = $1 AND seq > (SELECT min(seq) FROM recent) AND type IN ('agent.replied', 'plan.presented')
         GROUP BY run_id
       )
       SELECT text, coalesce(answer, '') AS answer FROM recent LEFT JOIN answers ON run_id = id ORDER BY seq`,
      [conversationId, RECALLED_MESSAGES],
    );
  }

  async activeAgent(id: string): Promise<string | null> {
    return (await this.database.manager.findOneByOrFail(ConversationRecord, { id })).activeAgent;
  }

  async setActiveAgent(id: string, activeAgent: string): Promise<void> {
    await this.database.manager.update(ConversationRecord, { id }, { activeAgent });
  }
}
