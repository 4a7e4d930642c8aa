import type { MigrationInterface, QueryRunner } from 'typeorm';

function oneOpenPerBooking(statuses: string): string {
  return `
    DROP INDEX alterations_booking_id_idx;
    CREATE UNIQUE INDEX alterations_booking_id_idx ON alterations (booking_id) WHERE status IN (${statuses})`;
}

export class NightsAwaitTicket1798156800037 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(oneOpenPerBooking(`'awaiting_approval', 'awaiting_ticket', 'due'`));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`UPDATE alterations SET status = 'kept' WHERE status = 'awaiting_ticket'`);
    await runner.query(oneOpenPerBooking(`'awaiting_approval', 'due'`));
  }
}
