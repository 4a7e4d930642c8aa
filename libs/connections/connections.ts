import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { AuditLog } from '#audit';
import { MOST_CONNECTIONS, type Connection, type ConnectionChange, type NewConnection } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, isUuid, parseInput, Problem, Secrets } from '#platform';
import type { Service } from '#suppliers';
import type { Words } from '#travel';
import { Catalogue } from './catalogue.js';
import { companyPlace, ConnectionRecord, PersonalKeyRecord } from './connection.entity.js';
import { keyState } from './key-state.js';
import * as refusals from './refusals.js';
import { Usage } from './usage.js';

const SETTINGS = ['name', 'address', 'options', 'quota', 'enabled'] as const;

/** What admins set up. Every change to a connection or its keys holds the lock `connections`. */
@Injectable()
export class Connections {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly usage: Usage,
    private readonly secrets: Secrets,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  async list(): Promise<Connection[]> {
    const records = await this.database.manager.find(ConnectionRecord, {
      order: { createdAt: 'ASC', name: 'ASC' },
    });
    return Promise.all(records.map((record) => this.shown(record)));
  }

  async get(id: string): Promise<{ connection: ConnectionRecord; service: Service }> {
    const connection = isUuid(id) ? await this.database.manager.findOneBy(ConnectionRecord, { id }) : null;
    const service = connection && this.catalogue.find(connection.service);
    if (!connection || !service) throw Problem.notFound(refusals.CONNECTION);
    return { connection, service };
  }

  add(caller: Caller, { service: name, ...given }: NewConnection): Promise<Connection> {
    const service = this.catalogue.find(name);
    if (!service) throw refusals.unknownService(this.catalogue.services);
    const address = given.address ?? service.address;
    if (!address) throw refusals.addressNeeded(service);
    const blank: ConnectionRecord = {
      ...{ id: randomUUID(), service: name, name: null, address, options: {}, quota: null, enabled: true },
      ...{ sealed: null, keyId: null, keySetAt: null, test: null, revision: 0, createdAt: this.clock.now() },
    };
    return this.locked(async () => {
      if ((await this.database.manager.count(ConnectionRecord)) >= MOST_CONNECTIONS) throw refusals.tooMany();
      const record = await this.changed(blank, service, { options: {}, ...given });
      await this.database.manager.insert(ConnectionRecord, record);
      const { zh, en } = service.title;
      await this.record(caller, record, 'added', { zh: `连接了${zh}`, en: `Connected ${en}` });
      await this.recordKey(caller, service, blank, record);
      return this.shown(record);
    });
  }

  change(caller: Caller, connectionId: string, change: ConnectionChange): Promise<Connection> {
    return this.locked(async () => {
      const { connection: before, service } = await this.get(connectionId);
      const { id } = before;
      const record = await this.changed(before, service, change);
      const differing = SETTINGS.filter((field) => !isDeepStrictEqual(before[field], record[field]));
      if (differing.includes('address')) {
        if (before.sealed && change.key === undefined) throw refusals.keyNeededAgain();
        await this.database.manager.delete(PersonalKeyRecord, { connectionId: id });
      }
      if (differing.includes('address') || differing.includes('options') || before.keyId !== record.keyId) {
        record.test = null;
        await this.usage.closeBreaker(id);
      }
      await this.database.manager.update(ConnectionRecord, { id }, record);
      const { zh, en } = service.title;
      const summary = { zh: `修改了与${zh}的连接`, en: `Changed the connection to ${en}` };
      if (differing.length > 0) await this.record(caller, record, 'changed', summary, differing);
      await this.recordKey(caller, service, before, record);
      return this.shown(record);
    });
  }

  /** Its keys go with it, and its orders are the travel desk's from then on. */
  remove(caller: Caller, id: string): Promise<void> {
    return this.locked(async () => {
      const { connection, service } = await this.get(id);
      await this.database.manager.delete(ConnectionRecord, { id });
      await this.usage.forget(connection.id);
      const { zh, en } = service.title;
      await this.record(caller, connection, 'removed', {
        zh: `移除了与${zh}的连接及其密钥`,
        en: `Removed the connection to ${en}, with its keys`,
      });
    });
  }

  locked<T>(work: () => Promise<T>): Promise<T> {
    return this.database.transaction(async () => {
      await this.database.lock('connections');
      return work();
    });
  }

  private async changed(
    before: Readonly<ConnectionRecord>,
    service: Service,
    { key, ...change }: ConnectionChange,
  ): Promise<ConnectionRecord> {
    const record = { ...before, ...change, revision: before.revision + 1 };
    if (change.options) parseInput(z.object({ options: service.options }), change, 'body');
    if (key && service.key === 'none') throw refusals.takesNoKey(service);
    if (service.several && !record.name) throw refusals.nameNeeded();
    const others = await this.database.manager.findBy(ConnectionRecord, { service: service.name });
    const rival = others.find(
      ({ id, name }) => id !== record.id && (!service.several || name === record.name),
    );
    if (rival) throw refusals.alreadyConnected(service, rival.name);
    if (key === undefined) return record;
    if (key === null) return { ...record, sealed: null, keyId: null, keySetAt: null };
    const sealed = this.secrets.seal(key, companyPlace(record));
    return { ...record, sealed, keyId: randomUUID(), keySetAt: this.clock.now() };
  }

  private async recordKey(
    caller: Caller,
    { title: { zh, en } }: Service,
    before: ConnectionRecord,
    after: ConnectionRecord,
  ): Promise<void> {
    if (before.keyId === after.keyId) return;
    const [action, summary] = after.keyId
      ? ['key_set', { zh: `设置了${zh}的公司密钥`, en: `Set the company’s key for ${en}` }]
      : ['key_removed', { zh: `删除了${zh}的公司密钥`, en: `Removed the company’s key for ${en}` }];
    await this.record(caller, after, action, summary);
  }

  private record(
    by: Caller,
    { id, service, address, enabled }: ConnectionRecord,
    action: string,
    summary: Words,
    changed?: string[],
  ): Promise<void> {
    return this.audit.record({
      ...{ by, area: 'keys', action: `connection.${action}`, subject: { type: 'connection', id }, summary },
      details: { service, host: new URL(address).host, enabled, ...(changed && { changed }) },
    });
  }

  private async shown(record: ConnectionRecord): Promise<Connection> {
    const { id, service, name, address, options, quota, enabled } = record;
    return {
      ...{ id, service, name, address, options: { ...options }, quota, enabled },
      ...keyState(this.secrets, record),
      usage: await this.usage.of(id, quota ?? this.catalogue.find(service)?.quota ?? null),
      personalKeys: await this.database.manager.countBy(PersonalKeyRecord, { connectionId: id }),
    };
  }
}
