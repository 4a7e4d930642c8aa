import { addMinutes, inZone, Money, type Words } from '#travel';
import { priceOf, type OrderItem } from '../../ordering/items.js';
import type { OrderRequest } from '../../ordering/ordering.js';
import type { Order } from '../../ordering/orders.js';
import type { OrderOutcome, Repricing, Unsent } from '../../ordering/outcomes.js';
import { BadStatus, failureOf, Refusal } from '../failures.js';
import { BEIJING } from '../mainland.js';
import { NotSent } from '../service.js';
import { quoteFlight } from './flights.js';
import type { Party, Quote } from './quote.js';
import { quoteRoom } from './rooms.js';
import { quoteTrain } from './trains.js';
import { Declined, TITLE, type Wire } from './wire.js';

/** How long a train's seat is held. Tuniu states no time for a flight or a room, so they are given the same. */
const PAY_WITHIN_MINUTES = 30;
const STALE_QUOTE = /舱位信息已失效|报价信息未找到或已失效/;

export const NOTHING = new Money(0, 'CNY');

const INCOMPLETE: Words = {
  zh: '途牛要求提供中国大陆的手机号，车票和机票还须有每位出行人的证件。',
  en: "Tuniu needs a mainland mobile number, and for tickets each traveller's document.",
};

function quote(wire: Wire, item: OrderItem): Promise<Quote> {
  if (item.kind === 'room') return quoteRoom(wire, item);
  return (item.offer.mode === 'train' ? quoteTrain : quoteFlight)(wire, item);
}

export async function reprice(wire: Wire, stale: OrderItem): Promise<Repricing> {
  try {
    const live = await quote(wire, stale);
    if (live.kind === 'not_on_sale') return { kind: 'unconfirmed', reason: live.reason };
    if (live.kind === 'sold_out') return live;
    return { kind: 'priced', item: live.item, price: priceOf(live.item), terms: live.terms };
  } catch (error) {
    return { kind: 'unconfirmed', reason: failureOf(TITLE, wire.line, error).notice };
  }
}

/** Whoever has no mobile number of their own is reached through a colleague's. Null when Tuniu would refuse them. */
function partyOf({ item, travellers }: OrderRequest): Party | null {
  const phones = travellers.map(
    ({ phone }) => /^(?:\+?86|0086)?(1\d{10})$/.exec(phone?.replace(/[\s-]/g, '') ?? '')?.[1],
  );
  const shared = phones.find(Boolean);
  const documented = travellers.length === item.quantity && travellers.every(({ document }) => document);
  if (!shared || (item.kind === 'transport' && !documented)) return null;
  const [first, ...rest] = travellers.map((each, index) => ({ ...each, phone: phones[index] ?? shared }));
  return first ? [first, ...rest] : null;
}

/** For a failure before the call that acts. */
export function unsent(wire: Wire, error: unknown): Unsent {
  const { retryable, notice } = failureOf(TITLE, wire.line, error);
  return { kind: 'not_sent', retryable, reason: notice };
}

/** For a failure of the call that acts. Only what is documented to mean "nothing was done" is taken so. */
export function afterSending(
  wire: Wire,
  error: unknown,
): Extract<OrderOutcome, { kind: 'not_sent' | 'refused' | 'unconfirmed' }> {
  if (error instanceof NotSent || (error instanceof BadStatus && error.status === 401))
    return unsent(wire, error);
  const refused = error instanceof Declined || isStale(error);
  return { kind: refused ? 'refused' : 'unconfirmed', reason: failureOf(TITLE, wire.line, error).notice };
}

function isStale(error: unknown): boolean {
  return error instanceof Refusal && STALE_QUOTE.test(error.message);
}

/** Tuniu's order calls state no total, so the price is read just before. A quote that has gone stale is read once more. */
export async function place(wire: Wire, request: OrderRequest, again = true): Promise<OrderOutcome> {
  const party = partyOf(request);
  if (!party) return { kind: 'not_sent', retryable: false, reason: INCOMPLETE };
  let sent = false;
  try {
    const live = await quote(wire, request.item);
    if (live.kind === 'sold_out') return live;
    if (live.kind === 'not_on_sale') return { kind: 'not_sent', retryable: false, reason: live.reason };
    const { item, terms, prepare } = live;
    if (typeof prepare !== 'function') return { kind: 'not_sent', retryable: false, reason: prepare };
    const price = priceOf(item);
    if (price.minor !== request.price.minor || price.currency !== request.price.currency)
      return { kind: 'repriced', item, price, terms };

    const send = await prepare(party);
    sent = true;
    const { orderId: id, url } = await send();
    const placedAt = inZone(wire.line.now(), BEIJING);
    const order: Order = {
      ...{ id, key: null, status: 'awaiting_payment', item, price, terms, placedAt },
      ...{ charged: NOTHING, refunded: NOTHING, locator: null, seats: [] },
      paymentLink: { url, payBy: addMinutes(placedAt, PAY_WITHIN_MINUTES) },
    };
    return { kind: 'awaiting_payment', order };
  } catch (error) {
    if (!sent) return unsent(wire, error);
    return again && isStale(error) ? place(wire, request, false) : afterSending(wire, error);
  }
}
