import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan, type FindOptionsWhere } from 'typeorm';
import { AuditLog, type Actor, type Deed } from '#audit';
import { SCOPES_OF, type ApiKey, type ApiKeysQuery, type IssuedApiKey, type NewApiKey } from '#contracts';
import { Clock, Database, isUuid, pageByTime, Problem, type Page } from '#platform';
import type { Caller } from '../caller.js';
import { digestOf } from '../tokens.js';
import { ApiKeyRecord } from './api-key.entity.js';
import { newKey } from './key-holders.js';

const MAX_ACTIVE_KEYS = 50;
const DAY_MS = 86_400_000;

function about({
  id,
  personId,
  kind,
  scopes,
  ending,
  expiresAt,
}: ApiKeyRecord): Omit<Deed, 'by' | 'action' | 'summary'> {
  const details = { kind, scopes, ending, expiresAt: expiresAt.toISOString() };
  return { area: 'keys', subject: { type: 'ApiKey', id }, personId, details };
}

function checkScopes({ kind, scopes }: NewApiKey): void {
  const stray = scopes.find((scope) => !SCOPES_OF[kind].includes(scope));
  if (!stray) return;
  throw Problem.invalid('scopes', {
    zh: `${kind === 'company' ? '公司' : '个人'}密钥不能有 ${stray}，可选：${SCOPES_OF[kind].join('、')}`,
    en: `a ${kind} key cannot have ${stray}. It can have ${SCOPES_OF[kind].join(', ')}`,
  });
}

@Injectable()
export class ApiKeys {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  async issue(caller: Caller, wanted: NewApiKey): Promise<IssuedApiKey> {
    const { person } = caller;
    const [token, createdAt] = [newKey(), this.clock.now()];
    const key: ApiKeyRecord = {
      id: randomUUID(),
      digest: digestOf(token),
      ending: token.slice(-4),
      personId: person.id,
      person,
      name: wanted.name,
      kind: wanted.kind,
      scopes: SCOPES_OF[wanted.kind].filter((scope) => wanted.scopes.includes(scope)),
      createdAt,
      expiresAt: new Date(createdAt.getTime() + wanted.expiresInDays * DAY_MS),
      lastUsedAt: null,
      revokedAt: null,
    };
    caller.must('create', 'ApiKey', key);
    checkScopes(wanted);
    await this.database.transaction(async () => {
      await this.database.lock(`api-keys:${person.id}`);
      const { manager } = this.database;
      if ((await manager.countBy(ApiKeyRecord, this.active({ personId: person.id }))) >= MAX_ACTIVE_KEYS) {
        throw new Problem(409, 'too_many_keys', {
          zh: `每人最多有 ${MAX_ACTIVE_KEYS} 个有效密钥，请先吊销不用的。`,
          en: `One person holds at most ${MAX_ACTIVE_KEYS} active keys. Revoke one that is not in use.`,
        });
      }
      await manager.insert(ApiKeyRecord, key);
      const summary = { zh: `创建了 API 密钥 …${key.ending}`, en: `Issued the API key …${key.ending}` };
      await this.audit.record({ ...about(key), by: caller, action: 'key.issued', summary });
    });
    return { ...this.shown(key), token };
  }

  /** The newest first. */
  async list(caller: Caller, { of, ...query }: ApiKeysQuery): Promise<Page<ApiKey>> {
    caller.must('read', 'ApiKey', of === 'me' ? { personId: caller.person.id } : {});
    const keys = this.database.manager
      .createQueryBuilder(ApiKeyRecord, 'key')
      .innerJoinAndSelect('key.person', 'person')
      .where(of === 'me' ? 'key.personId = :me' : 'true', { me: caller.person.id });
    const { items, next } = await pageByTime(keys, 'createdAt', query);
    return { items: items.map((key) => this.shown(key)), next };
  }

  /** A repeat changes nothing. */
  async revoke(caller: Caller, id: string): Promise<void> {
    const key = isUuid(id) ? await this.database.manager.findOneBy(ApiKeyRecord, { id }) : null;
    if (!key || !caller.can('revoke', 'ApiKey', key)) throw Problem.notFound({ zh: '密钥', en: 'key' });
    await this.revokeWhere({ id }, caller);
  }

  /** For someone who leaves: their keys then stay dead even if they return. */
  revokeAllOf(personId: string, by: Actor): Promise<void> {
    return this.revokeWhere({ personId }, by);
  }

  private revokeWhere(filter: FindOptionsWhere<ApiKeyRecord>, by: Actor): Promise<void> {
    return this.database.transaction(async () => {
      const { manager } = this.database;
      const keys = await manager.find(ApiKeyRecord, {
        where: this.active(filter),
        lock: { mode: 'pessimistic_write' },
      });
      for (const key of keys) {
        await manager.update(ApiKeyRecord, { id: key.id }, { revokedAt: this.clock.now() });
        const summary = {
          zh: `吊销了{person}的 API 密钥 …${key.ending}`,
          en: `Revoked the API key …${key.ending} of {person}`,
        };
        await this.audit.record({ ...about(key), by, action: 'key.revoked', summary });
      }
    });
  }

  private active(filter: FindOptionsWhere<ApiKeyRecord>): FindOptionsWhere<ApiKeyRecord> {
    return { ...filter, revokedAt: IsNull(), expiresAt: MoreThan(this.clock.now()) };
  }

  private shown({ id, name, kind, scopes, ending, person, ...times }: ApiKeyRecord): ApiKey {
    const expired = times.expiresAt <= this.clock.now();
    return {
      ...{ id, name, kind, scopes, ending },
      owner: { id: person.id, name: person.name },
      status: times.revokedAt ? 'revoked' : expired ? 'expired' : 'active',
      createdAt: times.createdAt.toISOString(),
      expiresAt: times.expiresAt.toISOString(),
      lastUsedAt: times.lastUsedAt?.toISOString() ?? null,
    };
  }
}
