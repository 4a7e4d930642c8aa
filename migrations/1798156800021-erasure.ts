import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Erasure1798156800021 implements MigrationInterface {
  /** Each exception holds only in a transaction that asks for it. No figure of the ledger can ever change. */
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE people ADD erased_at timestamptz;
      ALTER TABLE conversations ADD emptied boolean NOT NULL DEFAULT false;

      CREATE OR REPLACE TRIGGER append_only BEFORE DELETE OR TRUNCATE OR UPDATE OF
        id, cause, kind, debit, credit, minor, currency, cost_centre, booking_id, sandbox, at ON ledger_entries
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_ledger_change();
      CREATE TRIGGER only_to_erase BEFORE UPDATE ON ledger_entries FOR EACH STATEMENT
        WHEN (current_setting('tripdesk.erasing', true) IS DISTINCT FROM 'on')
        EXECUTE FUNCTION refuse_ledger_change();

      CREATE OR REPLACE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON audit_entries
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();
      CREATE TRIGGER only_to_expire BEFORE DELETE ON audit_entries FOR EACH STATEMENT
        WHEN (current_setting('tripdesk.expiring', true) IS DISTINCT FROM 'on')
        EXECUTE FUNCTION refuse_audit_change();
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TRIGGER only_to_expire ON audit_entries;
      CREATE OR REPLACE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entries
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();
      DROP TRIGGER only_to_erase ON ledger_entries;
      CREATE OR REPLACE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entries
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_ledger_change();
      ALTER TABLE conversations DROP emptied;
      ALTER TABLE people DROP erased_at;
    `);
  }
}
