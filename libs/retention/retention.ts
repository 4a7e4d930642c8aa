import { Injectable } from '@nestjs/common';
import { AuditLog } from '#audit';
import { Clock, Database, deleteInBatches, inBatches, Settings } from '#platform';
import { forgetConversations } from './forget-conversations.js';
import { OPEN } from './still-open.js';

const BATCH = { conversations: 10, trips: 20, journal: 200, audit: 500 };

// In these, $1 is the moment before which a record is old, and $2 is yesterday: today somewhere on earth.

const TRIPS_IN_USE = `
  SELECT trip_id FROM trip_briefs b JOIN trips t ON (t.id, t.revision) = (b.trip_id, b.revision)
  WHERE b.created_at >= $1 OR greatest(brief -> 'legs' -> -1 ->> 'date', brief -> 'legs' -> 0 ->> 'date',
                                       brief -> 'openStay' ->> 'checkOut')::date >= $2::date`;

const CONVERSATIONS_IN_USE = [
  `current_trips WHERE trip_id IN (${TRIPS_IN_USE})`,
  `travel_requests WHERE status = 'submitted' OR (status = 'approved' AND end_date >= $2::date)`,
  `confirmations WHERE status = 'pending'`,
  `bookings WHERE ${OPEN.bookings('$2::date')}`,
  ...(['purchases', 'alterations', 'payments', 'desk_tasks', 'runs'] as const).map(
    (table) => `${table} WHERE ${OPEN[table]}`,
  ),
]
  .map((rows) => `SELECT conversation_id FROM ${rows}`)
  .join(' UNION ALL ');

/** Locked, so that a message which arrives meanwhile either keeps the conversation or finds it gone. */
const OLD_CONVERSATIONS = `
  SELECT id FROM conversations c
  WHERE updated_at < $1 AND (last_seq > 0 OR NOT emptied)
    AND NOT EXISTS (SELECT FROM (${CONVERSATIONS_IN_USE}) used WHERE used.conversation_id = c.id)
  LIMIT $3 FOR UPDATE SKIP LOCKED`;

const OLD_TRIP = [
  'created_at < $1',
  ...[`(${TRIPS_IN_USE})`, 'current_trips', 'bookings', 'travel_requests'].map(
    (rows) => `NOT EXISTS (SELECT FROM ${rows} used WHERE used.trip_id = trips.id)`,
  ),
].join(' AND ');

/** Removes the records that are kept for ever unless a setting gives their days. */
@Injectable()
export class Retention {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  async apply(): Promise<void> {
    const { conversations, journals, audit } = this.settings.keepDays;
    if (conversations) await this.forgetConversations(this.clock.daysAgo(conversations));
    if (journals) await this.forgetJournals(this.clock.daysAgo(journals));
    if (audit) await this.forgetAudit(audit);
  }

  private async forgetConversations(before: Date): Promise<void> {
    const times = [before, this.clock.daysAgo(1).toISOString().slice(0, 10)];
    await inBatches(BATCH.conversations, (size) =>
      this.database.transaction(async () => {
        const old = await this.database.query<{ id: string }>(OLD_CONVERSATIONS, [...times, size]);
        await forgetConversations(
          this.database,
          old.map(({ id }) => id),
        );
        return old.length;
      }),
    );
    await deleteInBatches(this.database, 'trips', OLD_TRIP, times, BATCH.trips);
  }

  /** Only an unfinished run needs its journal. */
  private forgetJournals(before: Date): Promise<void> {
    const where = 'run_id IN (SELECT id FROM runs WHERE finished_at < $1)';
    return deleteInBatches(this.database, 'journal_entries', where, [before], BATCH.journal);
  }

  private forgetAudit(days: number): Promise<void> {
    const before = this.clock.daysAgo(days);
    return inBatches(BATCH.audit, (size) =>
      this.database.transaction(async () => {
        await this.database.query(`SET LOCAL tripdesk.expiring = 'on'`);
        const { length: entries } = await this.database.query(
          'DELETE FROM audit_entries WHERE id IN (SELECT id FROM audit_entries WHERE at < $1 ORDER BY at LIMIT $2) RETURNING id',
          [before, size],
        );
        if (entries > 0) await this.recordExpiry(days);
        return entries;
      }),
    );
  }

  /** Once a day: an entry for every turn would itself keep the log from shrinking. */
  private async recordExpiry(days: number): Promise<void> {
    const action = 'audit.expired';
    const told = await this.database.query('SELECT FROM audit_entries WHERE at > $1 AND action = $2', [
      this.clock.daysAgo(1),
      action,
    ]);
    if (told.length > 0) return;
    await this.audit.record({
      ...{ by: 'system', area: 'data', action, details: { days } },
      subject: { type: 'Setting', id: 'TRIPDESK_AUDIT_DAYS' },
      summary: { zh: `删除了超过 ${days} 天的审计记录`, en: `Removed audit entries older than ${days} days` },
    });
  }
}
