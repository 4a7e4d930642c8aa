import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { MOST_ARRANGERS, type Arranger } from '#contracts';
import { Person, type Caller } from '#people';
import { Clock, Database, isUuid, Problem } from '#platform';
import { ArrangementRecord } from './traveller.entity.js';

/** Who may book for whom. */
@Injectable()
export class Arrangers {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Those whom the caller has named. */
  async of({ person }: Caller): Promise<Arranger[]> {
    const named = await this.database.manager.findBy(ArrangementRecord, { travellerId: person.id });
    const people = await this.active(named.map(({ arrangerId }) => arrangerId));
    return people.map(({ id, name, email }) => ({ id, name, email }));
  }

  /** The caller, and then those who have named them. */
  async travellersOf({ person }: Caller): Promise<Person[]> {
    const naming = await this.database.manager.findBy(ArrangementRecord, { arrangerId: person.id });
    return [person, ...(await this.active(naming.map(({ travellerId }) => travellerId)))];
  }

  /** Naming someone again changes nothing. */
  name(caller: Caller, email: string): Promise<Arranger> {
    return this.database.transaction(async () => {
      const { manager } = this.database;
      const travellerId = caller.person.id;
      const arranger = await manager.findOneBy(Person, { email, active: true });
      if (!arranger || arranger.id === travellerId) {
        throw new Problem(400, 'invalid_input', {
          zh: 'email: 没有使用这个邮箱的同事',
          en: 'email: no colleague has this address',
        });
      }
      await this.database.lock(`arrangers:${travellerId}`);
      const others = (await this.of(caller)).filter(({ id }) => id !== arranger.id);
      if (others.length >= MOST_ARRANGERS) {
        throw new Problem(409, 'too_many_arrangers', {
          zh: `最多指定 ${MOST_ARRANGERS} 位代订人，请先移除一位。`,
          en: `You can name ${MOST_ARRANGERS} arrangers. Remove one first.`,
        });
      }
      const arrangement = { travellerId, arrangerId: arranger.id, createdAt: this.clock.now() };
      await manager.upsert(ArrangementRecord, arrangement, ['travellerId', 'arrangerId']);
      return { id: arranger.id, name: arranger.name, email };
    });
  }

  async remove({ person }: Caller, arrangerId: string): Promise<void> {
    const where = { travellerId: person.id, arrangerId };
    const removed =
      isUuid(arrangerId) && (await this.database.manager.delete(ArrangementRecord, where)).affected;
    if (!removed) throw Problem.notFound({ zh: '代订人', en: 'arranger' });
  }

  private active(ids: string[]): Promise<Person[]> {
    return this.database.manager.find(Person, {
      where: { id: In(ids), active: true },
      order: { name: 'ASC', email: 'ASC' },
    });
  }
}
