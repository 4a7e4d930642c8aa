import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Disruptions1798156800018 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE flight_watches (
        flight text PRIMARY KEY,
        date date NOT NULL,
        status jsonb
      );
      CREATE TABLE disruptions (
        booking_id uuid NOT NULL REFERENCES bookings ON DELETE CASCADE,
        flight text NOT NULL,
        kind text NOT NULL,
        told jsonb NOT NULL,
        PRIMARY KEY (booking_id, flight, kind)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE disruptions, flight_watches');
  }
}
