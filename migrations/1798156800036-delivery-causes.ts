import type { MigrationInterface, QueryRunner } from 'typeorm';

export class DeliveryCauses1798156800036 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE deliveries ADD cause text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE deliveries DROP cause');
  }
}
