import { Injectable } from '@nestjs/common';
import type { DeliveryChannel } from '#contracts';
import { Clock, Database, Secrets, type WorkResult } from '#platform';
import { pauseMsAfter, type Courier, type Outcome } from './courier.js';
import type { Round } from './deliveries.js';
import { DeliveryRecord, placeOfBody } from './delivery.entity.js';
import { outcomeOf } from './trial.js';

const EXPIRED = { zh: '发出之前，其中的链接已过期。', en: 'Its link expired before it could be sent.' };
const INTERRUPTED = { zh: '发送多次被中断。', en: 'Sending was interrupted again and again.' };

/** Makes the attempts. A crash between sending and noting it repeats a message, under the same id. */
@Injectable()
export class Dispatcher {
  private readonly couriers = new Map<DeliveryChannel, Courier>();

  constructor(
    private readonly database: Database,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  employ(channel: DeliveryChannel, courier: Courier): void {
    this.couriers.set(channel, courier);
  }

  async attempt(round: Round, stopping: AbortSignal): Promise<WorkResult> {
    const delivery = await this.database.manager.findOneBy(DeliveryRecord, { ...round, status: 'pending' });
    if (!delivery) return 'done';
    const courier = this.couriers.get(delivery.channel);
    if (!courier) throw new Error(`The channel ${delivery.channel} has no courier`);
    const outcome = await this.handOver(delivery, courier, stopping);
    if (outcome.status === 'held') return { againInMs: outcome.forMs };

    const attempts = delivery.attempts + 1;
    if (outcome.status === 'delivered') {
      const body = courier.keepsBodies ? {} : { sealedBody: null };
      // Whatever the round: one that an admin began meanwhile has nothing left to do.
      await this.note({ id: round.id }, { ...body, status: 'delivered', attempts, error: null });
      return 'done';
    }
    if (stopping.aborted) return { againInMs: 0 };
    const pauseMs = outcome.final ? null : pauseMsAfter(attempts, outcome.waitMs);
    const { error } = outcome;
    if (pauseMs === null) {
      await this.note(round, { status: 'failed', attempts, error });
      return 'done';
    }
    await this.note(round, {
      attempts,
      error,
      nextAttemptAt: new Date(this.clock.now().getTime() + pauseMs),
    });
    return { againInMs: pauseMs };
  }

  giveUp(round: Round): Promise<void> {
    return this.note(round, { status: 'failed', error: INTERRUPTED });
  }

  private async handOver(
    { id, endpointId, sealedBody, expiresAt }: DeliveryRecord,
    courier: Courier,
    stopping: AbortSignal,
  ): Promise<Outcome> {
    if (sealedBody === null || (expiresAt && expiresAt <= this.clock.now())) {
      return { status: 'refused', error: EXPIRED, final: true };
    }
    return outcomeOf(() => {
      const body = this.secrets.open(sealedBody, placeOfBody(id));
      return courier.carry({ id, endpointId, body }, stopping);
    });
  }

  private async note(which: Partial<Round>, changes: Partial<DeliveryRecord>): Promise<void> {
    const where = { ...which, status: 'pending' as const };
    await this.database.manager.update(DeliveryRecord, where, { nextAttemptAt: null, ...changes });
  }
}
