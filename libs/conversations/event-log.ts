import { Injectable } from '@nestjs/common';
import type { EventEnvelope, NewEvent, Recap, RecapQuery } from '#contracts';
import { Broadcast, Clock, Database } from '#platform';
import { JOURNAL_VERSION, tokensOf, type JournalEntry, type RunEvent } from '#runtime';

const APPENDED = 'events';

/**
 * Walks back to the message that has enough others after it, and that came when all before it were answered.
 * One statement, so that the runs and the events are of one moment.
 */
const TURNS_BEGIN = `
  SELECT seq - 1 AS after FROM (
    SELECT seq, type,
      count(*) FILTER (WHERE type = 'message.received') OVER back AS asked,
      count(*) FILTER (WHERE type = 'run.finished') OVER back AS answered
    FROM events
    WHERE conversation_id = $1 AND seq <= $2::bigint AND type IN ('message.received', 'run.finished')
    WINDOW back AS (ORDER BY seq DESC ROWS UNBOUNDED PRECEDING)
  ) counted
  WHERE type = 'message.received' AND asked >= $3 AND asked - answered >= (
    SELECT count(*) FROM runs WHERE conversation_id = $1 AND outcome IS NULL AND seq <= $2::bigint
  )
  ORDER BY seq DESC LIMIT 1`;

/** A plan with no id is a question. Plans are large, so they are opened from the end only until one is found. */
const STILL_HOLDING = `
  WITH earlier AS NOT MATERIALIZED (
    SELECT seq, type, run_id AS "runId", at, data FROM events WHERE conversation_id = $1 AND seq <= $2
  ), plans AS (
    SELECT * FROM earlier WHERE type = 'plan.presented' ORDER BY seq DESC OFFSET 0
  )
  (SELECT * FROM earlier WHERE type = 'brief.updated' ORDER BY seq DESC LIMIT 1)
  UNION ALL
  (SELECT * FROM plans WHERE data->>'id' IS NOT NULL ORDER BY seq DESC LIMIT 1)
  UNION ALL
  (SELECT DISTINCT ON (type, data->>'id', data#>>'{booking,id}') * FROM earlier
   WHERE type IN ('purchase.updated', 'booking.updated')
   ORDER BY type, data->>'id', data#>>'{booking,id}', seq DESC)
  ORDER BY seq`;

/** A run's right to write to its conversation. */
export interface Pen {
  conversationId: string;
  epoch: number | null;
  runId: string | null;
}

export class LeaseLost extends Error {
  constructor() {
    super('This run no longer holds the lease of its conversation');
  }
}

/** Each conversation's public record: numbered from 1, with no gaps. Callers have checked access. */
@Injectable()
export class EventLog {
  constructor(
    private readonly database: Database,
    private readonly broadcast: Broadcast,
    private readonly clock: Clock,
  ) {}

  /** For what happens outside a run; call it in the transaction of the cause. Gives the last number used. */
  append(conversationId: string, events: NewEvent[]): Promise<number> {
    return this.write({ conversationId, epoch: null, runId: null }, events, []);
  }

  /** Throws `LeaseLost` when the epoch has moved on. Inside a transaction, it cannot move until the end. */
  async write(pen: Pen, events: RunEvent[], entries: JournalEntry[]): Promise<number> {
    const sql = 'SELECT append_step($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) AS seq';
    const [head] = await this.database.query<{ seq: number | null }>(sql, [
      pen.conversationId,
      pen.epoch,
      pen.runId,
      this.clock.now(),
      events.map(({ type }) => type),
      events.map(({ data }) => JSON.stringify(data ?? null)),
      JOURNAL_VERSION,
      entries.map((entry) => JSON.stringify(entry)),
      entries.map(({ agent }) => agent),
      entries.map(({ modelCalls }) => tokensOf(modelCalls)),
      entries.map(({ modelCalls }) => modelCalls?.find(({ failure }) => failure)?.failure?.fault ?? null),
    ]);
    if (head?.seq == null)
      throw pen.epoch === null ? new Error('The conversation no longer exists') : new LeaseLost();
    if (events.length > 0) this.database.afterCommit(() => this.broadcast.send(APPENDED, pen.conversationId));
    return head.seq;
  }

  /** Holds the conversation until the transaction ends. Take it before any other lock, as a run does. */
  async lock(conversationId: string): Promise<void> {
    await this.database.query('SELECT 1 FROM conversations WHERE id = $1 FOR NO KEY UPDATE', [
      conversationId,
    ]);
  }

  read(conversationId: string, after: number, limit: number): Promise<EventEnvelope[]> {
    return this.select(
      `SELECT seq, type, run_id AS "runId", at, data FROM events
       WHERE conversation_id = $1 AND seq > $2::bigint ORDER BY seq LIMIT $3`,
      [conversationId, after, limit],
    );
  }

  async recap(conversationId: string, { messages, until }: RecapQuery): Promise<Recap> {
    const [{ after } = { after: 0 }] = await this.database.query<{ after: number }>(TURNS_BEGIN, [
      conversationId,
      until ?? Number.MAX_SAFE_INTEGER,
      messages,
    ]);
    return { after, items: after > 0 ? await this.select(STILL_HOLDING, [conversationId, after]) : [] };
  }

  private async select(statement: string, values: unknown[]): Promise<EventEnvelope[]> {
    const events = await this.database.query<Omit<EventEnvelope, 'at'> & { at: Date }>(statement, values);
    return events.map((event) => ({ ...event, at: event.at.toISOString() }));
  }

  /** The number of each conversation's last event. */
  heads(conversationIds: string[]): Promise<{ id: string; seq: number }[]> {
    return this.database.query('SELECT id, last_seq AS seq FROM conversations WHERE id = ANY($1)', [
      conversationIds,
    ]);
  }

  /** A hint, which may be lost. */
  onAppend(listener: (conversationId: string) => void): void {
    this.broadcast.on(APPENDED, listener);
  }
}
