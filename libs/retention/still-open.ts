/** By table, the SQL for a row on which something may still happen. `today` is an expression for the date. */
export const OPEN = {
  bookings: (today: string): string =>
    `status NOT IN ('failed', 'cancelled') AND (status <> 'confirmed' OR end_date >= ${today})`,
  purchases: `status NOT IN ('done', 'undone')`,
  alterations: `status IN ('awaiting_approval', 'awaiting_ticket', 'due')`,
  payments: `(status = 'pending' OR id IN (SELECT payment_id FROM refunds WHERE status <> 'refunded'))`,
  desk_tasks: `status = 'open'`,
  runs: 'outcome IS NULL',
};
