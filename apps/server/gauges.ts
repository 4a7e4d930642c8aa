import { Gauge, type Registry } from 'prom-client';
import type { Database, PendingWork } from '#platform';

type Count = { count: number } & Record<string, string | number>;

/** Read from the database at each scrape, so every process gives the same figures. Labels are codes, never names. */
export function addGauges(registry: Registry, database: Database, work: PendingWork): void {
  const add = (name: string, help: string, labelNames: string[], read: () => Promise<Count[]>): void => {
    new Gauge({
      ...{ name, help, labelNames, registers: [registry] },
      async collect() {
        // With the database away, the other metrics are still worth having.
        const counts = await read().catch(() => []);
        this.reset();
        for (const { count, ...labels } of counts) this.set(labels, count);
      },
    });
  };
  const counting = (label: string, rows: string) => (): Promise<Count[]> =>
    database.query(`SELECT ${label}, count(*)::integer FROM ${rows} GROUP BY 1`);

  add('tripdesk_pending_work', 'Rows of pending work', ['kind', 'state'], () => work.count());
  add(
    'tripdesk_open_runs',
    'Messages accepted and not yet answered',
    ['state'],
    counting(
      `CASE WHEN started_at IS NULL THEN 'waiting' ELSE 'running' END AS state`,
      'runs WHERE outcome IS NULL',
    ),
  );
  add('tripdesk_bookings', 'Bookings', ['status'], counting('status', 'bookings'));
  add(
    'tripdesk_open_desk_tasks',
    "The travel desk's open tasks",
    ['kind'],
    counting('kind', `desk_tasks WHERE status = 'open'`),
  );
}
