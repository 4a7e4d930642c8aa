import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ArrayOverlap, In } from 'typeorm';
import type { NamedPerson, Role } from '#contracts';
import { Clock, Database } from '#platform';
import { Abilities } from './abilities.js';
import type { Caller } from './caller.js';
import { CostCentreRecord } from './cost-centre.entity.js';
import { verifyPassword } from './passwords.js';
import { Person } from './person.entity.js';

export type NewPerson = Omit<Person, 'id' | 'staffNumber' | 'active' | 'erasedAt' | 'revision' | 'createdAt'>;

/** That someone gave the password which had this hash. */
export interface Proof {
  id: string;
  passwordHash: string;
}

@Injectable()
export class People {
  constructor(
    private readonly database: Database,
    private readonly abilities: Abilities,
    private readonly clock: Clock,
  ) {}

  async add(details: NewPerson): Promise<{ id: string }> {
    const email = details.email.toLowerCase();
    const id = randomUUID();
    await this.database.manager.insert(Person, { ...details, id, email, createdAt: this.clock.now() });
    return { id };
  }

  /** For work that is done on someone's behalf, outside their request. */
  async actingFor(personId: string): Promise<Caller> {
    return this.abilities.callerFor(await this.get(personId), null);
  }

  get(id: string): Promise<Person> {
    return this.database.manager.findOneByOrFail(Person, { id });
  }

  /** A line manager or a cost centre's owner is an approver, whether or not they were given the role. */
  async rolesOf({ id, roles }: Person): Promise<Role[]> {
    if (roles.includes('approver')) return roles;
    const { manager } = this.database;
    const leads =
      (await manager.existsBy(Person, { managerId: id })) ||
      (await manager.existsBy(CostCentreRecord, { ownerId: id }));
    return leads ? [...roles, 'approver'] : roles;
  }

  /** The active people who have any of these roles, the longest-serving first. */
  holding(roles: Role[]): Promise<Person[]> {
    return this.database.manager.find(Person, {
      where: { roles: ArrayOverlap(roles), active: true },
      order: { createdAt: 'ASC', email: 'ASC' },
    });
  }

  /** Looks these people up in one query, and gives a way to name any of them. */
  async names(ids: (string | null | undefined)[]): Promise<(id: string | undefined) => NamedPerson> {
    const people = await this.database.manager.findBy(Person, { id: In(ids.filter(Boolean)) });
    return (id) => {
      const person = people.find((each) => each.id === id);
      if (!person) throw new Error(`The person ${String(id)} was not looked up`);
      return { id: person.id, name: person.name };
    };
  }

  /** Null unless an active person has this address and password. */
  async identify(email: string, password: string): Promise<Proof | null> {
    const person = await this.database.manager.findOne(Person, {
      select: { id: true, passwordHash: true },
      where: { email: email.toLowerCase(), active: true },
    });
    const passwordHash = person?.passwordHash;
    const matches = await verifyPassword(password, passwordHash);
    return matches && person && passwordHash ? { id: person.id, passwordHash } : null;
  }

  /**
   * Checking a password is slow, and a reset or a deactivation may come in between. This gives null if one has, and
   * otherwise holds the person's row, so that the next one waits and then ends what `work` began.
   */
  onProof<T>({ id, passwordHash }: Proof, work: () => Promise<T>): Promise<T | null> {
    return this.database.transaction(async () => {
      const holder = await this.database.manager.findOne(Person, {
        select: { id: true },
        where: { id, passwordHash, active: true },
        lock: { mode: 'for_no_key_update' },
      });
      return holder && work();
    });
  }

  anyoneExists(): Promise<boolean> {
    return this.database.manager.exists(Person);
  }

  samples(): Promise<Person[]> {
    return this.database.manager.findBy(Person, { sample: true, active: true });
  }

  async setSamplePassword(passwordHash: string): Promise<void> {
    await this.database.manager.update(Person, { sample: true }, { passwordHash });
  }
}
