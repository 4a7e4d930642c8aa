import type { ItemBreach, RequestTerms, Selection } from '#contracts';
import {
  dateOf,
  distinctBy,
  HOTEL_HOURS,
  instantAt,
  isReady,
  type Commitment,
  type Label,
  type Proposal,
  type ReadyBrief,
  type TripBrief,
} from '#travel';

/** Items with their prices and their review. */
export type Basket = Pick<Proposal, 'legs' | 'stays' | 'total' | 'review'>;

/** The lack of a request is left out: filing one is what cures it. */
export function breachesOf({ legs, stays, total, review }: Basket): ItemBreach[] {
  const ofItems = [...legs, ...stays].flatMap(({ breaches, offerId, price }) =>
    breaches.map((breach) => ({ ...breach, offerId, price })),
  );
  const ofTrip = review.dimensions
    .flatMap(({ findings }) => findings)
    .flatMap(({ breach, offerIds, code }) =>
      breach && offerIds.length === 0 && code !== 'request_required'
        ? [{ ...breach, offerId: null, price: total }]
        : [],
    );
  return [...ofItems, ...ofTrip];
}

export function isCompliant(breaches: ItemBreach[]): boolean {
  return breaches.every(({ effect }) => effect !== 'approval' && effect !== 'block');
}

function spanOf(brief: ReadyBrief, { legs, stays }: Basket): Pick<Commitment, 'start' | 'end'> {
  const [firstRide, lastRide, lastStay] = [legs[0], legs.at(-1), stays.at(-1)];
  const from = brief.legs[0]?.from ?? brief.openStay?.city;
  const to = brief.legs.at(-1)?.to ?? from;
  const leaves =
    firstRide?.depart ?? (from && stays[0] && instantAt(stays[0].checkIn, HOTEL_HOURS.checkIn, from.zone));
  const endsInHotel = lastStay && lastStay.stop >= brief.legs.length - 1;
  const ends =
    endsInHotel && to ? instantAt(lastStay.checkOut, HOTEL_HOURS.checkOut, to.zone) : lastRide?.arrive;
  if (!from || !to || !leaves || !ends) throw new Error('A proposal has neither a leg nor a stay');
  return { start: { city: from, at: leaves }, end: { city: to, at: ends } };
}

/** The terms that these items amount to, with no purpose, cost centre, reason or alternative yet. */
export function basketTerms(
  brief: TripBrief,
  basket: Basket,
  source: { planId: string; label: Label; sandbox: boolean },
): RequestTerms & { selection: Selection } {
  if (!isReady(brief)) throw new Error('A brief with proposals has nothing left to ask');
  const { legs, stays, total, review } = basket;
  const span = spanOf(brief, basket);
  const origin = span.start.city;
  const visited = brief.legs.flatMap(({ from, to }) => [from, to]).filter(({ id }) => id !== origin.id);
  const destinations = distinctBy(visited, ({ id }) => id);
  const startDate = dateOf(span.start.at);
  // As in the review, a ride home counts on the day that it leaves.
  const days = [...legs.map(({ depart }) => dateOf(depart)), ...stays.map(({ checkOut }) => checkOut)];
  return {
    origin,
    destinations: destinations.length > 0 ? destinations : [origin],
    startDate,
    endDate: days.reduce((last, day) => (day > last ? day : last), startDate),
    purpose: '',
    travellers: brief.travellers,
    costCentre: null,
    cost: total,
    selection: {
      ...source,
      legs,
      stays,
      total,
      review,
      span,
      companions: brief.companions,
      breaches: breachesOf(basket),
      reason: null,
      alternative: null,
    },
  };
}
