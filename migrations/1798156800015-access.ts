import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Access1798156800015 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE api_keys (
        id uuid PRIMARY KEY,
        digest text NOT NULL UNIQUE,
        ending text NOT NULL,
        person_id uuid NOT NULL REFERENCES people ON DELETE CASCADE,
        name text NOT NULL,
        kind text NOT NULL,
        scopes text[] NOT NULL,
        created_at timestamptz NOT NULL,
        expires_at timestamptz NOT NULL,
        last_used_at timestamptz,
        revoked_at timestamptz
      );
      CREATE INDEX ON api_keys (person_id);
      ALTER TABLE runs ADD key_id uuid;

      CREATE TABLE password_links (
        digest text PRIMARY KEY,
        person_id uuid NOT NULL REFERENCES people ON DELETE CASCADE,
        email text NOT NULL,
        purpose text NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON password_links (person_id);

      CREATE TABLE sign_on_identities (
        issuer text NOT NULL,
        subject text NOT NULL,
        person_id uuid NOT NULL REFERENCES people ON DELETE CASCADE,
        linked_at timestamptz NOT NULL,
        PRIMARY KEY (issuer, subject),
        UNIQUE (person_id, issuer)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'ALTER TABLE runs DROP key_id; DROP TABLE sign_on_identities, password_links, api_keys',
    );
  }
}
