import { Injectable } from '@nestjs/common';
import { Person, People } from '#people';
import { Clock, Database, jsonParameter, Problem } from '#platform';
import { Directory } from './directory.js';
import type { Profile } from './profile.js';

/** One statement, so that a manager may come after their reports. */
const SAVE = `
  INSERT INTO people (id, email, name, staff_number, roles, grade, base_city, manager_id, department, cost_centre,
                      sample, created_at)
  SELECT *, false, $2 FROM jsonb_to_recordset($1) AS given (
    id uuid, email text, name text, "staffNumber" text, roles text[], grade text, "baseCity" jsonb,
    "managerId" uuid, department text, "costCentre" text)
  ON CONFLICT (id) DO UPDATE SET
    (email, name, staff_number, roles, grade, base_city, manager_id, department, cost_centre, revision) =
    (excluded.email, excluded.name, excluded.staff_number, excluded.roles, excluded.grade, excluded.base_city,
     excluded.manager_id, excluded.department, excluded.cost_centre, people.revision + 1)`;

/** UNION ends the walk even if the line loops. */
const REPORTS_TO = `
  WITH RECURSIVE line (id) AS (SELECT $1::uuid UNION SELECT manager_id FROM people JOIN line USING (id))
  SELECT 1 FROM line WHERE id = $2`;

/** What every change to people goes through. */
@Injectable()
export class Roster {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly people: People,
    private readonly clock: Clock,
  ) {}

  /** One change at a time: two that are each sound could together close a loop of managers, or leave no admin. */
  locked<T>(change: () => Promise<T>): Promise<T> {
    return this.database.transaction(async () => {
      await this.database.lock('staff');
      return change();
    });
  }

  async at(id: string, revision: number): Promise<Person> {
    const person = await this.directory.find(id);
    if (person.erasedAt) {
      throw new Problem(409, 'erased', {
        zh: '此人的数据已被抹除。如需恢复使用，请重新添加。',
        en: "This person's data has been erased. If they have come back, add them as someone new.",
      });
    }
    if (person.revision === revision) return person;
    throw new Problem(409, 'stale_revision', {
      zh: '此人的资料在你读取之后又被修改过，本次操作未生效。请先查看最新的资料。',
      en: 'This person has been changed since you read them, so nothing was done. Look at the latest first.',
    });
  }

  async save(profiles: Profile[]): Promise<void> {
    await this.database.query(SAVE, [jsonParameter(profiles), this.clock.now()]);
  }

  /** Directly or through others. Everyone counts as reporting to themselves. */
  async reportsTo(personId: string, managerId: string): Promise<boolean> {
    return (await this.database.query(REPORTS_TO, [personId, managerId])).length > 0;
  }

  async mustBeActive(field: string, id: string): Promise<void> {
    if (await this.database.manager.existsBy(Person, { id, active: true })) return;
    throw Problem.invalid(field, { zh: '不是在职人员', en: 'is not an active person' });
  }

  async mustNotBeLastAdmin({ id, active, roles }: Person): Promise<void> {
    if (!active || !roles.includes('admin')) return;
    if ((await this.people.holding(['admin'])).some((other) => other.id !== id)) return;
    throw new Problem(409, 'last_admin', {
      zh: '这是唯一在职的管理员。请先把另一个人设为管理员。',
      en: 'This is the only active admin. Make someone else an admin first.',
    });
  }
}
