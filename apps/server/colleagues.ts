import { Injectable } from '@nestjs/common';
import { And, Equal, ILike, In, Not, type FindOptionsWhere } from 'typeorm';
import type { Traveller } from '#travel';
import { Person, type Caller } from '#people';
import { Database, isUuid } from '#platform';

interface Colleague extends Traveller {
  email: string;
  department: string | null;
}
interface Directory {
  search(part: string): Promise<Colleague[]>;
  find(ids: string[]): Promise<Colleague[]>;
}

const MOST_FOUND = 50;

/** Who else can be named as travelling along. */
@Injectable()
export class Colleagues {
  constructor(private readonly database: Database) {}

  of({ person }: Caller): Directory {
    const others = { id: Not(Equal(person.id)), active: true };
    return {
      search: (part) =>
        this.matching([
          { ...others, name: ILike(`%${part.replace(/[\\%_]/g, '\\$&')}%`) },
          { ...others, email: part.toLowerCase() },
        ]),
      find: (ids) => this.matching([{ ...others, id: And(others.id, In(ids.filter(isUuid))) }]),
    };
  }

  private async matching(where: FindOptionsWhere<Person>[]): ReturnType<Directory['find']> {
    const people = await this.database.manager.find(Person, {
      where,
      order: { name: 'ASC', email: 'ASC' },
      take: MOST_FOUND,
    });
    return people.map(({ id, name, email, department, grade, baseCity }) => ({
      ...{ id, name, email, department, grade, baseCity },
      preferences: [],
    }));
  }
}
