import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Clock, Database, Secrets } from '#platform';
import { openLine, type Adapter, type Service } from '#suppliers';
import type { Words } from '#travel';
import { Calls } from './calls/calls.js';
import { Catalogue } from './catalogue.js';
import {
  accountId,
  companyPlace,
  ConnectionRecord,
  PersonalKeyRecord,
  personalPlace,
} from './connection.entity.js';
import { Usage } from './usage.js';

const MOST_OPEN = 1000;
const IDLE_MS = 3_600_000;
/** Longer than the slowest order, which may be under way on an adapter that has been replaced. */
const CLOSE_AFTER_MS = 300_000;

/** A connection, opened with one key. Ask for it at each use, and never close it. */
export interface Account {
  connection: Pick<ConnectionRecord, 'id' | 'name' | 'address' | 'enabled'>;
  service: Service;
  /** The connection's name, or else the service's title. */
  title: Words;
  /** Whose own key it is; null for the company's, or none. */
  personId: string | null;
  keyId: string | null;
  /** Differs between accounts, and after any change to one: safe as part of a cache's key. */
  version: string;
  adapter: Adapter;
}

/** Why a connection cannot be opened. */
export type Unusable = 'no_key' | 'unreadable_key' | 'bad_options';

export interface Shut {
  connection: Pick<ConnectionRecord, 'id' | 'address' | 'options'>;
  service: Service;
}

/** Opens what is connected. It reads the database each time, so a change holds at once in every process. */
@Injectable()
export class Accounts implements OnModuleDestroy {
  private readonly retiring = new Map<Adapter, NodeJS.Timeout>();
  private readonly adapters = new LRUCache<string, Adapter>({
    ...{ max: MOST_OPEN, ttl: IDLE_MS, ttlAutopurge: true, updateAgeOnGet: true },
    dispose: (adapter) =>
      void this.retiring.set(adapter, setTimeout(() => void this.close(adapter), CLOSE_AFTER_MS).unref()),
  });

  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly usage: Usage,
    private readonly calls: Calls,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  /**
   * One account for each enabled connection, in order of preference: with the person's own key where they have
   * one, else the company's. Null is for work that concerns nobody, and gets only the company's.
   */
  async of(personId: string | null): Promise<Account[]> {
    return (await this.survey(personId)).open;
  }

  /** The same, with the enabled connections that cannot be opened for them. */
  async survey(personId: string | null): Promise<{ open: Account[]; shut: Shut[] }> {
    const pairs = await this.read(personId, { enabled: true });
    const [open, shut]: [Account[], Shut[]] = [[], []];
    for (const service of this.catalogue.services) {
      for (const { connection, own } of pairs.filter((pair) => pair.connection.service === service.name)) {
        const account = this.open(connection, own && this.secrets.canOpen(own.sealed) ? own : null);
        if (typeof account === 'string') shut.push({ connection, service });
        else open.push(account);
      }
    }
    return { open, shut };
  }

  /** With that person's key and no other, or with the company's, even when it is switched off. */
  async exactly(connectionId: string, personId: string | null): Promise<Account | Unusable> {
    const [pair] = await this.read(personId, { id: connectionId });
    return pair && (pair.own || !personId) ? this.open(pair.connection, pair.own) : 'no_key';
  }

  async onModuleDestroy(): Promise<void> {
    this.adapters.clear();
    await Promise.all([...this.retiring.keys()].map((adapter) => this.close(adapter)));
  }

  /** In one statement, so that a personal key is never paired with an address that was set after it. */
  private async read(
    personId: string | null,
    where: { id: string } | { enabled: true },
  ): Promise<{ connection: ConnectionRecord; own: PersonalKeyRecord | null }[]> {
    const records: (ConnectionRecord & { own?: PersonalKeyRecord | null })[] = await this.database.manager
      .createQueryBuilder(ConnectionRecord, 'c')
      .leftJoinAndMapOne('c.own', PersonalKeyRecord, 'k', 'k.connectionId = c.id AND k.personId = :personId')
      .where(where)
      .setParameters({ personId })
      .orderBy({ 'c.createdAt': 'ASC', 'c.name': 'ASC' })
      .getMany();
    return records.map((connection) => ({ connection, own: connection.own ?? null }));
  }

  private open(connection: ConnectionRecord, own: PersonalKeyRecord | null): Account | Unusable {
    const { id, name, address, enabled, revision } = connection;
    const service = this.catalogue.find(connection.service);
    const options = service?.options.safeParse(connection.options);
    if (!service || !options?.success) return 'bad_options';
    const { sealed, keyId } = own ?? connection;
    if (!sealed && (service.key === 'company' || service.key === 'personal')) return 'no_key';
    const key = sealed && this.secrets.tryOpen(sealed, own ? personalPlace(own) : companyPlace(connection));
    if (sealed && !key) return 'unreadable_key';

    const personId = own?.personId ?? null;
    const account = accountId(id, personId);
    const version = `${account}:${revision}:${keyId ?? ''}`;
    const title = name ? { zh: name, en: name } : service.title;
    const adapter =
      this.adapters.get(version) ??
      service.open(
        openLine({
          ...{ service: { ...service, title }, address, key, options: options.data, account },
          quota: (own ? null : connection.quota) ?? service.quota,
          accounts: this.usage,
          log: this.calls.logOf(connection, personId),
          now: () => this.clock.now(),
          sleep: this.clock.sleep,
        }),
      );
    this.adapters.set(version, adapter);
    return { connection: { id, name, address, enabled }, service, title, personId, keyId, version, adapter };
  }

  private async close(adapter: Adapter): Promise<void> {
    clearTimeout(this.retiring.get(adapter));
    this.retiring.delete(adapter);
    await adapter.close?.().catch(() => null);
  }
}
