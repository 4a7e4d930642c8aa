import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { AuditLog } from '#audit';
import {
  MAX_OUTLETS,
  type NewWebhook,
  type Trial,
  type Webhook,
  type WebhookChange,
  type WebhookWithSecret,
} from '#contracts';
import { Deliveries, readAddress, trialOf, type Courier, type Outcome, type Parcel } from '#deliveries';
import type { Caller } from '#people';
import { Clock, Database, isUuid, Problem, Secrets } from '#platform';
import type { Words } from '#travel';
import { newSecret, sendWebhook } from './standard-webhooks.js';
import { placeOf, WebhookRecord } from './webhook.entity.js';

const DEEDS = {
  added: { zh: '添加了 Webhook', en: 'Added a webhook' },
  changed: { zh: '修改了 Webhook', en: 'Changed a webhook' },
  secret_replaced: { zh: '更换了 Webhook 的密钥', en: 'Replaced a webhook’s secret' },
  removed: { zh: '移除了 Webhook', en: 'Removed a webhook' },
} satisfies Record<string, Words>;

function shown({ id, name, address, events, createdAt }: WebhookRecord): Webhook {
  return { id, name, address, events, createdAt: createdAt.toISOString() };
}

/** The addresses that hear of requests and bookings. */
@Injectable()
export class Webhooks implements Courier {
  readonly keepsBodies = true;

  constructor(
    private readonly database: Database,
    private readonly deliveries: Deliveries,
    private readonly secrets: Secrets,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  async list(): Promise<Webhook[]> {
    const order = { createdAt: 'ASC', name: 'ASC' } as const;
    return (await this.database.manager.find(WebhookRecord, { order })).map(shown);
  }

  add(caller: Caller, { name, address, events = null }: NewWebhook): Promise<WebhookWithSecret> {
    const [id, secret] = [randomUUID(), newSecret()];
    const sealedSecret = this.secrets.seal(secret, placeOf('secret', { id }));
    const webhook = {
      id,
      name,
      events,
      ...this.stored(id, address),
      sealedSecret,
      createdAt: this.clock.now(),
    };
    return this.audited(caller, id, 'added', async () => {
      await this.database.lock('webhooks');
      if ((await this.database.manager.count(WebhookRecord)) >= MAX_OUTLETS) {
        const words = { zh: `最多 ${MAX_OUTLETS} 个 Webhook。`, en: `The limit is ${MAX_OUTLETS} webhooks.` };
        throw new Problem(409, 'too_many', words);
      }
      await this.database.manager.insert(WebhookRecord, webhook);
      return { ...shown(webhook), secret };
    });
  }

  /** Deliveries that are still to go take the new address. */
  async change(caller: Caller, id: string, { address, ...details }: WebhookChange): Promise<Webhook> {
    const webhook = await this.get(id);
    const changes = { name: webhook.name, ...details, ...(address && this.stored(webhook.id, address)) };
    await this.audited(caller, webhook.id, 'changed', () =>
      this.database.manager.update(WebhookRecord, { id }, changes),
    );
    return shown(Object.assign(webhook, changes));
  }

  async replaceSecret(caller: Caller, id: string): Promise<WebhookWithSecret> {
    const [webhook, secret] = [await this.get(id), newSecret()];
    const sealedSecret = this.secrets.seal(secret, placeOf('secret', webhook));
    await this.audited(caller, webhook.id, 'secret_replaced', () =>
      this.database.manager.update(WebhookRecord, { id }, { sealedSecret }),
    );
    return { ...shown(webhook), secret };
  }

  async remove(caller: Caller, id: string): Promise<void> {
    await this.audited(caller, (await this.get(id)).id, 'removed', async () => {
      await this.database.manager.delete(WebhookRecord, { id });
      await this.deliveries.forgetEndpoint(id);
    });
  }

  async test(id: string): Promise<Trial> {
    const { id: endpointId } = await this.get(id);
    const body = JSON.stringify({ type: 'webhook.test', timestamp: this.clock.now(), data: {} });
    return trialOf(() => this.carry({ id: randomUUID(), endpointId, body }));
  }

  async carry(parcel: Parcel, stopping?: AbortSignal): Promise<Outcome> {
    const webhook = await this.get(parcel.endpointId ?? '');
    const address = this.secrets.open(webhook.sealedAddress, placeOf('address', webhook));
    const secret = this.secrets.open(webhook.sealedSecret, placeOf('secret', webhook));
    return sendWebhook({ address, secret }, parcel, this.clock.now(), stopping);
  }

  private async get(id: string): Promise<WebhookRecord> {
    const webhook = isUuid(id) ? await this.database.manager.findOneBy(WebhookRecord, { id }) : null;
    if (webhook) return webhook;
    throw Problem.notFound({ zh: ' Webhook', en: 'webhook' });
  }

  private stored(id: string, address: string): Pick<WebhookRecord, 'address' | 'sealedAddress'> {
    const { origin, pathname, href } = readAddress(address);
    return { address: origin + pathname, sealedAddress: this.secrets.seal(href, placeOf('address', { id })) };
  }

  private audited<T>(by: Caller, id: string, deed: keyof typeof DEEDS, work: () => Promise<T>): Promise<T> {
    return this.database.transaction(async () => {
      const result = await work();
      const subject = { type: 'Webhook', id } as const;
      await this.audit.record({
        by,
        area: 'settings',
        action: `webhook.${deed}`,
        subject,
        summary: DEEDS[deed],
      });
      return result;
    });
  }
}
