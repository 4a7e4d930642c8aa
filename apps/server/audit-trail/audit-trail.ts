import { Injectable } from '@nestjs/common';
import { DateTime, IANAZone } from 'luxon';
import { In, IsNull, type SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { AuditRecord } from '#audit';
import type { AuditEntry, AuditQuery } from '#contracts';
import { Person } from '#people';
import { containing, Database, isUuid, pageBySerial, parseInput, type Page } from '#platform';
import { inBoth } from '#travel';

const MOST_WORDS = 8;
const ERASED = { zh: '（已删除的人员）', en: '(an erased person)' };
const zoneSchema = z
  .string()
  .refine((zone) => IANAZone.isValidZone(zone), 'must be a zone such as Asia/Shanghai');

/** Placeholders and the names of details are left out, or `person` would match nearly every entry. */
const TEXT = `concat_ws(' ', e.action, e.subject_id, e.key_id,
  regexp_replace(concat(e.summary->>'zh', ' ', e.summary->>'en'), '\\{\\w+\\}', ' ', 'g'),
  jsonb_path_query_array(e.details, '$.*'))`;

function citedIn({ actorId, personId, details }: AuditRecord): string[] {
  return [actorId, personId, ...Object.values(details).flat()].filter(
    (id): id is string => typeof id === 'string' && isUuid(id),
  );
}

function shown(record: AuditRecord, names: Map<string, string>): AuditEntry {
  const { id, keyId, area, action, actorId, personId, details } = record;
  const cited = (person: string | null): AuditEntry['by'] =>
    person ? { id: person, name: names.get(person) ?? null } : null;
  const ids = new Map(Object.entries({ ...details, person: personId }));
  const summary = inBoth((language) =>
    record.summary[language].replace(/\{(\w+)\}/g, (placeholder, key: string) => {
      const person = ids.get(key);
      return typeof person === 'string' ? (names.get(person) ?? ERASED[language]) : placeholder;
    }),
  );
  return {
    ...{ id, at: record.at.toISOString(), by: cited(actorId), keyId, area, action },
    ...{
      subject: { type: record.subjectType, id: record.subjectId },
      person: cited(personId),
      summary,
      details,
    },
    names: Object.fromEntries(
      citedIn(record).flatMap((person) => (names.has(person) ? [[person, names.get(person) ?? '']] : [])),
    ),
  };
}

/** Reads the audit log, putting today's names to its ids. */
@Injectable()
export class AuditTrail {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  async search({ cursor, limit, ...filter }: AuditQuery): Promise<Page<AuditEntry>> {
    const { items: records, next } = await pageBySerial(this.matching(filter), { cursor, limit });
    const people = await this.database.manager.find(Person, {
      select: { id: true, name: true },
      where: { id: In([...new Set(records.flatMap(citedIn))]), erasedAt: IsNull() },
    });
    const names = new Map(people.map(({ id, name }) => [id, name]));
    return { items: records.map((record) => shown(record, names)), next };
  }

  private matching({
    q,
    area,
    personId,
    from,
    to,
    zone,
  }: Omit<AuditQuery, 'cursor' | 'limit'>): SelectQueryBuilder<AuditRecord> {
    const query = this.database.manager.createQueryBuilder(AuditRecord, 'e').where(area ? { area } : {});
    const options = { zone: parseInput(zoneSchema, zone, 'zone') };
    if (personId) query.andWhere(':personId IN (e.actor_id, e.person_id)', { personId });
    if (from) query.andWhere('e.at >= :from', { from: DateTime.fromISO(from, options).toJSDate() });
    if (to) query.andWhere('e.at < :to', { to: DateTime.fromISO(to, options).plus({ days: 1 }).toJSDate() });
    for (const [at, word] of (q ? q.split(/\s+/, MOST_WORDS) : []).entries()) {
      const named = `(SELECT id FROM people WHERE name ILIKE :word${at} OR email ILIKE :word${at})`;
      query.andWhere(`(e.actor_id IN ${named} OR e.person_id IN ${named} OR ${TEXT} ILIKE :word${at})`, {
        [`word${at}`]: containing(word),
      });
    }
    return query;
  }
}
