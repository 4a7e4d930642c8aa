import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Bookings, shownBooking, type BookingMove } from '#bookings';
import type { NamedPerson } from '#contracts';
import { EventLog } from '#conversations';
import { Database, PendingWork } from '#platform';
import { sentences, type Words } from '#travel';
import { AlterationRecord, OPEN, type AlterationStatus } from '../alteration.entity.js';
import { OFFER_NIGHTS, RESTORE_REQUEST, type Step } from '../steps.js';
import { dated, STANDS } from '../wording.js';

const SUPERSEDED = {
  approval: { zh: '等待审批的那次变更不再办理。', en: 'The change that awaited approval is dropped.' },
  ticket: {
    zh: '等待改签结果的那次变更不再办理。',
    en: 'The change that awaited the ticket is dropped.',
  },
} satisfies Record<string, Words>;

function misfit(step: Step): Words {
  const to = step.action === 'change' ? dated(step.to.item) : null;
  return {
    zh: `注意：车票或机票已经改了，这项住宿与行程不再相符。可以要求${to ? `改为 ${to.zh}，或另订酒店` : '取消它'}，也可以把票改回去。`,
    en: `Take care: the ticket was changed, so this stay no longer fits. You can ask to ${to ? `change it to ${to.en}, book another hotel,` : 'cancel it,'} or change the ticket back.`,
  };
}

/** Keeps confirmed changes and cancellations, and lets each end once. */
@Injectable()
export class Alterations {
  constructor(
    private readonly database: Database,
    private readonly bookings: Bookings,
    private readonly log: EventLog,
    private readonly work: PendingWork,
  ) {
    bookings.onMove((move) => this.echo(move));
  }

  get(id: string): Promise<AlterationRecord> {
    return this.database.manager.findOneByOrFail(AlterationRecord, { id });
  }

  /** In the card's order. */
  of(confirmationId: string): Promise<AlterationRecord[]> {
    return this.database.manager.find(AlterationRecord, {
      where: { confirmationId },
      order: { turn: 'ASC' },
    });
  }

  async openOf(confirmationId: string): Promise<AlterationRecord[]> {
    return (await this.of(confirmationId)).filter(({ status }) => OPEN.includes(status));
  }

  /** How the ticket change that it follows stands; null when it follows none. */
  async ticketOf({ follows, confirmationId }: AlterationRecord): Promise<AlterationStatus | null> {
    return follows ? ((await this.of(confirmationId))[0]?.status ?? null) : null;
  }

  /** `record` runs only for the first to end it, in the same transaction, and only if it is still as it was read. */
  end(alteration: AlterationRecord, status: AlterationStatus, record: () => Promise<unknown>): Promise<void> {
    return this.database.transaction(async () => {
      const { id, bookingId, conversationId } = alteration;
      const hearing = [conversationId, (await this.bookings.get(bookingId)).conversationId ?? conversationId];
      for (const each of hearing.sort()) await this.log.lock(each);
      const { affected } = await this.database.manager.update(
        AlterationRecord,
        { id, status: alteration.status },
        { status },
      );
      if (affected) await record();
    });
  }

  /** Ends it with nothing done. Nights that a changed ticket leaves behind are said not to fit, and offered afresh. */
  keep(alteration: AlterationRecord, why: Words, by: NamedPerson | null = null): Promise<void> {
    return this.end(alteration, 'kept', async () => {
      const booking = await this.bookings.get(alteration.bookingId);
      if (booking.status === 'confirmed') {
        const leftBehind = (await this.ticketOf(alteration)) === 'done';
        const text = sentences(why, STANDS, ...(leftBehind ? [misfit(alteration.step)] : []));
        await this.bookings.move(booking, 'kept', by, {}, { text });
        // What the travel desk has just failed to do is not offered again.
        if (leftBehind && alteration.status !== 'referred')
          await this.work.add(OFFER_NIGHTS, { alterationId: alteration.id });
      }
      if (booking.requestId) await this.work.add(RESTORE_REQUEST, { requestId: booking.requestId });
    });
  }

  /** Drops the cards that only wait for an approver and touch any of these bookings, and their nights that wait for a ticket. */
  async supersede(bookingIds: string[]): Promise<void> {
    const where = { bookingId: In(bookingIds), status: 'awaiting_approval' as const };
    for (const { confirmationId } of await this.database.manager.findBy(AlterationRecord, where)) {
      for (const alteration of await this.of(confirmationId))
        if (alteration.status === 'awaiting_approval') await this.keep(alteration, SUPERSEDED.approval);
    }
    const nights = await this.database.manager.findBy(AlterationRecord, {
      ...where,
      status: 'awaiting_ticket',
    });
    for (const alteration of nights) await this.keep(alteration, SUPERSEDED.ticket);
  }

  /** A booking tells the conversation that bought it. Those that have altered it hear too. */
  private async echo({ booking, step }: BookingMove): Promise<void> {
    const altered = await this.database.manager.findBy(AlterationRecord, { bookingId: booking.id });
    const others = new Set(
      altered.map(({ conversationId }) => conversationId).filter((id) => id !== booking.conversationId),
    );
    if (others.size === 0) return;
    const shown = shownBooking(booking);
    const text = (await this.bookings.withHistory([shown]))[0]?.history.at(-1)?.text;
    if (!text) return;
    for (const id of [...others].sort())
      await this.log.append(id, [{ type: 'booking.updated', data: { booking: shown, step, text } }]);
  }
}
