import { Injectable } from '@nestjs/common';
import { Clock, Database } from '#platform';
import { Abilities } from '../abilities.js';
import type { Caller } from '../caller.js';
import { digestOf, newToken } from '../tokens.js';
import { ApiKeyRecord } from './api-key.entity.js';

/** Last use is written no more often, so that a busy key costs no write for each request. */
const LAST_USE_MS = 60_000;

/** The prefix lets a secret scanner find a leaked key. */
export const newKey = (): string => `tdk_${newToken()}`;
export const isKey = (token: string): boolean => /^tdk_[\w-]{43}$/.test(token);

/** Turns a key into a caller. A key that was revoked or has expired, or whose person is inactive, gives none. */
@Injectable()
export class KeyHolders {
  constructor(
    private readonly database: Database,
    private readonly abilities: Abilities,
    private readonly clock: Clock,
  ) {}

  async callerOf(token: string): Promise<Caller | null> {
    const [key] = await this.where('key.digest = :digest', { digest: digestOf(token) });
    if (!key) return null;
    const now = this.clock.now();
    if (now.getTime() - (key.lastUsedAt?.getTime() ?? 0) >= LAST_USE_MS) {
      await this.database.manager.update(ApiKeyRecord, { id: key.id }, { lastUsedAt: now });
    }
    return this.abilities.callerFor(key.person, null, key);
  }

  /** For work that a key began, outside its request. */
  async actingWith(keyId: string): Promise<Caller | null> {
    const [key] = await this.live([keyId]);
    return key ? this.abilities.callerFor(key.person, null, key) : null;
  }

  live(ids: string[]): Promise<ApiKeyRecord[]> {
    return this.where('key.id = ANY(:ids)', { ids });
  }

  private where(condition: string, values: object): Promise<ApiKeyRecord[]> {
    return this.database.manager
      .createQueryBuilder(ApiKeyRecord, 'key')
      .innerJoinAndSelect('key.person', 'person', 'person.active')
      .where(condition, values)
      .andWhere('key.revokedAt IS NULL AND key.expiresAt > :now', { now: this.clock.now() })
      .getMany();
  }
}
