import { Injectable } from '@nestjs/common';
import { Bookings } from '#bookings';
import type { DeskResolution, NamedPerson } from '#contracts';
import { Problem } from '#platform';
import { sentences, type Words } from '#travel';
import { TravelDesk } from '#travel-desk';
import { shareAt } from './shares.js';
import { amount, cancelledText } from './wording.js';

const NOT_BOUGHT: Words = {
  zh: '差旅服务台未能订上这一项。行程的其余预订不受影响，可以再订一次，或取消其余各项。',
  en: 'The travel desk did not buy this. The rest of the trip stands: book it again, or cancel the rest.',
};
const NOT_CANCELLED: Words = {
  zh: '差旅服务台未能取消，预订仍然有效。',
  en: 'The travel desk did not cancel it, so it stands.',
};

function noted(text: Words, note: string | null | undefined): Words {
  return note ? sentences(text, { zh: `备注：${note}`, en: `Note: ${note}` }) : text;
}

/** Moves a booking as the travel desk says, when it closes a task that `Referrals` opened. */
@Injectable()
export class DeskAnswers {
  constructor(
    private readonly bookings: Bookings,
    desk: TravelDesk,
  ) {
    for (const kind of ['book', 'verify']) {
      desk.handle(kind, {
        needs: ['reference', 'price'],
        closed: ({ subject }, ...rest) => this.bought(subject, ...rest),
      });
    }
    desk.handle('cancel', {
      needs: ['fee'],
      closed: ({ subject }, ...rest) => this.cancelled(subject, ...rest),
    });
    for (const kind of ['stray', 'unapproved']) desk.handle(kind, { needs: ['note'] });
  }

  private async bought(
    id: string,
    { outcome, reference, price, note }: DeskResolution,
    by: NamedPerson,
  ): Promise<void> {
    const booking = await this.bookings.get(id);
    if (outcome === 'not_done' || !reference || !price) {
      await this.bookings.move(booking, 'failed', by, {}, { text: noted(NOT_BOUGHT, note) });
      return;
    }
    const [paid, agreed] = [amount(price), amount(booking.price)];
    const differs = price.minor !== booking.price?.minor;
    const text = {
      zh: `差旅服务台已订好，实付 ${paid.zh}${differs ? `（确认时为 ${agreed.zh}）` : ''}。`,
      en: `The travel desk has booked it, for ${paid.en}${differs ? ` (you confirmed ${agreed.en})` : ''}.`,
    };
    const changes = { reference, price, personalShare: shareAt(price, booking) };
    await this.bookings.move(booking, 'issued', by, changes, { text: noted(text, note) });
  }

  private async cancelled(
    id: string,
    { outcome, fee, note }: DeskResolution,
    by: NamedPerson,
  ): Promise<void> {
    const booking = await this.bookings.get(id);
    if (outcome === 'not_done' || !fee) {
      if (booking.status === 'confirmed')
        await this.bookings.move(booking, 'kept', by, {}, { text: noted(NOT_CANCELLED, note) });
      return;
    }
    const refund = booking.price?.minus(fee);
    if (refund && refund.minor < 0) {
      throw Problem.invalid('fee', { zh: '不能高于票价', en: 'must not be more than the price' });
    }
    if (booking.status !== 'confirmed') {
      // Its order was in doubt. Only a fee shows that there was one to pay for.
      await this.bookings.move(booking, fee.minor > 0 ? 'issued' : 'dropped', by);
      if (fee.minor === 0) return;
    }
    await this.bookings.move(
      booking,
      'cancelled',
      by,
      {},
      { fee, refund, text: noted(cancelledText(fee, refund ?? null), note) },
    );
  }
}
