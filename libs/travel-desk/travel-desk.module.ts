import { Module } from '@nestjs/common';
import { ConversationsModule } from '#conversations';
import { NotificationsModule } from '#notifications';
import { Abilities, PeopleModule } from '#people';
import { TaskRecord } from './task.entity.js';
import { TravelDeskController } from './travel-desk.controller.js';
import { TravelDesk } from './travel-desk.js';

@Module({
  imports: [PeopleModule, NotificationsModule, ConversationsModule],
  controllers: [TravelDeskController],
  providers: [TravelDesk],
  exports: [TravelDesk],
})
export class TravelDeskModule {
  static readonly entities = [TaskRecord];

  constructor(abilities: Abilities) {
    abilities.add(({ roles }) =>
      roles.includes('admin') ? [{ action: ['read', 'write'], subject: 'DeskTask' }] : [],
    );
  }
}
