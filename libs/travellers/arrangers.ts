import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { AuditLog, type Actor, type Deed } from '#audit';
import { MOST_ARRANGERS, type Arranger } from '#contracts';
import { Person, type Caller } from '#people';
import { Clock, Database, isUuid, Problem } from '#platform';
import { ArrangementRecord } from './traveller.entity.js';

function about(travellerId: string, arrangerId: string): Omit<Deed, 'by' | 'action' | 'summary'> {
  return {
    area: 'people',
    subject: { type: 'Person', id: travellerId },
    personId: travellerId,
    details: { arrangerId },
  };
}

/** Who may book for whom. */
@Injectable()
export class Arrangers {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  /** Those whom the caller has named. */
  async of({ person }: Pick<Caller, 'person'>): Promise<Arranger[]> {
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
        throw Problem.invalid('email', { zh: '没有使用这个邮箱的同事', en: 'no colleague has this address' });
      }
      await this.database.lock(`arrangers:${travellerId}`);
      const others = (await this.of(caller)).filter(({ id }) => id !== arranger.id);
      await this.set(caller, travellerId, [...others.map(({ id }) => id), arranger.id]);
      return { id: arranger.id, name: arranger.name, email };
    });
  }

  remove(caller: Caller, arrangerId: string): Promise<void> {
    return this.database.transaction(async () => {
      const removed = isUuid(arrangerId) && (await this.end(caller, caller.person.id, arrangerId));
      if (!removed) throw Problem.notFound({ zh: '代订人', en: 'arranger' });
    });
  }

  /** Makes these the traveller's only arrangers, and says whether that changed anything. Call it in a transaction. */
  async set(by: Actor, travellerId: string, arrangerIds: string[]): Promise<boolean> {
    const { manager } = this.database;
    const wanted = [...new Set(arrangerIds)];
    if (wanted.length > MOST_ARRANGERS) {
      throw new Problem(409, 'too_many_arrangers', {
        zh: `最多指定 ${MOST_ARRANGERS} 位代订人，请先移除一位。`,
        en: `You can name ${MOST_ARRANGERS} arrangers. Remove one first.`,
      });
    }
    if (wanted.includes(travellerId) || (await this.active(wanted)).length < wanted.length) {
      throw Problem.invalid('arrangerIds', {
        zh: '须是本人以外的在职人员',
        en: 'must be active people, other than the traveller',
      });
    }
    await this.database.lock(`arrangers:${travellerId}`);
    const named = (await manager.findBy(ArrangementRecord, { travellerId })).map(
      ({ arrangerId }) => arrangerId,
    );
    const ended = named.filter((id) => !wanted.includes(id));
    const added = wanted.filter((id) => !named.includes(id));
    for (const arrangerId of ended) await this.end(by, travellerId, arrangerId);
    for (const arrangerId of added) {
      await manager.insert(ArrangementRecord, { travellerId, arrangerId, createdAt: this.clock.now() });
      const summary = {
        zh: '指定{arrangerId}为{person}的代订人',
        en: 'Named {arrangerId} as an arranger for {person}',
      };
      await this.audit.record({ ...about(travellerId, arrangerId), by, action: 'arranger.named', summary });
    }
    return ended.length + added.length > 0;
  }

  /** They book for nobody any more. */
  async dismiss(by: Actor, arrangerId: string): Promise<void> {
    const naming = await this.database.manager.findBy(ArrangementRecord, { arrangerId });
    for (const { travellerId } of naming) await this.end(by, travellerId, arrangerId);
  }

  private async end(by: Actor, travellerId: string, arrangerId: string): Promise<boolean> {
    const { affected } = await this.database.manager.delete(ArrangementRecord, { travellerId, arrangerId });
    if (!affected) return false;
    const summary = {
      zh: '{arrangerId}不再是{person}的代订人',
      en: 'Removed {arrangerId} as an arranger for {person}',
    };
    await this.audit.record({ ...about(travellerId, arrangerId), by, action: 'arranger.removed', summary });
    return true;
  }

  private async active(ids: string[]): Promise<Person[]> {
    if (ids.length === 0) return [];
    return this.database.manager.find(Person, {
      where: { id: In(ids), active: true },
      order: { name: 'ASC', email: 'ASC' },
    });
  }
}
