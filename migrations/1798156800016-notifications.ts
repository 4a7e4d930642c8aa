import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Notifications1798156800016 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE deliveries (
        id uuid PRIMARY KEY,
        channel text NOT NULL,
        endpoint_id uuid,
        person_id uuid REFERENCES people ON DELETE CASCADE,
        recipient text NOT NULL,
        kind text NOT NULL,
        sealed_body text,
        status text NOT NULL,
        round integer NOT NULL,
        attempts integer NOT NULL,
        error jsonb,
        next_attempt_at timestamptz,
        expires_at timestamptz,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ON deliveries (endpoint_id);
      CREATE INDEX ON deliveries (person_id);
      CREATE INDEX ON deliveries (created_at);
      CREATE INDEX ON deliveries (status, created_at);

      CREATE TABLE notifications (
        id uuid PRIMARY KEY,
        person_id uuid NOT NULL REFERENCES people ON DELETE CASCADE,
        key text NOT NULL,
        kind text NOT NULL,
        title jsonb NOT NULL,
        body jsonb NOT NULL,
        path text NOT NULL,
        read_at timestamptz,
        created_at timestamptz NOT NULL,
        UNIQUE (person_id, key)
      );
      CREATE INDEX ON notifications (person_id, created_at);
      CREATE INDEX ON notifications (created_at);

      CREATE TABLE mail_languages (
        person_id uuid PRIMARY KEY REFERENCES people ON DELETE CASCADE,
        language text NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE mail_languages, notifications, deliveries');
  }
}
