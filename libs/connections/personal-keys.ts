import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { AuditLog, type Deed } from '#audit';
import type { PersonalKey } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, isUuid, Problem, Secrets } from '#platform';
import type { Service } from '#suppliers';
import { Catalogue } from './catalogue.js';
import { accountId, ConnectionRecord, PersonalKeyRecord, personalPlace } from './connection.entity.js';
import { Connections } from './connections.js';
import { keyState } from './key-state.js';
import { CONNECTION } from './refusals.js';
import { Usage } from './usage.js';

export const PERSONAL_KEY = { zh: '个人密钥', en: 'personal key' };

/** Employees' own keys, at the addresses that admins have set. Nobody reaches another's, admins included. */
@Injectable()
export class PersonalKeys {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly connections: Connections,
    private readonly usage: Usage,
    private readonly secrets: Secrets,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  /** A connection that is switched off is listed while they have a key for it, so that they can remove it. */
  async list({ person }: Caller): Promise<PersonalKey[]> {
    const { manager } = this.database;
    const keys = await manager.findBy(PersonalKeyRecord, { personId: person.id });
    const connections = await manager.find(ConnectionRecord, { order: { service: 'ASC' } });
    const listed = connections.flatMap((connection) => {
      const service = this.catalogue.find(connection.service);
      const own = keys.find(({ connectionId }) => connectionId === connection.id);
      const offered = service?.key === 'personal' && (connection.enabled || own);
      return offered ? this.shown(person.id, connection, service, own) : [];
    });
    return Promise.all(listed);
  }

  set(caller: Caller, connectionId: string, key: string): Promise<PersonalKey> {
    return this.connections.locked(async () => {
      const { connection, service } = await this.connections.get(connectionId);
      if (service.key !== 'personal' || !connection.enabled) throw Problem.notFound(CONNECTION);
      const owner = { connectionId: connection.id, personId: caller.person.id };
      const record = {
        ...{ ...owner, sealed: this.secrets.seal(key, personalPlace(owner)) },
        ...{ keyId: randomUUID(), keySetAt: this.clock.now(), test: null },
      };
      await this.database.manager.upsert(PersonalKeyRecord, record, ['connectionId', 'personId']);
      const { zh, en } = service.title;
      await this.audit.record({
        ...this.deed(caller, connection.id, 'set'),
        summary: { zh: `设置了自己的${zh}密钥`, en: `Set their own key for ${en}` },
      });
      return this.shown(owner.personId, connection, service, record);
    });
  }

  remove(caller: Caller, connectionId: string): Promise<void> {
    return this.connections.locked(async () => {
      const owner = { connectionId, personId: caller.person.id };
      const removed = isUuid(connectionId) && (await this.database.manager.delete(PersonalKeyRecord, owner));
      if (!removed || !removed.affected) throw Problem.notFound(PERSONAL_KEY);
      const { zh, en } = (await this.connections.get(connectionId)).service.title;
      await this.audit.record({
        ...this.deed(caller, connectionId, 'removed'),
        summary: { zh: `删除了自己的${zh}密钥`, en: `Removed their own key for ${en}` },
      });
    });
  }

  private deed(by: Caller, id: string, action: string): Omit<Deed, 'summary'> {
    const subject = { type: 'connection', id } as const;
    return { by, area: 'keys', action: `personal_key.${action}`, subject, personId: by.person.id };
  }

  private async shown(
    personId: string,
    connection: ConnectionRecord,
    { title, about, quota }: Service,
    own?: PersonalKeyRecord,
  ): Promise<PersonalKey> {
    return {
      ...{ connectionId: connection.id, title, about, address: connection.address },
      usage: await this.usage.of(accountId(connection.id, personId), quota),
      companyKey: connection.sealed !== null,
      ...keyState(this.secrets, own),
    };
  }
}
