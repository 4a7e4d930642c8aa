import { Injectable } from '@nestjs/common';
import { And, Equal, ILike, In, Not, type FindOptionsWhere } from 'typeorm';
import type { Desk } from '#agents';
import { Person, type Caller } from '#people';
import { containing, Database, isUuid } from '#platform';
import { Preferences } from '#preferences';

type Directory = Desk['colleagues'];

const MOST_FOUND = 50;

/** Who else can be named as travelling along. */
@Injectable()
export class Colleagues {
  constructor(
    private readonly database: Database,
    private readonly preferences: Preferences,
  ) {}

  of(caller: Caller): Directory {
    const others = { id: Not(Equal(caller.person.id)), active: true };
    return {
      search: (part) =>
        this.matching([
          { ...others, name: ILike(containing(part)) },
          { ...others, email: part.toLowerCase() },
        ]),
      find: async (ids) => {
        const people = await this.matching([{ ...others, id: And(others.id, In(ids.filter(isUuid))) }]);
        return Promise.all(
          people.map(async (each) => ({
            ...each,
            preferences: await this.preferences.forPlanning(caller, each.id),
          })),
        );
      },
    };
  }

  private async matching(where: FindOptionsWhere<Person>[]): ReturnType<Directory['search']> {
    const people = await this.database.manager.find(Person, {
      where,
      order: { name: 'ASC', email: 'ASC' },
      take: MOST_FOUND,
    });
    return people.map(({ id, name, email, department, grade, baseCity }) => ({
      id,
      name,
      email,
      department,
      grade,
      baseCity,
    }));
  }
}
