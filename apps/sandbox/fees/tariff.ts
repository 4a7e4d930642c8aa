import { DateTime } from 'luxon';
import type { CancellationTerms, OrderItem, Refused } from '#suppliers';
import type { Instant, Money, Words } from '#travel';
import type { Entry } from '../book/records.js';

export interface Charge {
  kind: 'charge';
  /** For the whole item. */
  fee: Money;
  reason: Words;
}

/** The rules of one item, at one moment. */
export interface Tariff {
  terms: Omit<CancellationTerms, 'feeNow'>;
  cancellation(): Charge | Refused;
  change(to: OrderItem): Charge | Refused;
}

export type Ride = Extract<OrderItem, { kind: 'transport' }>;
export type Rooms = Extract<OrderItem, { kind: 'room' }>;
export type Changes = Entry['changes'];

export function refused(zh: string, en: string): Refused {
  return { kind: 'refused', reason: { zh, en } };
}

export function hoursBetween(from: Instant, to: Instant): number {
  return (Date.parse(to) - Date.parse(from)) / 3_600_000;
}

/** Whether the day of `moment` is over where it happens. */
export function dayIsOver(moment: Instant, now: Instant): boolean {
  const dayEnd = DateTime.fromISO(moment, { setZone: true }).endOf('day');
  return Date.parse(now) > dayEnd.toMillis();
}

export const OTHER_ROUTE = refused(
  '只能改签到同一对城市之间、同一种交通方式的班次，人数不变。',
  'A ticket changes only to the same mode between the same cities, for the same travellers.',
);

export function sameRoute(held: Ride, to: OrderItem): to is Ride {
  return (
    to.kind === 'transport' &&
    to.quantity === held.quantity &&
    to.offer.mode === held.offer.mode &&
    to.offer.from.cityId === held.offer.from.cityId &&
    to.offer.to.cityId === held.offer.to.cityId
  );
}
