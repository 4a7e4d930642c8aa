import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Aftersales1798156800011 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE alterations (
        id uuid PRIMARY KEY,
        confirmation_id uuid NOT NULL REFERENCES confirmations,
        booking_id uuid NOT NULL REFERENCES bookings ON DELETE CASCADE,
        conversation_id uuid NOT NULL REFERENCES conversations,
        turn integer NOT NULL,
        follows boolean NOT NULL,
        status text NOT NULL,
        step jsonb NOT NULL,
        awaits jsonb,
        confirmed_by jsonb NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ON alterations (confirmation_id);
      CREATE INDEX ON alterations (booking_id, conversation_id);
      CREATE UNIQUE INDEX ON alterations (booking_id) WHERE status IN ('awaiting_approval', 'due');
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE alterations');
  }
}
