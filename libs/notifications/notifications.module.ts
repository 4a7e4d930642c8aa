import { Module } from '@nestjs/common';
import { DeliveriesModule } from '#deliveries';
import { Abilities, PeopleModule, type Grant } from '#people';
import { Workers } from '#platform';
import { DeliveriesController } from './deliveries.controller.js';
import { MailLanguageRecord, NotificationRecord } from './notification.entity.js';
import { NotificationsController } from './notifications.controller.js';
import { Notifications } from './notifications.js';

@Module({
  imports: [PeopleModule, DeliveriesModule],
  controllers: [DeliveriesController, NotificationsController],
  providers: [Notifications],
  exports: [Notifications],
})
export class NotificationsModule {
  static readonly entities = [NotificationRecord, MailLanguageRecord];

  constructor(abilities: Abilities, workers: Workers, notifications: Notifications) {
    abilities.add(({ id, roles }): Grant[] => [
      { action: ['read', 'write'], subject: 'Notification', conditions: { personId: id } },
      ...(roles.includes('admin') ? [{ action: ['read', 'write'], subject: 'Delivery' }] : []),
    ]);
    workers.addChore('Forgetting old notifications', () => notifications.forgetOld());
  }
}
