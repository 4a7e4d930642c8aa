import { Module } from '@nestjs/common';
import { Workers } from '#platform';
import { DELIVER, Deliveries } from './deliveries.js';
import { DeliveryRecord } from './delivery.entity.js';
import { Dispatcher } from './dispatcher.js';
import { Mail } from './mail/mail.js';

/** Only crashes and database faults count here. A receiver's refusals follow the courier's schedule. */
const MAX_INTERRUPTIONS = 20;
const SERVICES = [Deliveries, Dispatcher, Mail];

/** It imports no other module, so that sign-in can send mail. */
@Module({ providers: SERVICES, exports: SERVICES })
export class DeliveriesModule {
  static readonly entities = [DeliveryRecord];

  constructor(workers: Workers, dispatcher: Dispatcher, deliveries: Deliveries, mail: Mail) {
    dispatcher.employ('mail', mail);
    workers.handle(DELIVER, {
      maxAttempts: MAX_INTERRUPTIONS,
      run: (round, stopping) => dispatcher.attempt(round, stopping),
      giveUp: (round) => dispatcher.giveUp(round),
    });
    workers.addChore('Forgetting old deliveries', () => deliveries.forgetOld());
  }
}
