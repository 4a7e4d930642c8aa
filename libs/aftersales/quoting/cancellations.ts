import { Injectable } from '@nestjs/common';
import { Bookings, type BookingRecord } from '#bookings';
import { Confirmations, type Asked } from '#confirmations';
import type { Caller } from '#people';
import { Clock } from '#platform';
import { Policies } from '#policies';
import { dateOf, sentences, type Words } from '#travel';
import { CANCELLATION, Hindrance, orHindrance } from '../steps.js';
import { about } from '../wording.js';
import { cardOf, type Quoted } from './cards.js';
import { Readiness } from './readiness.js';
import { SupplierQuotes, Unanswered } from './supplier-quotes.js';

const TITLE: Words = { zh: '确认取消', en: 'Confirm this cancellation' };
const LEFT_OUT: Words = { zh: '不在本次取消之列。', en: 'It is left out of this cancellation.' };
const OVER: Words = { zh: '日期已过，不能取消。', en: 'Its day has passed, so it cannot be cancelled.' };

/** Turns a wish to cancel into a card. It cancels nothing and stores nothing. */
@Injectable()
export class Cancellations {
  constructor(
    private readonly bookings: Bookings,
    private readonly readiness: Readiness,
    private readonly quotes: SupplierQuotes,
    private readonly confirmations: Confirmations,
    private readonly policies: Policies,
    private readonly clock: Clock,
  ) {}

  /** What is used or cannot be given back is left out, and the card says why. */
  async draft(
    caller: Caller,
    conversationId: string,
    bookingIds: string[],
    notices: Words[] = [],
  ): Promise<Asked> {
    const ids = [...new Set(bookingIds)];
    const bookings = await Promise.all(ids.map((id) => this.bookings.open(caller, 'write', id)));
    const answers = await Promise.all(bookings.map((booking) => orHindrance(this.quote(booking))));
    const hindrances = answers.filter((answer) => answer instanceof Hindrance);
    const [first, ...rest] = answers.filter((answer): answer is Quoted => !(answer instanceof Hindrance));
    const unanswered = hindrances.find((hindrance) => hindrance instanceof Unanswered);
    if (unanswered) throw unanswered;
    if (!first) throw new Hindrance(sentences(...hindrances.map(({ words }) => words)));
    const card = cardOf([first, ...rest], {
      title: TITLE,
      notices: [...notices, ...hindrances.map(({ words }) => sentences(words, LEFT_OUT))],
      policy: await this.policies.current(),
    });
    return this.confirmations.prepare(CANCELLATION, {
      ...{ ownerId: caller.person.id, conversationId, subject: ids.toSorted().join(), card },
      payload: { steps: [first, ...rest].map(({ step }) => step) },
    });
  }

  async quote(booking: BookingRecord): Promise<Quoted> {
    const { id: bookingId, item, price, endDate } = booking;
    await this.readiness.require(booking, 'cancel');
    const { zone } = item.kind === 'leg' ? item.to : item.city;
    if (endDate < dateOf(this.clock.instant(zone))) throw new Hindrance(about(item, OVER));
    const quote = await this.quotes.cancellation(booking);
    return { booking, step: { action: 'cancel', bookingId, item, price, quote } };
  }
}
