import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Staff1798156800014 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE people ADD staff_number text UNIQUE, ADD revision integer NOT NULL DEFAULT 1;
      CREATE INDEX ON people (name, id);
      CREATE INDEX ON people (department);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX people_name_id_idx, people_department_idx;
      ALTER TABLE people DROP staff_number, DROP revision;
    `);
  }
}
