import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Office1798156800022 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE group_bots (
        id uuid PRIMARY KEY,
        name text NOT NULL,
        vendor text NOT NULL,
        host text NOT NULL,
        signed boolean NOT NULL,
        language text NOT NULL,
        sealed_access text NOT NULL,
        sent jsonb NOT NULL,
        created_at timestamptz NOT NULL
      );

      CREATE TABLE webhooks (
        id uuid PRIMARY KEY,
        name text NOT NULL,
        address text NOT NULL,
        sealed_address text NOT NULL,
        sealed_secret text NOT NULL,
        events text[],
        created_at timestamptz NOT NULL
      );

      CREATE TABLE office_requests (
        external_id text PRIMARY KEY,
        request_id uuid UNIQUE REFERENCES travel_requests ON DELETE CASCADE,
        version double precision,
        fingerprint text
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE office_requests, webhooks, group_bots');
  }
}
