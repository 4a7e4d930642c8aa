import { Injectable } from '@nestjs/common';
import type { AUDIT_DETAILS, AUDIT_SUBJECTS, AuditArea, AuditDetails } from '#contracts';
import { Clock, Database, jsonParameter } from '#platform';
import type { Words } from '#travel';

const ROWS_PER_INSERT = 5000;

const INSERT = `
  INSERT INTO audit_entries (at, actor_id, key_id, area, action, subject_type, subject_id, person_id, summary, details)
  SELECT $2, "actorId", "keyId", area, action, "subjectType", "subjectId", "personId", summary, coalesce(details, '{}')
  FROM jsonb_to_recordset($1) AS given (
    "actorId" uuid, "keyId" text, area text, action text, "subjectType" text, "subjectId" text, "personId" uuid,
    summary jsonb, details jsonb)`;

/** A `Caller` is one. */
export type Actor = { person: { id: string }; keyId?: string | null } | 'system';

/**
 * An entry is never changed, and a person can be erased, so it cites people by id alone: no name, address,
 * secret or text that they typed.
 */
export interface Deed {
  by: Actor;
  area: AuditArea;
  /** Stable, for programs: `request.approved`. */
  action: string;
  subject: { type: keyof typeof AUDIT_SUBJECTS; id: string };
  /** Whom it concerns. */
  personId?: string | null;
  /** What `by` did. When it is read, `{person}` becomes their name, and `{aKeyOfDetails}` that person's. */
  summary: Words;
  details?: { [Key in keyof typeof AUDIT_DETAILS]?: AuditDetails[string] };
}

@Injectable()
export class AuditLog {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Call it in the transaction of what it records: the entry then exists if and only if the deed does. */
  record(deed: Deed): Promise<void> {
    return this.recordAll([deed]);
  }

  async recordAll(deeds: Deed[]): Promise<void> {
    const at = this.clock.now();
    for (let start = 0; start < deeds.length; start += ROWS_PER_INSERT) {
      const rows = deeds.slice(start, start + ROWS_PER_INSERT).map(({ by, subject, ...deed }) => ({
        ...deed,
        ...(by !== 'system' && { actorId: by.person.id, keyId: by.keyId }),
        subjectType: subject.type,
        subjectId: subject.id,
      }));
      await this.database.query(INSERT, [jsonParameter(rows), at]);
    }
  }
}
