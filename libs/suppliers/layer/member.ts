import { cityById } from '#gazetteer';
import { dateOf, type Instant, type Offer, type Words } from '#travel';
import type { OfferSource } from '../supplier.js';
import { salesOpenOn } from './presale.js';

/** A supplier, opened with one account's key. */
export interface Member {
  /** Results are shared only under the same account. It must change when the key or the address does. */
  account: string;
  title: Words;
  supplier: OfferSource;
  unofficial?: boolean | undefined;
}

function isMainlandTrain(offer: Offer): offer is Extract<Offer, { kind: 'transport' }> {
  return (
    offer.kind === 'transport' && offer.mode === 'train' && cityById(offer.from.cityId)?.country === 'CN'
  );
}

/** A fresh offer with all that a person must know of its source, whatever its adapter said. */
export function marked<Each extends Offer>(
  offer: Each,
  { supplier, title, unofficial }: Member,
  now: Instant,
): Each {
  const { quotedAt, expiresAt, searchOnly, indicative } = offer.source;
  const opens = !supplier.sandbox && isMainlandTrain(offer) && salesOpenOn(dateOf(offer.depart), now);
  const source = {
    ...{ supplier: supplier.name, title, sandbox: supplier.sandbox, quotedAt, expiresAt },
    ...((searchOnly ?? !supplier.ordering) && { searchOnly: true }),
    ...((unofficial ?? offer.source.unofficial) && { unofficial: true }),
    ...(indicative && { indicative }),
    ...(opens && { salesOpenOn: opens }),
  };
  // Before sales open, no seats left means none released, not sold out.
  return { ...offer, source, ...(opens && { seatsLeft: null }) };
}
