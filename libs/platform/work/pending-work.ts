import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { Clock } from '../clock.js';
import { Database } from '../database/database.js';
import { WakeUps, type DueWork } from './wake-ups.js';

/** `name` and the payload's form are stored, so a later release must still read them. */
export interface WorkKind<Payload> {
  name: string;
  payload: z.ZodType<Payload>;
  /** It takes much processor time and comes in crowds, so it is paced, and all other work goes first. */
  heavy?: boolean;
}

@Injectable()
export class PendingWork {
  constructor(
    private readonly database: Database,
    private readonly wakeUps: WakeUps,
    private readonly clock: Clock,
  ) {}

  /** Call it in the transaction of its cause: the work then exists if and only if the cause does. */
  async add<Payload>(kind: WorkKind<Payload>, payload: Payload, dueAt?: Date): Promise<void> {
    const delayMs = dueAt ? Math.max(0, dueAt.getTime() - this.clock.now().getTime()) : 0;
    const added = await this.database.query<Pick<DueWork, 'id' | 'dueAt'>>(
      `INSERT INTO pending_work (id, kind, payload, due_at)
       VALUES ($1, $2, $3, now() + $4 * interval '1 millisecond')
       RETURNING id, due_at AS "dueAt"`,
      [randomUUID(), kind.name, JSON.stringify(payload), delayMs],
    );
    const due = added.map((work) => ({ ...work, heavy: kind.heavy ?? false }));
    if (delayMs === 0) this.database.afterCommit(() => void this.wakeUps.send(due));
  }

  async count(): Promise<{ kind: string; state: 'due' | 'later' | 'failed'; count: number }[]> {
    return this.database.query(
      `SELECT kind, count(*)::integer AS count,
              CASE WHEN failed_at IS NOT NULL THEN 'failed' WHEN due_at <= now() THEN 'due' ELSE 'later' END AS state
       FROM pending_work GROUP BY kind, state`,
    );
  }
}
