import { Injectable } from '@nestjs/common';
import { In, MoreThanOrEqual } from 'typeorm';
import { alreadyBooked, BookingRecord, HELD } from '#bookings';
import { Suppliers } from '#connections';
import { itemName } from '#contracts';
import type { Caller } from '#people';
import { proposalsFor, reviewChoice, type Facts } from '#planner';
import { Clock, Database } from '#platform';
import { Policies } from '#policies';
import type { Capabilities, OrderItem } from '#suppliers';
import { dateOf, isReady, sentences, type Choice, type Finding, type Words } from '#travel';
import { Searches, type Basket } from '#trips';
import { Sellers } from '../ordering/sellers.js';
import { Checks } from './checks.js';
import { lineOf } from './lines.js';
import { Market, type Part } from './market.js';
import { Obstacle, PLAN_AGAIN } from './obstacle.js';
import { Parties, type Party } from './parties.js';
import { bookedItemOf, type Basis, type Later, type Line, type Quote } from './quote.js';
import { standIns } from './stand-ins.js';

/** More than this, and the plan is too stale to mend. */
const MOST_GONE = 3;

/** One quote in the making. */
interface Quoting {
  basis: Basis;
  party: Party;
  market: Market;
  /** What the party holds of the choice already. */
  held: BookingRecord[];
  facts(): Facts;
}

function findingsOf({ review }: Pick<Basket, 'review'>): Finding[] {
  return review.dimensions.flatMap(({ findings }) => findings);
}

function basketOf(choice: Choice, facts: Facts): Basket {
  const review = reviewChoice(choice, facts);
  const [proposal] = proposalsFor([{ choice, labels: ['best'], review }], facts, { preferences: () => [] });
  if (proposal) return { legs: proposal.legs, stays: proposal.stays, total: proposal.total, review };
  const failures = findingsOf({ review }).filter(({ verdict }) => verdict === 'fail');
  throw new Obstacle('new_plan', sentences(...failures.map(({ text }) => text), PLAN_AGAIN));
}

function holds({ offer, startDate, endDate }: BookingRecord, { legs, stays }: Choice): boolean {
  return (
    legs.flat().some((id) => id === offer?.id) ||
    stays.some(
      (stay) => stay.offerId === offer?.id && stay.checkIn === startDate && stay.checkOut === endDate,
    )
  );
}

function toBuy({ market, held }: Quoting, choice: Choice): Part[] {
  const isHeld = ({ offerId, item }: Part): boolean =>
    held.some(
      ({ offer, startDate }) =>
        offer?.id === offerId && (item?.kind !== 'room' || item.checkIn === startDate),
    );
  return market.partsOf(choice).filter((part) => !isHeld(part));
}

function goneText(item: OrderItem | null): Words {
  const { zh, en } = item ? itemName(bookedItemOf(item)) : { zh: '方案里的一项', en: 'One item of the plan' };
  return { zh: `${zh} 已订不到`, en: `${en} is no longer on sale` };
}

/** Prices an itinerary live, reviews it and clears it. It writes nothing, and must not run in a transaction. */
@Injectable()
export class Quotes {
  constructor(
    private readonly database: Database,
    private readonly suppliers: Suppliers,
    private readonly sellers: Sellers,
    private readonly searches: Searches,
    private readonly parties: Parties,
    private readonly checks: Checks,
    private readonly policies: Policies,
    private readonly clock: Clock,
  ) {}

  /**
   * What is gone gets a stand-in, and so do the offers that a purchase under way has `ruledOut`. Throws an
   * `Obstacle` when there is no way.
   */
  async quote(
    buyer: Caller,
    basis: Basis,
    within?: { purchaseId: string; ruledOut: string[] },
  ): Promise<Quote> {
    const quoting = await this.begin(buyer, basis);
    const { party, market, held } = quoting;
    await this.checks.notUnderWay(held.filter(({ purchaseId }) => purchaseId !== within?.purchaseId));
    const wanted = toBuy(quoting, basis.choice);
    if (wanted.length === 0) throw new Obstacle('cancellation', alreadyBooked(held));
    const { tripId } = basis;
    const listedItems = wanted.flatMap(({ item }) => (item ? bookedItemOf(item) : []));
    await this.checks.notBookedYet(party, listedItems, { tripId, requestId: null });

    const { choice, notices } = await this.mended(quoting, within?.ruledOut ?? []);
    const facts = quoting.facts();
    const basket = basketOf(choice, facts);
    const { requestId, costCentre } = await this.checks.cleared(party, basis, basket);
    const capabilitiesFor = async (item: OrderItem): Promise<Capabilities | null> => {
      const seller = await this.sellers.forNew(item, {
        ownerId: party.lead.person.id,
        buyerId: buyer.person.id,
      });
      return seller && seller.ordering.capabilities(item);
    };
    const lines: Line[] = [];
    const later: Later[] = [];
    for (const part of toBuy(quoting, choice)) {
      const [item, opensOn] = [part.item && bookedItemOf(part.item), market.opensOn(part.item?.offer)];
      if (opensOn && item?.kind === 'leg') {
        later.push({ item, opensOn });
        continue;
      }
      const priced = await market.reprice(part);
      if (!priced) throw new Error(`${part.offerId} was priced a moment ago`);
      lines.push(lineOf(priced, await capabilitiesFor(priced.item), basket, facts));
    }
    const items = lines.map(({ item }) => bookedItemOf(item));
    await this.checks.notBookedYet(party, items, { tripId, requestId });
    const travellers = this.parties.documented(party, items);
    for (const { item } of lines) {
      const needs = (await capabilitiesFor(item))?.needs ?? [];
      await this.parties.requireDetails(buyer, travellers, item, needs);
    }
    // An item's breaches are shown with it, and the clearance has dealt with the need for a request.
    const warnings = findingsOf(basket).filter(
      ({ code, breach, offerIds }) => code !== 'request_required' && !(breach && offerIds.length > 0),
    );
    return {
      ...{ basis: { ...basis, choice }, basket, lines, later, requestId, costCentre },
      travellers,
      policyVersion: facts.policy.version,
      notices: [...notices, ...warnings.map(({ text }) => sentences(text))],
    };
  }

  private async begin(buyer: Caller, basis: Basis): Promise<Quoting> {
    const { brief: asked, choice, tripId } = basis;
    if (!isReady(asked)) throw new Error('A brief with proposals has nothing left to ask');
    const party = await this.parties.of(buyer, basis);
    const { lead, travellers } = party;
    const now = this.clock.instant(lead.person.baseCity?.zone);
    const market = await Market.search(
      await this.suppliers.for(buyer.person.id),
      { brief: asked, choice },
      (key) => this.searches.find(buyer, { tripId, key }),
      now,
    );

    const filter = { ownerId: lead.person.id, status: In(HELD), endDate: MoreThanOrEqual(dateOf(now)) };
    const bookings = await this.database.manager.findBy(BookingRecord, filter);
    const forAll = (booking: BookingRecord): boolean =>
      travellers.every(({ id }) => booking.travellers.some((named) => named.id === id));
    const ticketed = ({ item }: BookingRecord): boolean =>
      item.kind === 'leg' &&
      asked.legs.some(({ booked, service, date }) => booked && item.number === service && item.date === date);
    const held = bookings.filter(
      (booking) => ticketed(booking) || (holds(booking, choice) && forAll(booking)),
    );
    for (const { offer } of held) if (offer) market.keep(offer, now);

    const own = held.flatMap((booking) => [booking.id, booking.tripId, booking.requestId]);
    const items = market.partsOf(choice).flatMap(({ item }) => (item ? bookedItemOf(item) : []));
    const commitments = await this.checks.otherTrips(lead, items, [tripId, asked.requestId, ...own]);
    // The review is left to check what was asked for; whether the request covers it is for the clearance.
    const settled = {
      travellers,
      commitments,
      now,
      policy: await this.policies.current(),
      authorisation: null,
      wishScores: {},
    };
    return { basis, party, market, held, facts: () => ({ ...settled, brief: asked, offers: market.offers }) };
  }

  /** A choice of which every part has just been priced, or is yet to go on sale. */
  private async mended(quoting: Quoting, ruledOut: string[]): Promise<{ choice: Choice; notices: Words[] }> {
    const { market } = quoting;
    const gone = [...ruledOut];
    const lost: Words[] = [];
    for (let { choice } = quoting.basis; ;) {
      const parts = toBuy(quoting, choice);
      const prices = await Promise.all(
        parts.map(
          async (part) =>
            !gone.includes(part.offerId) && (market.opensOn(part.item?.offer) ?? market.reprice(part)),
        ),
      );
      const part = parts.find((_, index) => !prices[index]);
      if (!part) {
        const instead = { zh: '卡片上是通过审核的替代方案。', en: 'The card has a reviewed replacement.' };
        return { choice, notices: lost.length > 0 ? [sentences(...lost, instead)] : [] };
      }
      gone.push(part.offerId);
      lost.push(goneText(part.item));
      const standIn = lost.length <= MOST_GONE && (await this.standIn(quoting, choice, part, gone));
      if (!standIn) throw new Obstacle('new_plan', sentences(...lost, PLAN_AGAIN));
      choice = standIn;
    }
  }

  /** The best that passes the review and needs no further approval. */
  private async standIn(
    quoting: Quoting,
    choice: Choice,
    part: Part,
    gone: string[],
  ): Promise<Choice | null> {
    const facts = quoting.facts();
    // A train that cannot be bought yet replaces nothing.
    const unopened = facts.offers.flatMap((offer) => (quoting.market.opensOn(offer) ? offer.id : []));
    for (const candidate of standIns(choice, part, [...gone, ...unopened], facts)) {
      try {
        await this.checks.cleared(quoting.party, quoting.basis, basketOf(candidate, facts));
        return candidate;
      } catch (error) {
        if (!(error instanceof Obstacle)) throw error;
      }
    }
    return null;
  }
}
