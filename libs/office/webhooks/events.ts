import { Injectable } from '@nestjs/common';
import { Bookings, shownBooking, type BookingMove } from '#bookings';
import type { BookingStep, RequestStep, WebhookEventType } from '#contracts';
import { Deliveries } from '#deliveries';
import { People } from '#people';
import { Clock, Database } from '#platform';
import { shownRequest, TravelRequests, type RequestRecord } from '#trips';
import { OfficeRequestRecord } from '../office-request.entity.js';
import { Webhooks } from './webhooks.js';

const OF_REQUESTS: Partial<Record<RequestStep, WebhookEventType>> = {
  filed: 'request.submitted',
  changed: 'request.submitted',
  approved: 'request.approved',
  approved_by_policy: 'request.approved',
  rejected: 'request.rejected',
  changed_within_tolerance: 'request.changed',
  changed_by_office: 'request.changed',
  change_rejected: 'request.change_rejected',
  withdrawn: 'request.withdrawn',
};

const OF_BOOKINGS: Partial<Record<BookingStep, WebhookEventType>> = {
  issued: 'booking.confirmed',
  recorded: 'booking.confirmed',
  failed: 'booking.failed',
  changed: 'booking.changed',
  cancelled: 'booking.cancelled',
  dropped: 'booking.cancelled',
};

/** Queues events in the transaction of their cause. Fields are listed, so that a new one leaves only on purpose. */
@Injectable()
export class WebhookEvents {
  constructor(
    private readonly database: Database,
    private readonly webhooks: Webhooks,
    private readonly deliveries: Deliveries,
    private readonly requests: TravelRequests,
    private readonly bookings: Bookings,
    private readonly people: People,
    private readonly clock: Clock,
  ) {}

  ofRequest(request: RequestRecord, step: RequestStep): Promise<void> {
    return this.publish(OF_REQUESTS[step], request.ownerId, request.id, async () => {
      const { id, status, revision, amending, origin, destinations, startDate, endDate } =
        shownRequest(request);
      const { purpose, travellers, costCentre, cost } = request;
      const history = await this.requests.history(id);
      const { by = null, comment = null } = history.at(-1) ?? {};
      const terms = { origin, destinations, startDate, endDate, purpose, travellers, costCentre, cost };
      return { id, sequence: history.length, status, revision, amending, ...terms, by, comment };
    });
  }

  ofBooking({ step, booking, fee, refund }: BookingMove): Promise<void> {
    return this.publish(OF_BOOKINGS[step], booking.ownerId, booking.requestId, async () => {
      const shown = shownBooking(booking);
      const { id, status, requestId, item, travellers, quantity, supplier, reference, sandbox } = shown;
      const [detail] = await this.bookings.withHistory([shown]);
      const { price, personalShare, costCentre } = shown;
      const money = { price, personalShare, costCentre, fee: fee ?? null, refund: refund ?? null };
      const order = { item, travellers, quantity, supplier, reference, sandbox };
      return { id, sequence: detail?.history.length, status, requestId, ...order, ...money };
    });
  }

  private async publish(
    type: WebhookEventType | undefined,
    personId: string,
    requestId: string | null,
    facts: () => Promise<object>,
  ): Promise<void> {
    if (!type) return;
    const listening = (await this.webhooks.list()).filter(({ events }) => events?.includes(type) ?? true);
    if (listening.length === 0) return;
    const { email, name } = await this.people.get(personId);
    const link = requestId ? await this.database.manager.findOneBy(OfficeRequestRecord, { requestId }) : null;
    const data = {
      ...(await facts()),
      externalId: link?.externalId ?? null,
      owner: { id: personId, email, name },
    };
    const body = JSON.stringify({ type, timestamp: this.clock.now(), data });
    for (const { id: endpointId, name: recipient } of listening) {
      await this.deliveries.add({ channel: 'webhook', endpointId, personId, recipient, kind: type, body });
    }
  }
}
