import { Module } from '@nestjs/common';
import { ConversationsModule } from '#conversations';
import { Abilities, PeopleModule } from '#people';
import { Workers } from '#platform';
import { ConfirmationRecord } from './confirmation.entity.js';
import { ConfirmationsController } from './confirmations.controller.js';
import { Confirmations, EXPIRE } from './confirmations.js';

/** Days of trying, since a purchase may be waiting for the card to close. */
const MAX_ATTEMPTS = 1000;

@Module({
  imports: [PeopleModule, ConversationsModule],
  controllers: [ConfirmationsController],
  providers: [Confirmations],
  exports: [Confirmations],
})
export class ConfirmationsModule {
  static readonly entities = [ConfirmationRecord];

  constructor(abilities: Abilities, workers: Workers, confirmations: Confirmations) {
    abilities.add(({ id }) => [
      { action: ['prepare', 'read', 'decide'], subject: 'Confirmation', conditions: { ownerId: id } },
    ]);
    workers.handle(EXPIRE, { maxAttempts: MAX_ATTEMPTS, run: ({ id }) => confirmations.expire(id) });
  }
}
