import { Module } from '@nestjs/common';
import { AftersalesModule } from '#aftersales';
import { BookingsModule } from '#bookings';
import { ConfirmationsModule } from '#confirmations';
import { ConversationsModule } from '#conversations';
import { NotificationsModule } from '#notifications';
import { Abilities, PeopleModule } from '#people';
import { Workers } from '#platform';
import { TravelDeskModule } from '#travel-desk';
import { Alerts } from './alerts.js';
import { Alternatives } from './alternatives.js';
import { DisruptionRecord, WatchRecord } from './disruption.entity.js';
import { DisruptionsController } from './disruptions.controller.js';
import { Watches } from './watches.js';
import { WATCH, WEIGH } from './work.js';

const MAX_ATTEMPTS = 5;

@Module({
  imports: [
    ...[PeopleModule, ConversationsModule, BookingsModule, ConfirmationsModule],
    ...[TravelDeskModule, AftersalesModule, NotificationsModule],
  ],
  controllers: [DisruptionsController],
  providers: [Alerts, Alternatives, Watches],
})
export class DisruptionsModule {
  static readonly entities = [WatchRecord, DisruptionRecord];

  constructor(abilities: Abilities, workers: Workers, watches: Watches, alerts: Alerts) {
    abilities.add(({ id }) => [{ action: 'disrupt', subject: 'Booking', conditions: { ownerId: id } }]);
    workers.addChore('Looking for flights to watch', () => watches.enrol());
    workers.handle(WATCH, {
      maxAttempts: MAX_ATTEMPTS,
      run: ({ flight }, stopping) => watches.look(flight, stopping),
      giveUp: ({ flight }) => watches.forget(flight),
    });
    workers.handle(WEIGH, {
      maxAttempts: MAX_ATTEMPTS,
      run: (report) => alerts.weigh(report).then(() => 'done'),
      giveUp: (report) => alerts.weighUnaided(report),
    });
  }
}
