import { nightBreaches, resolveGrade, rideChecker, tripBreaches, type Grade } from '#policy';
import { EFFECTS, Money, type Breach, type Stay, type TransportOffer, type Words } from '#travel';
import type { Facts } from '../facts.js';
import { cityOfStay, nightsOf, type Ride, type Trip } from './trip.js';
import { en, zh } from './wording.js';

/** The travellers who share a grade. */
export interface Party {
  grade: Grade;
  count: number;
  names: string[];
}

export function partiesOf({ brief, travellers, policy }: Facts): Party[] {
  const parties = new Map<string, Party>();
  for (let seat = 0; seat < brief.travellers; seat++) {
    const known = travellers[seat];
    const grade = resolveGrade(policy, (known ?? travellers[0]).grade);
    const party = parties.get(grade.id) ?? { grade, count: 0, names: [] };
    parties.set(grade.id, party);
    party.count += 1;
    if (known) party.names.push(known.name);
  }
  return [...parties.values()];
}

/** Says whose breach it is, when the travellers are of several grades. */
function named(breach: Breach, { names, count }: Party, { brief }: Facts): Breach {
  if (count === brief.travellers) return breach;
  const { text } = breach;
  return { ...breach, text: { zh: `${zh.list(names)}：${text.zh}`, en: `${en.list(names)}: ${text.en}` } };
}

function sumOf(excesses: (Money | null)[]): Money | null {
  const [first] = excesses;
  return first && excesses.every((each) => each !== null) ? Money.sum(excesses, first.currency) : null;
}

/** One breach for each clause, with the excess of every night and of everyone in the party. */
function merged(breaches: Breach[], party: Party, facts: Facts): Breach[] {
  const clauses = new Set(breaches.map(({ clause }) => clause.id));
  return [...clauses].flatMap((id) => {
    const same = breaches.filter(({ clause }) => clause.id === id);
    const [worst] = same.toSorted((a, b) => EFFECTS.indexOf(b.effect) - EFFECTS.indexOf(a.effect));
    if (!worst) return [];
    const excess = sumOf(same.map((breach) => breach.excess))?.times(party.count) ?? null;
    const inAll: Words =
      excess && same.length * party.count > 1
        ? { zh: `合计超出 ${excess.format('zh')}。`, en: ` That is ${excess.format('en')} over in all.` }
        : { zh: '', en: '' };
    const text = { zh: worst.text.zh + inAll.zh, en: worst.text.en + inAll.en };
    return named({ ...worst, excess, text }, party, facts);
  });
}

export function breachesOfRide(ride: Ride, trip: Trip, facts: Facts): Breach[] {
  if (ride.booked) return [];
  const { from, to } = ride;
  return partiesOf(facts).flatMap((party) => {
    const key = `${party.grade.id} ${from.cityId} ${to.cityId}`;
    const check =
      trip.rideCheckers.get(key) ??
      rideChecker(facts.policy, party.grade, {
        now: facts.now,
        alternatives: facts.offers.filter(
          (offer): offer is TransportOffer =>
            offer.kind === 'transport' && offer.from.cityId === from.cityId && offer.to.cityId === to.cityId,
        ),
      });
    trip.rideCheckers.set(key, check);
    return merged(check(ride), party, facts);
  });
}

export function breachesOfStay(stay: Stay, trip: Trip, facts: Facts): Breach[] {
  const city = cityOfStay(stay, trip, facts);
  return partiesOf(facts).flatMap((party) => {
    const nightly = nightsOf(stay).flatMap(({ date }) =>
      nightBreaches(facts.policy, party.grade, stay.offer, date, city),
    );
    return merged(nightly, party, facts);
  });
}

/** A priced breach is a party's own, from its share of `total`. The others are about the trip as a whole. */
export function breachesOfTrip(total: Money, trip: Trip, facts: Facts): Breach[] {
  const { brief, policy, travellers, authorisation } = facts;
  const cities = [...brief.legs.map(({ from }) => from), ...trip.stops.map(({ city }) => city)];
  const whole = { cities, hasApprovedRequest: authorisation !== null, total, travellers: brief.travellers };
  const priced = partiesOf(facts).flatMap((party) => {
    const share = new Money(Math.round((total.minor * party.count) / brief.travellers), total.currency);
    return tripBreaches(policy, { ...whole, grade: party.grade, total: share, travellers: party.count })
      .filter(({ excess }) => excess)
      .map((breach) => named(breach, party, facts));
  });
  const unpriced = tripBreaches(policy, { ...whole, grade: travellers[0].grade }).filter(
    ({ excess }) => !excess,
  );
  return [...priced, ...unpriced];
}
