import type { Duffel } from '@duffel/api';
import type { Words } from '#travel';
import { internationalPhone, latinName } from '../../ordering/needs.js';
import type { OrderRequest } from '../../ordering/ordering.js';
import type { OrderTraveller } from '../../ordering/orders.js';
import type { OrderOutcome } from '../../ordering/outcomes.js';
import type { Line } from '../service.js';
import { afterSending, isForLater, isGone, pastRateLimit, unconfirmed, unsent } from './faults.js';
import { orderOf } from './order-book.js';
import { liveFare, type LiveFare } from './shopping.js';
import { wireOrderSchema, type WireOffer } from './wire.js';

type NewOrder = Parameters<Duffel['orders']['create']>[0];
type Passenger = NewOrder['passengers'][number];

const INCOMPLETE: Words = {
  zh: 'Duffel 需要每位乘客的护照（含拼音姓名、出生日期和性别）、邮箱，以及带国家码的手机号。',
  en: 'Duffel needs each passenger’s passport, with Latin names, date of birth and sex, an email address, and a mobile number with its country code.',
};
const TO_FOLLOW: Words = {
  zh: 'Duffel 已订好，订单详情尚未返回。',
  en: 'Duffel has booked it, and the order’s details are still to follow.',
};
const PENDING: Words = {
  zh: 'Duffel 已受理，航空公司尚未给出结果。',
  en: 'Duffel has taken the order, and the airline has yet to answer.',
};
const OTHER_ORDER: Words = {
  zh: 'Duffel 返回的订单与所下的不符。',
  en: 'The order that Duffel returned is not the one that was placed.',
};

/** Null when something that Duffel needs is missing. */
function passengerOf(traveller: OrderTraveller, id: string | undefined, offer: WireOffer): Passenger | null {
  const [names, phone, { email, document }] = [
    latinName(traveller),
    internationalPhone(traveller),
    traveller,
  ];
  const { kind, number, bornOn, sex, country, expiresOn } = document ?? {};
  if (!id || !names || !phone || !email || kind !== 'passport') return null;
  if (!number || !bornOn || !sex || !country || !expiresOn) return null;
  const passport = {
    type: 'passport' as const,
    ...{ unique_identifier: number, issuing_country_code: country, expires_on: expiresOn },
  };
  return {
    ...{ id, email, phone_number: phone, born_on: bornOn },
    ...{ family_name: names.surname, given_name: names.givenNames },
    ...(sex === 'female' ? { gender: 'f', title: 'ms' } : { gender: 'm', title: 'mr' }),
    // An airline that takes no documents refuses an order that has one.
    ...(offer.supported_passenger_identity_document_types.includes('passport') && {
      identity_documents: [passport],
    }),
  };
}

async function send(
  duffel: Duffel,
  line: Line,
  order: NewOrder,
  { key, item, price }: OrderRequest,
): Promise<OrderOutcome> {
  let answer: { status: number; data: unknown };
  try {
    answer = await pastRateLimit(() => duffel.orders.create(order));
  } catch (error) {
    if (isGone(error)) return { kind: 'sold_out' };
    return isForLater(error) ? unsent(line, error) : afterSending(line, error);
  }
  // The SDK resolves on any 2xx, but only 201 holds an order. The others are found later by their key.
  if (answer.status !== 201)
    return { kind: 'unconfirmed', reason: answer.status === 200 ? TO_FOLLOW : PENDING };
  try {
    const placed = orderOf(wireOrderSchema.parse(answer.data));
    return placed.key === key && placed.item.offer.id === item.offer.id && placed.price.equals(price)
      ? { kind: 'ticketed', order: placed }
      : { kind: 'unconfirmed', reason: OTHER_ORDER };
  } catch (error) {
    return unconfirmed(line, error);
  }
}

/** An instant order, paid from the company's balance at Duffel. */
export async function place(duffel: Duffel, line: Line, request: OrderRequest): Promise<OrderOutcome> {
  const { key, item, price, travellers } = request;
  let fare: LiveFare | null;
  try {
    fare = await liveFare(duffel, line, item);
  } catch (error) {
    return unsent(line, error);
  }
  if (!fare || item.kind !== 'transport') return { kind: 'sold_out' };
  const { wire, priced } = fare;
  // The key may have been swapped since the card, and a sandbox ticket must never cost real money.
  if (priced.item.offer.source.sandbox !== item.offer.source.sandbox) return { kind: 'sold_out' };
  if (!priced.price.equals(price)) return { ...priced, kind: 'repriced' };
  const passengers = travellers.flatMap(
    (each, seat) => passengerOf(each, wire.passengers[seat]?.id, wire) ?? [],
  );
  if (passengers.length !== item.quantity) return { kind: 'refused', reason: INCOMPLETE };
  const order: NewOrder = {
    type: 'instant',
    selected_offers: [wire.id],
    passengers,
    payments: [{ type: 'balance', amount: wire.total_amount, currency: wire.total_currency }],
    metadata: { tripdesk_key: key, from_city: item.offer.from.cityId, to_city: item.offer.to.cityId },
  };
  return send(duffel, line, order, request);
}
