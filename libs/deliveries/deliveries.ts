import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan, Not } from 'typeorm';
import { z } from 'zod';
import type { DeliveriesQuery, Delivery } from '#contracts';
import {
  Clock,
  Database,
  deleteInBatches,
  isUuid,
  pageByTime,
  PendingWork,
  Problem,
  Secrets,
  type Page,
  type WorkKind,
} from '#platform';
import { DeliveryRecord, placeOfBody } from './delivery.entity.js';

const KEPT_DAYS = 30;
const OPENED_AT_ONCE = 200;

/** Workers log a payload, so it only names the delivery. */
const roundSchema = z.object({ id: z.string(), round: z.int() });
export type Round = z.infer<typeof roundSchema>;
export const DELIVER: WorkKind<Round> = { name: 'delivery.send', payload: roundSchema };

export type NewDelivery = Pick<DeliveryRecord, 'channel' | 'recipient' | 'kind'> &
  Partial<Pick<DeliveryRecord, 'endpointId' | 'personId' | 'cause' | 'expiresAt'>> & { body: string };

/** The outbox: what must reach the outside, whatever crashes in between. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly database: Database,
    private readonly work: PendingWork,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  /** Call it in the transaction of its cause. */
  add({ body, ...details }: NewDelivery): Promise<void> {
    const [id, now] = [randomUUID(), this.clock.now()];
    return this.database.transaction(async () => {
      await this.database.manager.insert(DeliveryRecord, {
        ...details,
        id,
        sealedBody: this.secrets.seal(body, placeOfBody(id)),
        status: 'pending',
        round: 1,
        attempts: 0,
        nextAttemptAt: now,
        createdAt: now,
      });
      await this.work.add(DELIVER, { id, round: 1 });
    });
  }

  /** Newest first. */
  async list({ cursor, limit, ...filter }: DeliveriesQuery): Promise<Page<Delivery>> {
    const deliveries = this.database.manager
      .createQueryBuilder(DeliveryRecord, 'd')
      .setFindOptions({ where: filter });
    const { items, next } = await pageByTime(deliveries, 'createdAt', { cursor, limit });
    return { items: items.map((delivery) => this.shown(delivery)), next };
  }

  /** Sends it now, under the same id, with all its attempts ahead of it again. */
  repeat(id: string): Promise<Delivery> {
    return this.database.transaction(async () => {
      const { manager } = this.database;
      const lock = { mode: 'for_no_key_update' as const };
      const delivery = isUuid(id) ? await manager.findOne(DeliveryRecord, { where: { id }, lock }) : null;
      if (!delivery) throw Problem.notFound({ zh: '投递记录', en: 'delivery' });
      if (!this.isRepeatable(delivery)) {
        throw new Problem(409, 'not_repeatable', {
          zh: '这封邮件已经发出，或其中的链接已过期，不能重发。',
          en: 'This mail has gone, or its link has expired, so it cannot be sent again.',
        });
      }
      const round = delivery.round + 1;
      const anew = { status: 'pending' as const, round, attempts: 0, nextAttemptAt: this.clock.now() };
      await manager.update(DeliveryRecord, { id }, anew);
      await this.work.add(DELIVER, { id, round });
      return this.shown(Object.assign(delivery, anew));
    });
  }

  async forgetEndpoint(endpointId: string): Promise<void> {
    await this.database.manager.delete(DeliveryRecord, { endpointId });
  }

  /** Puts what `edit` makes of each stored body in its place. Null deletes the delivery. Call it in a transaction. */
  async revise(edit: (body: string, delivery: DeliveryRecord) => string | null): Promise<void> {
    const { manager } = this.database;
    for (let after = {}; ;) {
      const where = { sealedBody: Not(IsNull()), ...after };
      const page = await manager.find(DeliveryRecord, { where, order: { id: 'ASC' }, take: OPENED_AT_ONCE });
      if (page.length === 0) return;
      for (const delivery of page) {
        const { id, sealedBody } = delivery;
        after = { id: MoreThan(id) };
        const body = this.secrets.tryOpen(sealedBody ?? '', placeOfBody(id));
        const edited = body === null ? body : edit(body, delivery);
        if (edited === body) continue;
        if (edited === null) await manager.delete(DeliveryRecord, { id });
        else
          await manager.update(
            DeliveryRecord,
            { id },
            { sealedBody: this.secrets.seal(edited, placeOfBody(id)) },
          );
      }
    }
  }

  forgetOld(): Promise<void> {
    const before = this.clock.daysAgo(KEPT_DAYS);
    return deleteInBatches(this.database, 'deliveries', `status <> 'pending' AND created_at < $1`, [before]);
  }

  private isRepeatable({ sealedBody, expiresAt }: DeliveryRecord): boolean {
    return sealedBody !== null && (expiresAt === null || expiresAt > this.clock.now());
  }

  private shown(delivery: DeliveryRecord): Delivery {
    const { id, channel, endpointId, recipient, kind, status, attempts, error } = delivery;
    return {
      id,
      channel,
      endpointId,
      recipient,
      kind,
      status,
      attempts,
      error,
      nextAttemptAt: delivery.nextAttemptAt?.toISOString() ?? null,
      repeatable: this.isRepeatable(delivery),
      createdAt: delivery.createdAt.toISOString(),
    };
  }
}
