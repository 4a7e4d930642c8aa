import type { MigrationInterface, QueryRunner } from 'typeorm';

export class InboxIndex1798156800023 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE INDEX ON approvals USING gin (approver_ids)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX approvals_approver_ids_idx');
  }
}
