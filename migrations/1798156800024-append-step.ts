import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * Every step of every run is this one write. As a function it is planned once for each connection, and unlike a
 * prepared statement it works through a pooler and on the embedded database's shared session.
 */
export class AppendStep1798156800024 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE FUNCTION append_step(
        conversation uuid, epoch integer, run uuid, committed_at timestamptz,
        event_types text[], event_data text[],
        entry_version integer, entries text[], agents text[], token_counts integer[], faults text[]
      ) RETURNS integer LANGUAGE plpgsql AS $$
      DECLARE
        added integer := cardinality(event_types);
        head integer;
      BEGIN
        -- A step with no event changes no indexed column, so that the row is rewritten in its page.
        UPDATE conversations
        SET last_seq = last_seq + added, updated_at = CASE WHEN added > 0 THEN committed_at ELSE updated_at END
        WHERE id = conversation AND (epoch IS NULL OR lease_epoch = epoch)
        RETURNING last_seq INTO head;
        IF head IS NULL THEN RETURN NULL; END IF;

        FOR place IN 1 .. added LOOP
          INSERT INTO events (conversation_id, seq, run_id, at, type, data)
          VALUES (conversation, head - added + place, run, committed_at, event_types[place], event_data[place]::json);
        END LOOP;
        FOR place IN 1 .. cardinality(entries) LOOP
          INSERT INTO journal_entries (run_id, version, at, entry, agent, tokens, fault)
          VALUES (run, entry_version, committed_at, entries[place]::json, agents[place], token_counts[place], faults[place]);
        END LOOP;
        RETURN head;
      END $$
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION append_step');
  }
}
