import { Injectable } from '@nestjs/common';
import { HELD, Slots, type BookingRecord } from '#bookings';
import { BOOKING_STATUS_NAMES, type BookedItem } from '#contracts';
import { Database } from '#platform';
import { Purchases } from '#purchases';
import type { Words } from '#travel';
import { TravelDesk } from '#travel-desk';
import { AlterationRecord } from '../alteration.entity.js';
import { Hindrance, type Step } from '../steps.js';
import { about, dated } from '../wording.js';

const BEING_BOOKED: Words = {
  zh: '还在预订中，出票后才能退改；未支付的订单到期会自动撤销。',
  en: 'It is still being booked, and can be altered once it is issued. An unpaid order lapses by itself.',
};
const UNDER_WAY: Words = {
  zh: '已有一项退改正在处理，请等它的结果。',
  en: 'A change or cancellation is under way already. Wait for its outcome.',
};
const WITH_THE_DESK: Words = {
  zh: '差旅服务台正在处理它的退改，请等结果。',
  en: 'The travel desk is already changing or cancelling it. Wait for the outcome.',
};

/** Whether a booking can be altered now. It is asked for the quote, and again at the click. */
@Injectable()
export class Readiness {
  constructor(
    private readonly database: Database,
    private readonly purchases: Purchases,
    private readonly desk: TravelDesk,
    private readonly slots: Slots,
  ) {}

  async require(booking: BookingRecord, action: Step['action']): Promise<void> {
    const fault = await this.faultOf(booking, action);
    if (fault) throw new Hindrance(about(booking.item, fault));
  }

  /** Refuses a change onto a night or a ride that another booking has. An overlap that exists already may stay. */
  async requireFree(booking: BookingRecord, to: BookedItem): Promise<void> {
    const { item, travellers, tripId, requestId } = booking;
    const known = [booking, ...(await this.slots.holders(booking))].map(({ id }) => id);
    const holders = await this.slots.holders({ item: to, travellers, tripId, requestId });
    const other = holders.find(({ id }) => !known.includes(id));
    if (!other) return;
    const { zh, en } = dated(other.item);
    throw new Hindrance(
      about(item, {
        zh: `改后会与已订的 ${zh}重复，请先取消或更改那一项。`,
        en: `It would then overlap ${en}, which is booked already. Cancel or change that first.`,
      }),
    );
  }

  private async faultOf(
    { id, status, purchaseId }: BookingRecord,
    action: Step['action'],
  ): Promise<Words | null> {
    if (!HELD.includes(status)) return BOOKING_STATUS_NAMES[status];
    if (await this.database.manager.existsBy(AlterationRecord, { bookingId: id, status: 'due' }))
      return UNDER_WAY;
    // The desk may be finding out about a lost answer, and a second request could then be done twice.
    if (await this.desk.isOpenFor(id, ['cancel', 'change'])) return WITH_THE_DESK;
    const purchase = purchaseId ? await this.purchases.get(purchaseId) : null;
    if (purchase && purchase.status !== 'done' && purchase.status !== 'undone') return BEING_BOOKED;
    return status === 'confirmed' || (status === 'with_travel_desk' && action === 'cancel')
      ? null
      : BEING_BOOKED;
  }
}
