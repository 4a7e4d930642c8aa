import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Bookings, shownBooking, type BookingMove } from '#bookings';
import type { NamedPerson } from '#contracts';
import { EventLog } from '#conversations';
import { Database, PendingWork } from '#platform';
import { sentences, type Words } from '#travel';
import { AlterationRecord, OPEN, type AlterationStatus } from '../alteration.entity.js';
import { RESTORE_REQUEST } from '../steps.js';
import { STANDS } from '../wording.js';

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

  /** Ends it with nothing done. */
  keep(alteration: AlterationRecord, why: Words, by: NamedPerson | null = null): Promise<void> {
    return this.end(alteration, 'kept', async () => {
      const booking = await this.bookings.get(alteration.bookingId);
      if (booking.status === 'confirmed')
        await this.bookings.move(booking, 'kept', by, {}, { text: sentences(why, STANDS) });
      if (booking.requestId) await this.work.add(RESTORE_REQUEST, { requestId: booking.requestId });
    });
  }

  /** Drops the cards that only wait for an approver and touch any of these bookings. */
  async supersede(bookingIds: string[], why: Words): Promise<void> {
    const where = { bookingId: In(bookingIds), status: 'awaiting_approval' as const };
    for (const { confirmationId } of await this.database.manager.findBy(AlterationRecord, where)) {
      for (const alteration of await this.of(confirmationId))
        if (alteration.status === 'awaiting_approval') await this.keep(alteration, why);
    }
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
