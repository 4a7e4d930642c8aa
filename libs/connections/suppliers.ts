import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { Cache, Clock } from '#platform';
import {
  replayLine,
  SupplierLayer,
  type Member,
  type OfferSource,
  type Service,
  type Supplier,
} from '#suppliers';
import type { Words } from '#travel';
import { Accounts, type Account, type Shut } from './accounts.js';

/** The injection token of the `Supplier` that needs no connection: the inventory, or else the sandbox. */
export const BUILT_IN_SUPPLIER = Symbol('built-in supplier');

const INVENTORY: Words = { zh: '公司库存', en: 'The company’s inventory' };

function keyWanted({ service: { title, key } }: Shut): Words {
  const own = key === 'personal';
  return {
    zh: `${title.zh}没有可用的密钥，请管理员在“连接”页填写${own ? '，或在“偏好”页填写你自己的' : ''}。`,
    en: `${title.en} has no usable key. An admin can enter one under Connections${own ? ', or you your own under Preferences' : ''}.`,
  };
}

function memberOf({ version, title, service, adapter: { supplier } }: Account): Member[] {
  return supplier ? [{ account: version, title, supplier, unofficial: service.unofficial }] : [];
}

/** Shows whether a service is a supplier, and of what. It has no key, and can send nothing. */
export function offlineSupplier(
  service: Service,
  stored: { address: string; options: object },
): OfferSource | null {
  const { success, data: options } = service.options.safeParse(stored.options);
  return success
    ? (service.open(replayLine({ address: stored.address, options }, [])).supplier ?? null)
    : null;
}

/** A supplier that is switched on but lacks a key fails and says why, so that the sandbox never takes its place. */
function failingMember(shut: Shut): Member[] {
  const { connection, service } = shut;
  const offline = offlineSupplier(service, connection);
  if (!offline) return [];
  const notice = keyWanted(shut);
  const supplier: OfferSource = {
    ...{ name: offline.name, sandbox: false, ordering: null },
    covers: (query) => offline.covers?.(query) ?? true,
    search: () => Promise.resolve({ status: 'failed', offers: [], retryable: false, notice }),
    reprice: () => Promise.resolve({ kind: 'unconfirmed', reason: notice }),
  };
  return [{ account: `${connection.id}:shut`, title: service.title, supplier }];
}

/** Who answers a person's searches. */
@Injectable()
export class Suppliers {
  private readonly layer: SupplierLayer;
  /** Its files are read at start-up, so another process's results are not this one's. */
  private readonly inventoryAccount = `inventory:${randomUUID()}`;

  constructor(
    @Inject(BUILT_IN_SUPPLIER) readonly builtIn: Supplier,
    private readonly accounts: Accounts,
    cache: Cache,
    clock: Clock,
  ) {
    this.layer = new SupplierLayer({ cache, now: () => clock.now() });
  }

  /** The connected suppliers as one, joined by the inventory; with none, the built-in one. It takes no orders. */
  async for(personId: string | null): Promise<Supplier> {
    const { open, shut } = await this.accounts.survey(personId);
    const members = [...open.flatMap(memberOf), ...shut.flatMap(failingMember)];
    if (members.length === 0) return this.builtIn;
    if (!this.builtIn.sandbox)
      members.push({ account: this.inventoryAccount, title: INVENTORY, supplier: this.builtIn });
    return this.layer.combine(members);
  }

  /** One account's offers, with none merged away. */
  alone(account: Account): Supplier {
    return this.layer.combine(memberOf(account));
  }
}
