import { Module } from '@nestjs/common';
import { DeliveriesModule } from '#deliveries';
import { Abilities, PeopleModule } from '#people';
import { Workers } from '#platform';
import { MailLanguageRecord, NotificationRecord } from './notification.entity.js';
import { NotificationsController } from './notifications.controller.js';
import { Notifications } from './notifications.js';

@Module({
  imports: [PeopleModule, DeliveriesModule],
  controllers: [NotificationsController],
  providers: [Notifications],
  exports: [Notifications],
})
export class NotificationsModule {
  static readonly entities = [NotificationRecord, MailLanguageRecord];

  constructor(abilities: Abilities, workers: Workers, notifications: Notifications) {
    abilities.add(({ id }) => [
      { action: ['read', 'write'], subject: 'Notification', conditions: { personId: id } },
    ]);
    workers.addChore('Forgetting old notifications', () => notifications.forgetOld());
  }
}
