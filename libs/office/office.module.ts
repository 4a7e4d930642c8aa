import { Module } from '@nestjs/common';
import { ApprovalsModule } from '#approvals';
import { Bookings, BookingsModule } from '#bookings';
import { DeliveriesModule, Dispatcher } from '#deliveries';
import { NotificationsModule } from '#notifications';
import { Abilities, PeopleModule, type Grant } from '#people';
import { TravelRequests, TripsModule } from '#trips';
import { OfficeRequestRecord } from './office-request.entity.js';
import { OfficeRequestsController } from './office-requests.controller.js';
import { OfficeRequests } from './office-requests.js';
import { WebhookEvents } from './webhooks/events.js';
import { WebhookRecord } from './webhooks/webhook.entity.js';
import { WebhooksController } from './webhooks/webhooks.controller.js';
import { Webhooks } from './webhooks/webhooks.js';

const OF_ADMINS: Grant[] = [
  { action: 'push', subject: 'OfficeRequest' },
  { action: ['read', 'write'], subject: 'Webhook' },
];

@Module({
  imports: [
    PeopleModule,
    TripsModule,
    ApprovalsModule,
    BookingsModule,
    DeliveriesModule,
    NotificationsModule,
  ],
  controllers: [OfficeRequestsController, WebhooksController],
  providers: [OfficeRequests, WebhookEvents, Webhooks],
})
export class OfficeModule {
  static readonly entities = [OfficeRequestRecord, WebhookRecord];

  constructor(
    abilities: Abilities,
    dispatcher: Dispatcher,
    webhooks: Webhooks,
    events: WebhookEvents,
    requests: TravelRequests,
    bookings: Bookings,
  ) {
    abilities.add(({ roles }) => (roles.includes('admin') ? OF_ADMINS : []));
    dispatcher.employ('webhook', webhooks);
    requests.onFiling((request) => events.ofRequest(request, 'filed'));
    requests.onMove((request, step) => events.ofRequest(request, step));
    bookings.onMove((move) => events.ofBooking(move));
  }
}
