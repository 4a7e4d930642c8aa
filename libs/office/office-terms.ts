import { createHash } from 'node:crypto';
import { isPartOf, type BookedItem, type OfficePush, type RequestTerms } from '#contracts';
import { addDays } from '#travel';
import { changedTerms, citiesOf, newTerms } from '#trips';

/** Equal for two pushes that say the same, however they spell it. It is stored, so its recipe must not change. */
export function fingerprintOf(push: OfficePush): string {
  const terms = newTerms(push, null);
  const { startDate, endDate, purpose, travellers, costCentre, cost } = terms;
  const cities = citiesOf(terms).map(({ id }) => id);
  const facts = [
    push.email,
    cities,
    startDate,
    endDate,
    purpose,
    travellers,
    costCentre,
    cost?.minor,
    cost?.currency,
  ];
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex');
}

/** The push replaces what was approved. A plan that was approved here stays, with its exceptions, while it fits. */
export function termsAfter(
  standing: RequestTerms,
  push: OfficePush,
  ownCostCentre: string | null,
): RequestTerms {
  const { moreDestinations = [], travellers = 1, costCentre = null, estimatedCost } = push;
  const change = {
    ...push,
    moreDestinations,
    travellers,
    costCentre,
    estimatedCost: estimatedCost ?? undefined,
  };
  const kept = changedTerms(standing, change, ownCostCentre);
  return kept.selection ? kept : newTerms(push, ownCostCentre);
}

/** By cities, days and people. A stay must lie within the days whole, from the evening before. */
export function covers(terms: RequestTerms, item: BookedItem, quantity: number): boolean {
  if (!isPartOf(item, terms) || quantity > terms.travellers) return false;
  return (
    item.kind === 'leg' || (addDays(terms.startDate, -1) <= item.checkIn && item.checkOut <= terms.endDate)
  );
}
