import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Bookings, type BookingRecord } from '#bookings';
import type { Asked, Executor } from '#confirmations';
import { Suppliers } from '#connections';
import { itemName } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, PendingWork, Secrets } from '#platform';
import { Policies } from '#policies';
import { traced } from '#suppliers';
import { sentences, type Words } from '#travel';
import { AWAIT_APPROVAL } from './kinds.js';
import { lostText } from './ordering/wording.js';
import { Presales } from './presales.js';
import { LineRecord, PurchaseRecord } from './purchase.entity.js';
import { Purchases } from './purchases.js';
import { Checks } from './quoting/checks.js';
import { assessmentOf, easiestToUndoFirst } from './quoting/lines.js';
import { Obstacle } from './quoting/obstacle.js';
import { Parties } from './quoting/parties.js';
import { bookedItemOf, type Quote } from './quoting/quote.js';

/** A supplier that is slower is not waited for: it would refuse an order at any other price anyway. */
const REPRICE_MS = 3000;
/** Puts a replacement's orders ahead of those that are still waiting. */
const TURNS_PER_CARD = 100;

const ASK_AGAIN: Words = {
  zh: '没有下单，请重新发起预订。',
  en: 'Nothing was ordered. Ask to book it again.',
};
const OUTDATED: Words = {
  zh: '卡片生成后，差旅政策、成本中心或证件有了变动。',
  en: 'The policy, the cost centre or a document has changed since this card was made.',
};
const NOT_REPLACED: Words = {
  zh: '替代方案未被确认，其余各项一并撤销。',
  en: 'The replacement was not taken, so the rest is being undone.',
};

/** What happens at the click, for a purchase's card and for a replacement's. */
@Injectable()
export class Checkout {
  constructor(
    private readonly database: Database,
    private readonly purchases: Purchases,
    private readonly bookings: Bookings,
    private readonly checks: Checks,
    private readonly parties: Parties,
    private readonly suppliers: Suppliers,
    private readonly presales: Presales,
    private readonly policies: Policies,
    private readonly work: PendingWork,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  readonly purchase: Executor<Quote> = {
    recheck: ({ card, payload }, buyer) => traced(card.id, () => this.staleness(payload, buyer)),
    begin: async ({ card, conversationId, payload }, buyer) => {
      await this.checks.planIsCurrent(buyer, payload.basis);
      await this.database.manager.insert(PurchaseRecord, {
        ...{ id: card.id, buyerId: buyer.person.id, conversationId, status: 'ordering' as const },
        ...{ basis: payload.basis, gap: null, replacements: 0, createdAt: this.clock.now() },
      });
      await this.buy(await this.purchases.get(card.id), payload, buyer);
    },
  };

  /** It is not repriced at the click: if it is gone too, the order finds out, and another is offered. */
  readonly replacement: Executor<Quote & { purchaseId: string }> = {
    begin: async ({ payload }, buyer) => {
      const { purchaseId: id, basis } = payload;
      await this.database.manager.update(PurchaseRecord, { id }, { basis });
      await this.buy(await this.purchases.get(id), payload, buyer);
    },
    lapsed: ({ payload }: Asked<{ purchaseId: string }>) =>
      this.purchases.locked(payload.purchaseId, (purchase) => this.purchases.undo(purchase, NOT_REPLACED)),
  };

  private async staleness({ basis, lines }: Quote, buyer: Caller): Promise<Words | null> {
    try {
      await this.checks.planIsCurrent(buyer, basis);
    } catch (error) {
      if (error instanceof Obstacle) return error.words;
      throw error;
    }
    const supplier = await this.suppliers.for(buyer.person.id);
    const signal = AbortSignal.timeout(REPRICE_MS);
    const changes = await Promise.all(
      lines.map(async ({ item, price }) => {
        if (supplier.isSlowToPrice?.(item)) return [];
        const live = await supplier.reprice(item, signal);
        if (live.kind === 'unconfirmed' || (live.kind === 'priced' && isDeepStrictEqual(live.price, price)))
          return [];
        return lostText(
          itemName(bookedItemOf(item)),
          price,
          live.kind === 'priced' ? { ...live, kind: 'repriced' } : live,
        );
      }),
    );
    return changes.flat().length > 0 ? sentences(...changes.flat(), ASK_AGAIN) : null;
  }

  private async buy(purchase: PurchaseRecord, quote: Quote, buyer: Caller): Promise<void> {
    const { basis, basket, lines } = quote;
    const party = await this.parties.of(buyer, basis);
    const travellers = this.parties.documented(
      party,
      lines.map(({ item }) => bookedItemOf(item)),
    );
    const { requestId, costCentre, bookedFirst } = await this.checks.cleared(party, basis, basket, {
      buying: true,
    });
    const { version } = await this.policies.current();
    if (
      !isDeepStrictEqual(
        [version, costCentre, travellers],
        [quote.policyVersion, quote.costCentre, quote.travellers],
      )
    ) {
      throw new Obstacle('new_plan', sentences(OUTDATED, ASK_AGAIN));
    }

    const added: BookingRecord[] = [];
    for (const line of easiestToUndoFirst(lines)) {
      const { item, price, terms, personalShare } = line;
      const { offer, quantity } = item;
      const details = {
        ...{ ownerId: party.lead.person.id, buyerId: buyer.person.id, tripId: basis.tripId, requestId },
        ...{ purchaseId: purchase.id, conversationId: purchase.conversationId },
        ...{ item: bookedItemOf(item), offer, quantity, price, terms, personalShare, costCentre },
        ...{ supplier: offer.source.supplier, reference: null, sample: false },
        assessment: assessmentOf(line, basket, requestId),
        travellers: travellers.map(({ id, name }) => ({ id, name })),
      };
      const booking = await this.bookings.add(details, 'accepted', buyer.person);
      const named = JSON.stringify(await this.parties.forOrder(buyer, travellers, item));
      await this.database.manager.insert(LineRecord, {
        bookingId: booking.id,
        turn: added.length - purchase.replacements * TURNS_PER_CARD,
        sealed: this.secrets.seal(named, booking.id),
      });
      added.push(booking);
    }
    await this.purchases.start(purchase, added);
    const { id: purchaseId, buyerId, conversationId } = purchase;
    await this.presales.remind(quote, { buyerId, conversationId, purchaseId });
    if (bookedFirst && requestId) await this.work.add(AWAIT_APPROVAL, { purchaseId, requestId });
  }
}
