import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Approvals1798156800006 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE approvals (
        id uuid PRIMARY KEY,
        request_id uuid NOT NULL REFERENCES travel_requests ON DELETE CASCADE,
        owner_id uuid NOT NULL REFERENCES people ON DELETE CASCADE,
        revision integer NOT NULL,
        position integer NOT NULL,
        roles text[] NOT NULL,
        why jsonb NOT NULL,
        approver_ids uuid[] NOT NULL,
        traveller_ids uuid[] NOT NULL,
        status text NOT NULL,
        policy_version integer NOT NULL,
        dossier jsonb NOT NULL,
        asked_at timestamptz NOT NULL,
        reminded boolean NOT NULL,
        decided_by_id uuid REFERENCES people,
        decided_at timestamptz,
        comment text
      );
      CREATE UNIQUE INDEX ON approvals (request_id, revision, position);
      CREATE INDEX ON approvals (status, asked_at);
      CREATE INDEX ON approvals (decided_by_id, decided_at);

      CREATE TABLE delegations (
        approver_id uuid PRIMARY KEY REFERENCES people ON DELETE CASCADE,
        delegate_id uuid NOT NULL REFERENCES people ON DELETE CASCADE,
        start_date date NOT NULL,
        end_date date NOT NULL,
        zone text NOT NULL,
        CONSTRAINT delegations_dates_check CHECK (start_date <= end_date)
      );
      CREATE INDEX ON delegations (delegate_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE delegations, approvals');
  }
}
