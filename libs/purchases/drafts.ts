import { Injectable } from '@nestjs/common';
import { Confirmations, type Asked } from '#confirmations';
import { itemName, type BookingObstacle, type BookingWish } from '#contracts';
import type { Caller } from '#people';
import { inBoth, sentences, type Choice, type Proposal, type Words } from '#travel';
import { Trips } from '#trips';
import { PURCHASE } from './kinds.js';
import { presaleNotices, Presales } from './presales.js';
import { cardOf } from './quoting/cards.js';
import { Checks } from './quoting/checks.js';
import { Obstacle } from './quoting/obstacle.js';
import { bookedItemOf, type Quote } from './quoting/quote.js';
import { Quotes } from './quoting/quotes.js';

const TITLE: Words = { zh: '确认预订', en: 'Confirm this booking' };
const ALL_OR_NOTHING: Words = {
  zh: '各项依次下单。若有一项订不到，而你不接受替代，已订的会退掉，手续费以各项所列为限。',
  en: 'Items are ordered one by one. If one cannot be had and you take no replacement, the others are cancelled, for no more than the fees shown.',
};

function choiceOf({ legs, stays }: Proposal, legCount: number): Choice {
  return {
    legs: Array.from({ length: legCount }, (_, index) =>
      legs.filter(({ leg }) => leg === index).map(({ offerId }) => offerId),
    ),
    stays: stays.map(({ stop, offerId, checkIn, checkOut }) => ({ stop, offerId, checkIn, checkOut })),
  };
}

function priceChanges({ legs, stays }: Proposal, { lines }: Quote): Words[] {
  return lines.flatMap(({ item, price }) => {
    const planned = item.kind === 'room' ? stays.filter(({ checkIn }) => checkIn === item.checkIn) : legs;
    const was = planned.find(({ offerId }) => offerId === item.offer.id)?.price;
    if (!was || was.minor === price.minor) return [];
    const name = itemName(bookedItemOf(item));
    const [before, now] = [was, price].map((money) => inBoth((language) => money.format(language))) as [
      Words,
      Words,
    ];
    return {
      zh: `${name.zh} 的价格已从 ${before.zh} 变为 ${now.zh}。`,
      en: `${name.en} was ${before.en} in the plan, and is now ${now.en}.`,
    };
  });
}

/** Turns a proposal into a card. It buys nothing, and stores only the prompt for a trip that is all yet to go on sale. */
@Injectable()
export class Drafts {
  constructor(
    private readonly trips: Trips,
    private readonly checks: Checks,
    private readonly quotes: Quotes,
    private readonly confirmations: Confirmations,
    private readonly presales: Presales,
  ) {}

  async draft(buyer: Caller, conversationId: string, wish: BookingWish): Promise<Asked | BookingObstacle> {
    const { tripId, revision, brief, proposals } = await this.trips.plan(buyer, 'write', wish.planId);
    const {
      label,
      proposal: place = label ? proposals.findIndex(({ labels }) => labels.includes(label)) : 0,
    } = wish;
    try {
      const proposal = proposals[place];
      if (!proposal) {
        throw new Obstacle('new_plan', {
          zh: `没有这个方案：一共只有 ${proposals.length} 个，请从中选一个。`,
          en: `There is no such option. The plan has ${proposals.length}; choose from those.`,
        });
      }
      const exact = { ...wish, proposal: place };
      const inParts = proposal.legs.some(({ source }) => source.salesOpenOn);
      const bought = inParts ? await this.presales.choiceBought(conversationId, exact) : null;
      const choice = bought ?? choiceOf(proposal, brief.legs.length);
      const basis = { wish: exact, tripId, revision, brief, choice };
      await this.checks.planIsCurrent(buyer, basis);
      const quote = await this.quotes.quote(buyer, basis);
      if (quote.lines.length === 0) {
        await this.presales.remind(quote, { buyerId: buyer.person.id, conversationId, purchaseId: null });
        throw new Obstacle('patience', sentences(...presaleNotices(quote)));
      }
      const notices = [
        ...presaleNotices(quote),
        ...priceChanges(proposal, quote),
        ...quote.notices,
        ...(quote.lines.filter(({ via }) => via !== 'travel_desk').length > 1 ? [ALL_OR_NOTHING] : []),
      ];
      // An arranger may have one plan's card out for each of several people.
      const subject = [tripId, ...quote.travellers.map(({ id }) => id)].join();
      const card = cardOf(quote, { title: TITLE, notices });
      return this.confirmations.prepare(PURCHASE, {
        ownerId: buyer.person.id,
        conversationId,
        subject,
        card,
        payload: quote,
      });
    } catch (error) {
      if (error instanceof Obstacle) return error.shown;
      throw error;
    }
  }
}
