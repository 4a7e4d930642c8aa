import { Module } from '@nestjs/common';
import { DeliveriesModule, Dispatcher } from '#deliveries';
import { Abilities, PeopleModule } from '#people';
import { TravelDesk, TravelDeskModule } from '#travel-desk';
import { BotRecord } from './bot.entity.js';
import { DeskAlerts } from './desk-alerts.js';
import { GroupBotsController } from './group-bots.controller.js';
import { GroupBots } from './group-bots.js';

@Module({
  imports: [PeopleModule, DeliveriesModule, TravelDeskModule],
  controllers: [GroupBotsController],
  providers: [DeskAlerts, GroupBots],
})
export class GroupBotsModule {
  static readonly entities = [BotRecord];

  constructor(abilities: Abilities, dispatcher: Dispatcher, desk: TravelDesk, alerts: DeskAlerts) {
    abilities.add(({ roles }) =>
      roles.includes('admin') ? [{ action: ['read', 'write'], subject: 'Bot' }] : [],
    );
    dispatcher.employ('bot', alerts);
    desk.onOpen((task) => alerts.raise(task));
  }
}
