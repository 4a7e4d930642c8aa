import { Injectable } from '@nestjs/common';
import { LessThanOrEqual, Not } from 'typeorm';
import { Clock, Database } from '#platform';
import { Abilities } from './abilities.js';
import type { Caller } from './caller.js';
import { Session } from './session.entity.js';
import { digestOf, newToken } from './tokens.js';

export const SESSION_MS = 14 * 86_400_000;

@Injectable()
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly abilities: Abilities,
    private readonly clock: Clock,
  ) {}

  /** Gives the token. */
  async begin(personId: string): Promise<string> {
    const token = newToken();
    const createdAt = this.clock.now();
    const expiresAt = new Date(createdAt.getTime() + SESSION_MS);
    await this.database.manager.insert(Session, { id: digestOf(token), personId, createdAt, expiresAt });
    return token;
  }

  async callerOf(token: string): Promise<Caller | null> {
    const [session] = await this.live([digestOf(token)]);
    return session ? this.abilities.callerFor(session.person, session.id) : null;
  }

  /** Those of `ids` that have not ended or expired, and whose person is still active. */
  live(ids: string[]): Promise<Session[]> {
    return this.database.manager
      .createQueryBuilder(Session, 'session')
      .innerJoinAndSelect('session.person', 'person', 'person.active')
      .where('session.id = ANY(:ids) AND session.expiresAt > :now', { ids, now: this.clock.now() })
      .getMany();
  }

  async end({ sessionId }: Caller): Promise<void> {
    if (sessionId) await this.database.manager.delete(Session, { id: sessionId });
  }

  async endAllOf(personId: string, exceptId: string | null = null): Promise<void> {
    await this.database.manager.delete(Session, { personId, ...(exceptId && { id: Not(exceptId) }) });
  }

  async forgetExpired(): Promise<void> {
    await this.database.manager.delete(Session, { expiresAt: LessThanOrEqual(this.clock.now()) });
  }
}
