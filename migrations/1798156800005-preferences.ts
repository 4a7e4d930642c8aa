import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Preferences1798156800005 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE preferences (
        id uuid PRIMARY KEY,
        owner_id uuid NOT NULL REFERENCES people ON DELETE CASCADE,
        topic text NOT NULL,
        value text NOT NULL,
        stance text NOT NULL,
        source jsonb NOT NULL,
        saved_at timestamptz NOT NULL
      );
      CREATE INDEX ON preferences (owner_id);

      CREATE TABLE answered_suggestions (
        owner_id uuid REFERENCES people ON DELETE CASCADE,
        topic text,
        value text,
        PRIMARY KEY (owner_id, topic, value)
      );

      CREATE TABLE saved_places (
        id uuid PRIMARY KEY,
        owner_id uuid NOT NULL REFERENCES people ON DELETE CASCADE,
        name text NOT NULL,
        city jsonb NOT NULL,
        address text NOT NULL,
        at jsonb,
        precision text NOT NULL,
        matched jsonb
      );
      CREATE INDEX ON saved_places (owner_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE saved_places, answered_suggestions, preferences');
  }
}
