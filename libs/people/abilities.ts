import { Injectable } from '@nestjs/common';
import { Caller, type Grant, type Key } from './caller.js';
import type { Person } from './person.entity.js';

export type Grants = (person: Person) => Grant[];

/** Gathers every module's rules. A module adds its own in its constructor. */
@Injectable()
export class Abilities {
  private readonly sources: Grants[] = [];

  add(grants: Grants): void {
    this.sources.push(grants);
  }

  callerFor(person: Person, sessionId: string | null, key: Key | null = null): Caller {
    const grants = person.active ? this.sources.flatMap((source) => source(person)) : [];
    return new Caller(person, grants, sessionId, key);
  }
}
