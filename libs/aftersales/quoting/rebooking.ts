import { Injectable } from '@nestjs/common';
import type { BookingRecord } from '#bookings';
import { Suppliers } from '#connections';
import type { BookedStay } from '#contracts';
import { bookedItemOf, Sellers } from '#purchases';
import { priceOf, traced, type ChangeQuote, type OrderItem } from '#suppliers';
import {
  addDays,
  dateOf,
  daysBetween,
  formatDate,
  inZone,
  Money,
  TRIP_LIMITS,
  type LocalDate,
  type TransportOffer,
  type Words,
} from '#travel';
import { Hindrance, orHindrance, type ChangeStep } from '../steps.js';
import { about } from '../wording.js';
import { judged, type Rules } from './compliance.js';
import { Readiness } from './readiness.js';
import { connects, isWanted, meetingsMissed, nearestFirst, type RideSetting } from './rides.js';
import { SoldOut, SupplierQuotes } from './supplier-quotes.js';

/** Of rides that a search lists, so many may prove sold out before the wish is given up. */
const MOST_QUOTES = 4;

const NO_CONNECTION: Words = {
  zh: '改到那时就接不上这趟行程的其他车票或机票，请先改那一程。',
  en: 'At that time it would not connect with the trip’s other tickets. Change those first.',
};
const BAD_NIGHTS: Words = {
  zh: `离店须晚于入住，且最多 ${TRIP_LIMITS.days} 晚。`,
  en: `Check-out must be after check-in, by at most ${TRIP_LIMITS.days} nights.`,
};
const PAST: Words = { zh: '那一天已经过去了。', en: 'That day has passed.' };
const SAME_NIGHTS: Words = { zh: '订的已经是这几晚。', en: 'It is booked for those nights already.' };

function nothingOn(date: LocalDate, service: string | null | undefined): Words {
  return {
    zh: `${formatDate(date, 'zh')}${service ? `的 ${service} ` : ''}没有符合要求的同等席位可改，可以换个时间，或取消后重新规划。`,
    en: `No such seat is on sale${service ? ` on ${service}` : ''} for ${formatDate(date, 'en')}. Try another time, or cancel and plan again.`,
  };
}

/** With no quote for the nights, a shorter stay keeps its part of the share, and a longer one no more than it had. */
function shareFor(nights: number, { personalShare: share, startDate, endDate }: BookingRecord): Money | null {
  const part = Math.min(1, nights / daysBetween(startDate, endDate));
  return share && new Money(Math.floor(share.minor * part), share.currency);
}

function stepOf(
  { id, item, price }: BookingRecord,
  quote: ChangeQuote | null,
  to: ChangeStep['to'],
): ChangeStep {
  return { action: 'change', bookingId: id, item, price, quote, to };
}

/** Finds and prices what one booking is to become. Each refusal is a `Hindrance`. */
@Injectable()
export class Rebooking {
  constructor(
    private readonly sellers: Sellers,
    private readonly suppliers: Suppliers,
    private readonly quotes: SupplierQuotes,
    private readonly readiness: Readiness,
  ) {}

  async ride(
    booking: BookingRecord,
    setting: RideSetting,
    rules: Rules,
  ): Promise<{ step: ChangeStep; warnings: Words[] }> {
    await this.readiness.require(booking, 'change');
    const offers = await traced(booking.id, () => this.ridesFor(booking, setting));
    const refusals: Hindrance[] = [];
    for (const offer of nearestFirst(offers, setting)) {
      const item = { kind: 'transport', offer, quantity: booking.quantity } as const;
      // What the policy bars is passed over before the supplier is asked.
      const allowed = await orHindrance(Promise.resolve().then(() => judged(booking, item, rules, offers)));
      const step =
        allowed instanceof Hindrance ? allowed : await orHindrance(this.priced(booking, item, rules, offers));
      if (!(step instanceof Hindrance)) return { step, warnings: meetingsMissed(offer, setting) };
      if (step !== allowed && !(step instanceof SoldOut)) throw step;
      refusals.push(step);
      if (refusals.filter((refusal) => refusal instanceof SoldOut).length === MOST_QUOTES) break;
    }
    throw refusals[0] ?? new Hindrance(about(booking.item, NO_CONNECTION));
  }

  async stay(booking: BookingRecord, wanted: BookedStay, rules: Rules): Promise<ChangeStep> {
    const { offer, quantity, item, startDate, endDate } = booking;
    const { checkIn, checkOut, city } = wanted;
    await this.readiness.require(booking, 'change');
    const nights = daysBetween(checkIn, checkOut);
    if (nights < 1 || nights > TRIP_LIMITS.days) throw new Hindrance(about(item, BAD_NIGHTS));
    if (checkIn === startDate && checkOut === endDate) throw new Hindrance(about(item, SAME_NIGHTS));
    if (checkOut < dateOf(inZone(rules.now, city.zone))) throw new Hindrance(about(item, PAST));
    await this.readiness.requireFree(booking, wanted);
    const quote =
      offer?.kind === 'room' &&
      (await this.quotes.change(booking, { kind: 'room', offer, checkIn, checkOut, quantity }));
    const known = quote
      ? { offer: quote.item.offer, price: quote.price, ...judged(booking, quote.item, rules) }
      : { offer: null, price: null, breaches: [], personalShare: shareFor(nights, booking) };
    return stepOf(booking, quote || null, { item: wanted, ...known });
  }

  private async priced(
    booking: BookingRecord,
    listed: OrderItem,
    rules: Rules,
    alternatives: TransportOffer[],
  ): Promise<ChangeStep> {
    await this.readiness.requireFree(booking, bookedItemOf(listed));
    const quote = await this.quotes.change(booking, listed);
    const item = quote?.item ?? listed;
    return stepOf(booking, quote, {
      ...{ item: bookedItemOf(item), offer: item.offer, price: quote?.price ?? priceOf(item) },
      ...judged(booking, item, rules, alternatives),
    });
  }

  /** When no later ride is left on the day, and no day was named, the next day's will do. */
  private async ridesFor(booking: BookingRecord, setting: RideSetting): Promise<TransportOffer[]> {
    const { held, wish, now } = setting;
    const { from, to, mode } = held;
    const today = dateOf(inZone(now, from.zone));
    const day = wish.date ?? (held.date < today ? today : held.date);
    if (day < today) throw new Hindrance(about(held, PAST));
    const seller = booking.offer && booking.orderId ? await this.sellers.of(booking) : null;
    const supplier = seller?.offers ?? (await this.suppliers.for(booking.ownerId));
    for (const date of wish.towards === 'later' && !wish.date ? [day, addDays(day, 1)] : [day]) {
      const { offers, status, notice } = await supplier.search({
        kind: 'transport',
        from,
        to,
        date,
        mode,
      });
      if (status === 'failed' && notice) throw new Hindrance(about(held, notice));
      const wanted = offers
        .filter((offer) => offer.kind === 'transport')
        .filter((offer) => isWanted(offer, setting));
      if (wanted.length > 0) return wanted.filter((offer) => connects(offer, setting));
    }
    throw new Hindrance(about(held, nothingOn(day, wish.service)));
  }
}
