import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ElsewhereIndex1798156800030 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE INDEX ON bookings (created_at) WHERE supplier IS NULL');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX bookings_created_at_idx');
  }
}
