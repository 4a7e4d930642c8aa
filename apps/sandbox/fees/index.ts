import type { CancellationTerms, OrderItem } from '#suppliers';
import type { Instant } from '#travel';
import { airlineTariff } from './airline.js';
import { hotelTariff } from './hotel.js';
import { railwayTariff } from './railway.js';
import type { Changes, Tariff } from './tariff.js';

export function tariffOf(item: OrderItem, changes: Changes, now: Instant): Tariff {
  if (item.kind === 'room') return hotelTariff(item, now);
  return item.offer.mode === 'train' ? railwayTariff(item, changes, now) : airlineTariff(item, now);
}

export function termsOf(item: OrderItem, changes: Changes, now: Instant): CancellationTerms {
  const tariff = tariffOf(item, changes, now);
  const cancellation = tariff.cancellation();
  return { ...tariff.terms, feeNow: cancellation.kind === 'charge' ? cancellation.fee : null };
}
