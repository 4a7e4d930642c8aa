import type { Database } from '#platform';
import { OPEN } from '#retention';
import type { LocalDate, Words } from '#travel';
import { FATES } from './fates.js';

const open = (table: string, condition: string, what: Words): { sql: string; what: Words } => ({
  sql: `SELECT count(*)::integer FROM ${table} t, (SELECT $1::uuid AS person, $2::date AS today) given
        WHERE (${FATES[table]?.exported ?? 'false'}) AND ${condition}`,
  what,
});

const OBSTACLES = [
  open('bookings', OPEN.bookings('given.today'), { zh: '未结束的预订', en: 'bookings not yet over' }),
  open('purchases', OPEN.purchases, { zh: '进行中的下单', en: 'purchases under way' }),
  open('alterations', OPEN.alterations, { zh: '进行中的退改', en: 'changes under way' }),
  open('payments', OPEN.payments, { zh: '未结清的支付或退款', en: 'payments or refunds not settled' }),
  open('desk_tasks', OPEN.desk_tasks, { zh: '差旅服务台的待办', en: 'open travel-desk tasks' }),
  open('travel_requests', `status = 'submitted' AND end_date >= given.today`, {
    zh: '待审批的差旅单',
    en: 'requests awaiting a decision',
  }),
  open('runs', OPEN.runs, { zh: '正在回复的消息', en: 'messages being answered' }),
];

/** What is still open in the person's name, each with its count. */
export async function obstaclesTo(database: Database, personId: string, today: LocalDate): Promise<Words[]> {
  const found: Words[] = [];
  for (const { sql, what } of OBSTACLES) {
    const [row] = await database.query<{ count: number }>(sql, [personId, today]);
    if (row?.count) found.push({ zh: `${what.zh}（${row.count}）`, en: `${what.en} (${row.count})` });
  }
  return found;
}
