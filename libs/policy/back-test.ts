import type { BackTest } from '#contracts';
import {
  exchange,
  Money,
  nightsBetween,
  type Breach,
  type City,
  type Instant,
  type LocalDate,
  type RoomOffer,
  type TransportOffer,
} from '#travel';
import { PolicyError } from './error.js';
import { nightBreaches, rideBreaches, tripBreaches } from './evaluate.js';
import type { Policy } from './policy.js';

/** One person's part of a trip that was booked. */
export interface PastTrip {
  id: string;
  traveller: { id: string; name: string; grade: string | null };
  bookedAt: Instant;
  cities: readonly City[];
  hadApprovedRequest: boolean;
  /** Rules that compare fares find nothing where the leg's other offers were not kept. */
  rides: readonly { offer: TransportOffer; alternatives?: readonly TransportOffer[] }[];
  stays: readonly { offer: RoomOffer; checkIn: LocalDate; checkOut: LocalDate }[];
}

interface Judgement {
  /** By what was judged, the clause, the effect and the excess. */
  breaches: Map<string, Breach>;
  /** In minor units of the draft's currency. */
  heldBack: number;
}

function judge(policy: Policy, trip: PastTrip, inDraftCurrency: (money: Money) => Money): Judgement {
  const {
    traveller: { grade },
    rides,
    stays,
    cities,
    bookedAt: now,
  } = trip;
  const nights = stays.flatMap(({ offer, checkIn, checkOut }) => {
    const dates = nightsBetween(checkIn, checkOut);
    return offer.nights.filter(({ date }) => dates.includes(date)).map((night) => ({ offer, ...night }));
  });
  const prices = [...rides.map(({ offer }) => offer.price), ...nights.map(({ price }) => price)].map(
    inDraftCurrency,
  );
  const [firstPrice, ...otherPrices] = prices;
  const total = otherPrices.reduce(
    (sum, price) => sum.plus(price),
    firstPrice ?? new Money(0, policy.currency),
  );

  const items = [
    ...rides.map(({ offer, alternatives = [] }) => rideBreaches(policy, grade, offer, { now, alternatives })),
    ...nights.map(({ offer, date }) => nightBreaches(policy, grade, offer, date)),
  ];
  const whole = tripBreaches(policy, { grade, total, cities, hasApprovedRequest: trip.hadApprovedRequest });
  // Two clauses that one fare breaks save its excess once, and a warning saves nothing.
  const largest = (breaches: Breach[]): number =>
    Math.max(
      0,
      ...breaches.map(({ effect, excess }) =>
        excess && effect !== 'warn' ? inDraftCurrency(excess).minor : 0,
      ),
    );
  return {
    breaches: new Map(
      [...items, whole].flatMap((breaches, item) =>
        breaches.map(
          (breach) =>
            [JSON.stringify([item, breach.clause.id, breach.effect, breach.excess]), breach] as const,
        ),
      ),
    ),
    heldBack: Math.max(
      largest(whole),
      items.reduce((sum, breaches) => sum + largest(breaches), 0),
    ),
  };
}

function onlyIn({ breaches }: Judgement, other: Judgement): Breach[] {
  return [...breaches].filter(([key]) => !other.breaches.has(key)).map(([, breach]) => breach);
}

/** Replays past trips under both policies. The saving supposes that each traveller would have spent just the limit. */
export function backTest(current: Policy, draft: Policy, trips: readonly PastTrip[]): BackTest {
  const { currency } = draft;
  const inDraftCurrency = (money: Money): Money => {
    const converted =
      exchange(money, currency, draft.exchangeRates) ?? exchange(money, currency, current.exchangeRates);
    if (converted) return converted;
    throw new PolicyError({
      zh: `政策没有 ${money.currency} 与 ${currency} 的汇率。`,
      en: `The policy has no rate between ${money.currency} and ${currency}.`,
    });
  };
  const affected: BackTest['affected'] = [];
  const skipped: BackTest['skipped'] = [];
  const people = new Map<string, BackTest['people'][number]>();
  for (const trip of trips) {
    try {
      const [was, is] = [judge(current, trip, inDraftCurrency), judge(draft, trip, inDraftCurrency)];
      const [gained, lost] = [onlyIn(is, was), onlyIn(was, is)];
      if (gained.length + lost.length === 0) continue;
      const { id, name } = trip.traveller;
      const saving = new Money(is.heldBack - was.heldBack, currency);
      const earlier = people.get(id);
      affected.push({ tripId: trip.id, travellerId: id, gained, lost, saving });
      people.set(id, {
        id,
        name,
        trips: (earlier?.trips ?? 0) + 1,
        saving: earlier?.saving.plus(saving) ?? saving,
      });
    } catch (error) {
      if (!(error instanceof PolicyError)) throw error;
      skipped.push({ tripId: trip.id, why: error.words });
    }
  }
  const bySaving = (a: { saving: Money }, b: { saving: Money }): number => b.saving.minor - a.saving.minor;
  return {
    trips: trips.length - skipped.length,
    saving: Money.sum(
      affected.map(({ saving }) => saving),
      currency,
    ),
    people: [...people.values()].sort(bySaving),
    affected: affected.sort(bySaving),
    skipped,
  };
}
