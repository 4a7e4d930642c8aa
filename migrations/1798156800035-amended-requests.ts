import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AmendedRequests1798156800035 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE alterations ADD amended jsonb');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE alterations DROP amended');
  }
}
