import type { MigrationInterface, QueryRunner } from 'typeorm';

export class People1798156800002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE people (
        id uuid PRIMARY KEY,
        email text NOT NULL UNIQUE,
        name text NOT NULL,
        password_hash text,
        roles text[] NOT NULL,
        grade text,
        base_city jsonb,
        manager_id uuid REFERENCES people,
        department text,
        cost_centre text,
        sample boolean NOT NULL,
        active boolean NOT NULL DEFAULT true,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ON people (manager_id);

      CREATE TABLE cost_centres (
        code text PRIMARY KEY,
        name text NOT NULL,
        owner_id uuid REFERENCES people ON DELETE SET NULL
      );

      CREATE TABLE sessions (
        id text PRIMARY KEY,
        person_id uuid NOT NULL REFERENCES people ON DELETE CASCADE,
        created_at timestamptz NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON sessions (person_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE sessions, cost_centres, people');
  }
}
