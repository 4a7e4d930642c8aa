import type { AuditEntry, AuditExport } from '#contracts';
import { Problem } from '#platform';
import { writeTables, type Cell } from '#tables';
import { inZone } from '#travel';
import type { AuditTrail } from './audit-trail.js';

const PAGE = 2000;
const MOST_ENTRIES = 20_000;

function rowOf(entry: AuditEntry, zone: string): Cell[] {
  const { at, by, summary, person, area, action, subject, keyId, details } = entry;
  return [
    inZone(at, zone).slice(0, 19).replace('T', ' '),
    by ? (by.name ?? by.id) : 'TripDesk',
    summary,
    person && (person.name ?? person.id),
    ...[area, action, `${subject.type} ${subject.id}`, keyId, JSON.stringify(details)],
  ];
}

/** Everything that the search finds, or a refusal: a part of a log would pass for the whole. */
export async function exportAudit(
  trail: AuditTrail,
  { format, language, ...filter }: AuditExport,
): ReturnType<typeof writeTables> {
  const rows: Cell[][] = [];
  let cursor: string | undefined;
  do {
    if (rows.length >= MOST_ENTRIES) {
      throw new Problem(400, 'too_many_entries', {
        zh: `一次最多导出 ${MOST_ENTRIES} 条记录，请缩小日期范围。`,
        en: `An export holds at most ${MOST_ENTRIES} entries. Choose fewer days.`,
      });
    }
    const { items, next } = await trail.search({ ...filter, cursor, limit: PAGE });
    rows.push(...items.map((entry) => rowOf(entry, filter.zone)));
    cursor = next ?? undefined;
  } while (cursor);
  const columns = [
    { zh: `时间（${filter.zone}）`, en: `Time (${filter.zone})` },
    { zh: '操作人', en: 'By' },
    { zh: '摘要', en: 'Summary' },
    { zh: '涉及人员', en: 'About' },
    { zh: '类别', en: 'Area' },
    { zh: '操作', en: 'Action' },
    { zh: '对象', en: 'Subject' },
    { zh: 'API 密钥', en: 'API key' },
    { zh: '详情', en: 'Details' },
  ];
  return writeTables([{ title: { zh: '审计日志', en: 'Audit log' }, columns, rows }], { format, language });
}
