import { Injectable } from '@nestjs/common';
import { Bookings, type BookingRecord } from '#bookings';
import type { DeskResolution, NamedPerson } from '#contracts';
import { PendingWork } from '#platform';
import { shareAt } from '#purchases';
import { instantAt, minutesBetween, sentences, type Instant, type Words } from '#travel';
import { TravelDesk } from '#travel-desk';
import type { AlterationRecord } from '../alteration.entity.js';
import { departureOf } from '../quoting/rides.js';
import { ALTER, type ChangeStep } from '../steps.js';
import { changedText, dated } from '../wording.js';
import { Alterations } from './alterations.js';

const CHECK_IN = '14:00';
const NOT_CHANGED: Words = { zh: '差旅服务台未能变更。', en: 'The travel desk did not change it.' };
const AWAITS_TICKET: Words = {
  zh: '差旅服务台改好车票或机票后再办理这一项，在此之前原预订仍然有效。',
  en: 'It will be altered once the travel desk has changed the ticket. Until then it stands.',
};
const NIGHTS_FOLLOW: Words = {
  zh: '关闭任务后 TripDesk 会接着处理酒店，请不要改动酒店。',
  en: 'Leave the hotel as it is: TripDesk sees to it once this task is closed.',
};

function neededAt({ item, to }: ChangeStep): Instant {
  return [item, to.item]
    .map((each) =>
      each.kind === 'leg' ? departureOf(each) : instantAt(each.checkIn, CHECK_IN, each.city.zone),
    )
    .reduce((a, b) => (minutesBetween(a, b) < 0 ? b : a));
}

/** Hands changes to the travel desk, and takes its answers. Call it in a transaction. */
@Injectable()
export class DeskChanges {
  constructor(
    private readonly desk: TravelDesk,
    private readonly bookings: Bookings,
    private readonly alterations: Alterations,
    private readonly work: PendingWork,
  ) {
    desk.handle('change', {
      needs: ['reference', 'price', 'fee'],
      takesPayer: true,
      closed: ({ subject }, resolution, by) => this.closed(subject, resolution, by),
    });
  }

  /** The booking is not changed until the desk says that it is. */
  async refer(
    { id, confirmedBy, confirmationId, turn }: AlterationRecord,
    step: ChangeStep,
    booking: BookingRecord,
    why: Words,
  ): Promise<void> {
    const { conversationId, travellers, offer, orderId, reference } = booking;
    const [was, to, number] = [dated(step.item), dated(step.to.item), orderId ?? reference];
    const text = sentences(why, {
      zh: `已请差旅服务台改为 ${to.zh}，目前尚未变更。`,
      en: `The travel desk is asked to change it to ${to.en}. It is not changed yet.`,
    });
    await this.bookings.move(booking, 'change_referred', confirmedBy, {}, { text });
    const nights = turn === 0 ? await this.holdBack(confirmationId) : [];
    await this.desk.open({
      ...{
        kind: 'change',
        subject: id,
        bookingId: booking.id,
        item: step.to.item,
        conversationId,
        travellers,
      },
      title: { zh: `变更：${was.zh}`, en: `Change: ${was.en}` },
      detail: sentences(
        why,
        {
          zh: `请先查看订单现状，再改为 ${to.zh}，然后填写票号、变更后的总价（不含手续费）和手续费。`,
          en: `See how the order stands, and change it to ${to.en}. Then enter the ticket number, the new price without the fee, and the fee.`,
        },
        ...(nights.length > 0 ? [NIGHTS_FOLLOW] : []),
        ...(number ? [{ zh: `订单号 ${number}`, en: `Order ${number}` }] : []),
      ),
      amount: step.to.price ?? step.price,
      neededAt: neededAt(step),
      sandbox: offer?.source.sandbox ?? false,
    });
  }

  /** In the transaction that refers the ticket, so that no run can find the nights still due. */
  private async holdBack(confirmationId: string): Promise<AlterationRecord[]> {
    const nights = (await this.alterations.openOf(confirmationId)).filter(({ follows }) => follows);
    for (const each of nights) {
      await this.alterations.end(each, 'awaiting_ticket', async () => {
        const stay = await this.bookings.get(each.bookingId);
        if (stay.status === 'confirmed')
          await this.bookings.move(stay, 'kept', each.confirmedBy, {}, { text: AWAITS_TICKET });
      });
    }
    return nights;
  }

  private async closed(
    id: string,
    { outcome, reference, price, fee, note, paidBy }: DeskResolution,
    by: NamedPerson,
  ): Promise<void> {
    const alteration = await this.alterations.get(id);
    const { step, bookingId, confirmationId } = alteration;
    const booking = await this.bookings.get(bookingId);
    if (step.action !== 'change') return;
    await this.work.add(ALTER, { confirmationId });
    const noted = note ? [{ zh: `备注：${note}`, en: `Note: ${note}` }] : [];
    if (booking.status !== 'confirmed' || outcome === 'not_done' || !price || !fee)
      return this.alterations.keep(alteration, sentences(NOT_CHANGED, ...noted), by);
    const { item, offer } = step.to;
    const personalShare = shareAt(price, step.to);
    const due = booking.price?.currency === price.currency ? price.minus(booking.price).plus(fee) : null;
    // What was booked elsewhere does not become a supplier's offer, or anyone's debt, by being changed.
    const bought = booking.supplier ? { offer: offer ?? booking.offer, personalShare } : { offer: null };
    await this.alterations.end(alteration, 'done', () =>
      this.bookings.move(
        booking,
        'changed',
        by,
        { item, price, reference, seats: [], terms: step.quote?.terms ?? null, ...bought },
        {
          fee,
          paidBy: paidBy ?? 'company',
          refund: due && due.minor < 0 ? due.times(-1) : undefined,
          text: sentences(changedText(item, fee, due), ...noted),
        },
      ),
    );
  }
}
