import { Injectable } from '@nestjs/common';
import { Bookings, HELD, type BookingRecord } from '#bookings';
import { Confirmations } from '#confirmations';
import { itemName } from '#contracts';
import { People } from '#people';
import { traced } from '#suppliers';
import { listed, sentences, type Words } from '#travel';
import { REPLACEMENT } from '../kinds.js';
import type { PurchaseRecord } from '../purchase.entity.js';
import { Purchases } from '../purchases.js';
import { cardOf } from '../quoting/cards.js';
import { Obstacle } from '../quoting/obstacle.js';
import type { Quote } from '../quoting/quote.js';
import { Quotes } from '../quoting/quotes.js';
import { amount } from './wording.js';

const MOST_REPLACEMENTS = 3;

const TITLE: Words = { zh: '确认替代方案', en: 'Confirm a replacement' };
const OFFERED: Words = {
  zh: '找到了通过审核的替代方案，请确认。',
  en: 'There is a reviewed replacement for you to confirm.',
};
const NONE: Words = {
  zh: '没有既合适又在批准范围内的替代，其余各项一并撤销。',
  en: 'No replacement fits both the trip and its approval, so the rest is being undone.',
};

/** What saying no would cost. */
function ifDeclined(bookings: BookingRecord[]): Words {
  const held = bookings.filter(({ status }) => HELD.includes(status) && status !== 'ordering');
  const fees = listed(
    held.map(({ item, terms }) => {
      const [name, fee] = [itemName(item), amount(terms?.feeNow ?? null)];
      return { zh: `${name.zh}（手续费 ${fee.zh}）`, en: `${name.en} (fee: ${fee.en})` };
    }),
  );
  return held.length > 0
    ? {
        zh: `如果放弃或过期，将退掉 ${fees.zh}，其余不再预订。`,
        en: `If you decline or it expires, nothing more is ordered and this is cancelled: ${fees.en}.`,
      }
    : {
        zh: '如果放弃或过期，整趟行程都不再预订，没有费用。',
        en: 'If you decline or it expires, none of the trip is booked, at no cost.',
      };
}

/** Fills the gap that a sold-out or repriced item left, or else has the purchase undone. */
@Injectable()
export class Replacing {
  constructor(
    private readonly purchases: Purchases,
    private readonly bookings: Bookings,
    private readonly quotes: Quotes,
    private readonly confirmations: Confirmations,
    private readonly people: People,
  ) {}

  async step(before: PurchaseRecord): Promise<number> {
    const { id, gap, replacements, buyerId: ownerId, conversationId } = before;
    if (!gap) throw new Error(`The purchase ${id} has nothing to replace`);
    const replaced = await this.bookings.get(gap.bookingId);
    const quote =
      replacements < MOST_REPLACEMENTS
        ? await traced(replaced.id, () => this.find(before, replaced, gap.repriced))
        : null;
    await this.purchases.locked(id, async (purchase) => {
      if (purchase.status !== 'replacing' || purchase.replacements !== replacements) return;
      if (!quote) return this.purchases.undo(purchase, sentences(gap.text, NONE));
      const notices = [gap.text, ifDeclined(await this.purchases.bookingsOf(id)), ...quote.notices];
      const card = cardOf(quote, { title: TITLE, notices, replaced });
      const payload = { ...quote, purchaseId: id };
      const asked = this.confirmations.prepare(REPLACEMENT, {
        ownerId,
        conversationId,
        subject: id,
        card,
        payload,
      });
      await this.purchases.move(purchase, 'awaiting_confirmation', OFFERED, {
        replacements: replacements + 1,
      });
      await this.confirmations.show(asked);
    });
    return 0;
  }

  /** The same item at its new price where that is allowed, or else another. */
  private async find(
    { id, buyerId, basis }: PurchaseRecord,
    lost: BookingRecord,
    repriced: boolean,
  ): Promise<Quote | null> {
    const buyer = await this.people.actingFor(buyerId);
    if (!buyer.person.active) return null;
    for (const ruledOut of [...(repriced ? [[]] : []), [lost.offer?.id ?? '']]) {
      try {
        return await this.quotes.quote(buyer, basis, { purchaseId: id, ruledOut });
      } catch (error) {
        if (!(error instanceof Obstacle) || error.shown.needs === 'patience') throw error;
      }
    }
    return null;
  }
}
