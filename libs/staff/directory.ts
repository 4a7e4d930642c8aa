import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { z } from 'zod';
import { Rerouting } from '#approvals';
import {
  staffMemberSchema,
  type Department,
  type StaffDetail,
  type StaffMember,
  type StaffQuery,
} from '#contracts';
import { CostCentres, Person } from '#people';
import {
  containing,
  Database,
  isUuid,
  NOT_A_CURSOR,
  pageOf,
  parseInput,
  Problem,
  type Page,
} from '#platform';
import { Arrangers } from '#travellers';

const cursorSchema = z.guid(NOT_A_CURSOR);

/** The company's people, as admins look them up. */
@Injectable()
export class Directory {
  constructor(
    private readonly database: Database,
    private readonly arrangers: Arrangers,
    private readonly costCentres: CostCentres,
    private readonly rerouting: Rerouting,
  ) {}

  /** By name. The cursor is the last person of the page before. */
  async list({
    q,
    status,
    role,
    department,
    managerId,
    cursor,
    limit,
  }: StaffQuery): Promise<Page<StaffMember>> {
    const query = this.database.manager.createQueryBuilder(Person, 'p').where({
      erasedAt: IsNull(),
      ...(status !== 'all' && { active: status === 'active' }),
      ...(department && { department }),
      ...(managerId && { managerId }),
    });
    if (role) query.andWhere(':role = ANY(p.roles)', { role });
    if (q) {
      query.andWhere(`concat_ws(' ', p.name, p.email, p.staff_number, p.department) ILIKE ALL (:patterns)`, {
        patterns: q.split(/\s+/).map(containing),
      });
    }
    if (cursor) {
      const after = parseInput(cursorSchema, cursor, 'cursor');
      query.andWhere('(p.name, p.id) > (SELECT name, id FROM people WHERE id = :after)', { after });
    }
    const found = await query
      .orderBy({ 'p.name': 'ASC', 'p.id': 'ASC' })
      .limit(limit + 1)
      .getMany();
    const { items, next } = pageOf(found, limit, ({ id }) => id);
    return { items: await this.shown(items), next };
  }

  async find(id: string): Promise<Person> {
    const person = isUuid(id) ? await this.database.manager.findOneBy(Person, { id }) : null;
    if (person) return person;
    throw Problem.notFound({ zh: '人员', en: 'person' });
  }

  async detail(id: string): Promise<StaffDetail> {
    const person = await this.find(id);
    const [member] = (await this.shown([person])) as [StaffMember];
    return {
      ...member,
      arrangers: await this.arrangers.of({ person }),
      duties: {
        reports: await this.database.manager.countBy(Person, { managerId: id, active: true }),
        costCentres: (await this.costCentres.ownedBy(id)).length,
        approvals: (await this.rerouting.waitingOn(id)).length,
      },
    };
  }

  /** A department exists for as long as someone active is in it. */
  departments(): Promise<Department[]> {
    return this.database.query(
      `SELECT department AS name, count(*)::integer AS people FROM people
       WHERE active AND department IS NOT NULL GROUP BY department ORDER BY department`,
    );
  }

  private async shown(people: Person[]): Promise<StaffMember[]> {
    const managers = await this.database.manager.findBy(Person, {
      id: In(people.flatMap(({ managerId }) => managerId ?? [])),
    });
    return people.map((person) =>
      staffMemberSchema.parse(
        Object.assign(
          {
            manager: managers.find(({ id }) => id === person.managerId) ?? null,
            erased: person.erasedAt !== null,
          },
          person,
        ),
      ),
    );
  }
}
