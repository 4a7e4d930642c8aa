import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Payments1798156800010 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE ledger_entries (
        id uuid PRIMARY KEY,
        cause text NOT NULL UNIQUE,
        kind text NOT NULL,
        debit text NOT NULL,
        credit text NOT NULL,
        minor bigint NOT NULL,
        currency text NOT NULL,
        cost_centre text,
        person jsonb NOT NULL,
        booking_id uuid,
        text jsonb NOT NULL,
        sandbox boolean NOT NULL,
        at timestamptz NOT NULL
      );
      CREATE INDEX ON ledger_entries (booking_id);
      CREATE INDEX ON ledger_entries (at, id);

      CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN RAISE EXCEPTION 'The ledger is append-only'; END $$;
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entries
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_ledger_change();

      CREATE TABLE payments (
        id uuid PRIMARY KEY,
        kind text NOT NULL,
        subject text NOT NULL,
        payer_id uuid NOT NULL REFERENCES people,
        payer_name text NOT NULL,
        conversation_id uuid NOT NULL REFERENCES conversations,
        cost_centre text,
        channel text NOT NULL,
        amount jsonb NOT NULL,
        title jsonb NOT NULL,
        status text NOT NULL,
        text jsonb NOT NULL,
        revision integer NOT NULL,
        code_url text,
        expires_at timestamptz NOT NULL,
        paid_at timestamptz
      );
      CREATE INDEX ON payments (paid_at);

      CREATE TABLE payment_parts (
        payment_id uuid NOT NULL REFERENCES payments,
        booking_id uuid NOT NULL,
        held jsonb NOT NULL,
        PRIMARY KEY (payment_id, booking_id)
      );
      CREATE INDEX ON payment_parts (booking_id);

      CREATE TABLE refunds (
        id uuid PRIMARY KEY,
        payment_id uuid NOT NULL REFERENCES payments,
        booking_id uuid,
        amount jsonb NOT NULL,
        reason jsonb NOT NULL,
        status text NOT NULL,
        created_at timestamptz NOT NULL,
        accepted_at timestamptz
      );
      CREATE INDEX ON refunds (payment_id);
      CREATE INDEX ON refunds (accepted_at);

      CREATE TABLE reconciled_days (day date PRIMARY KEY);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE reconciled_days, refunds, payment_parts, payments, ledger_entries;
      DROP FUNCTION refuse_ledger_change;
    `);
  }
}
