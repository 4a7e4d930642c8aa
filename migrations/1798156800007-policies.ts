import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Policies1798156800007 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE policy_versions (
        version integer PRIMARY KEY,
        effective date NOT NULL,
        document json NOT NULL,
        note text NOT NULL,
        publisher_id uuid REFERENCES people,
        published_at timestamptz NOT NULL
      );

      CREATE FUNCTION refuse_policy_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN RAISE EXCEPTION 'A published policy version never changes'; END
      $$;
      CREATE TRIGGER never_changes BEFORE UPDATE OR DELETE OR TRUNCATE ON policy_versions
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_policy_change();

      CREATE TABLE policy_drafts (
        revision integer PRIMARY KEY,
        document json,
        editor_id uuid REFERENCES people,
        saved_at timestamptz NOT NULL
      );
      INSERT INTO policy_drafts (revision, saved_at) VALUES (0, now());
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE policy_drafts, policy_versions; DROP FUNCTION refuse_policy_change');
  }
}
