import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Reports1798156800020 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE bookings ADD assessment jsonb;
      ALTER TABLE booking_steps ADD fee jsonb;
      CREATE INDEX ON booking_steps (at) WHERE fee IS NOT NULL;

      ALTER TABLE model_use
        ADD model text NOT NULL DEFAULT '',
        ADD cached bigint NOT NULL DEFAULT 0,
        ADD output bigint NOT NULL DEFAULT 0,
        DROP CONSTRAINT model_use_pkey,
        ADD PRIMARY KEY (person_id, day, model);

      CREATE TABLE model_prices (
        model text PRIMARY KEY,
        currency text NOT NULL,
        input numeric NOT NULL,
        cached numeric NOT NULL,
        output numeric NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE model_prices;
      WITH by_model AS (DELETE FROM model_use RETURNING *)
      INSERT INTO model_use (person_id, day, tokens, model)
        SELECT person_id, day, sum(tokens), '' FROM by_model GROUP BY person_id, day;
      ALTER TABLE model_use DROP model, DROP cached, DROP output, ADD PRIMARY KEY (person_id, day);
      ALTER TABLE booking_steps DROP fee;
      ALTER TABLE bookings DROP assessment;
    `);
  }
}
