import { Injectable } from '@nestjs/common';
import type { AUDIT_DETAILS, AUDIT_SUBJECTS, AuditArea, AuditDetails } from '#contracts';
import { Clock, Database } from '#platform';
import type { Words } from '#travel';
import { AuditRecord } from './entry.entity.js';

const ROWS_PER_INSERT = 1000;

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
    const rows = deeds.map(({ by, subject, personId = null, details = {}, ...deed }) => ({
      ...deed,
      at,
      actorId: by === 'system' ? null : by.person.id,
      keyId: by === 'system' ? null : (by.keyId ?? null),
      subjectType: subject.type,
      subjectId: subject.id,
      personId,
      details,
    }));
    for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
      await this.database.manager
        .createQueryBuilder()
        .insert()
        .into(AuditRecord)
        .values(rows.slice(start, start + ROWS_PER_INSERT))
        .updateEntity(false)
        .execute();
    }
  }
}
