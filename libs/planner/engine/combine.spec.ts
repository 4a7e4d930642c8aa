import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { policySchema } from '#policy';
import { addDays, LABELS, type Choice, type Drop, type Offer } from '#travel';
import {
  BEIJING,
  brief,
  facts,
  flight,
  GUANGZHOU,
  HANGZHOU,
  hub,
  north,
  room,
  SHANGHAI,
  train,
  traveller,
  TUESDAY,
  yuan,
} from '../../../test/support/travel.js';
import type { Facts } from '../facts.js';
import { proposalsFor } from '../proposals/index.js';
import { reviewChoice } from '../review/index.js';
import { scoreCandidates } from '../scoring/score.js';
import type { Chain, LegOption, StayOption } from './chain.js';
import { combine, engineInput, pickRoutes, type Picks } from './combine.js';
import { choiceOf, figuresOf, stopsAlong } from './route.js';

interface Trip {
  choice: Choice;
  keys: string[];
  price: number;
  minutes: number;
  cost: number;
  preference: number;
  concessions: number;
  warnings: number;
}

/** Every trip of a chain, by nested loops that share no code with the engine. */
function enumerate(chain: Chain, drops: Drop[]): Trip[] {
  const dropped = (option: LegOption | StayOption, verdict: string) =>
    !option.pinned &&
    drops.some((drop) => drop.verdict === verdict && option.offerIds.includes(drop.offerId));
  const extend = (trip: Trip, option: LegOption | StayOption, choice: Partial<Choice>, rides = 0): Trip[] =>
    dropped(option, 'fail')
      ? []
      : [
          {
            choice: { ...trip.choice, ...choice },
            keys: [...trip.keys, option.key],
            price: trip.price + option.price,
            minutes: trip.minutes + option.minutes + rides,
            cost: trip.cost + option.cost + rides * chain.rideCost,
            preference: trip.preference + option.preference,
            concessions: trip.concessions + option.concessions,
            warnings: trip.warnings + option.warnings + Number(dropped(option, 'warning')),
          },
        ];
  const ride = (trip: Trip, leg: LegOption, stop: number): Trip[] =>
    extend(trip, leg, { legs: leg.key ? [...trip.choice.legs, leg.offerIds] : trip.choice.legs }).flatMap(
      (ridden) => {
        const options = chain.stops[stop];
        if (!options) return ridden;
        return chain.legs[stop + 1]!.flatMap((next) => {
          const [{ hub: hubIn, at, firstNight: checkIn }, { hub: hubOut, by, date, smallHours }] = [
            leg.arrival,
            next.departure,
          ];
          if (at + options.crossings[hubIn]![hubOut]! > by) return [];
          const sleeps = checkIn !== null && checkIn < date;
          const checkOut = sleeps && smallHours && addDays(checkIn, 1) < date ? addDays(date, -1) : date;
          return options.stays[sleeps ? `${checkIn}/${checkOut}` : 'none']!.flatMap((stay) => {
            const stays = [
              ...ridden.choice.stays,
              ...(sleeps ? [{ stop, offerId: stay.key, checkIn, checkOut }] : []),
            ];
            const rides = stay.ridesIn[hubIn]! + stay.ridesOut[hubOut]!;
            return extend(ridden, stay, { stays }, rides).flatMap((stayed) => ride(stayed, next, stop + 1));
          });
        });
      },
    );
  const figures = { price: 0, minutes: 0, cost: 0, preference: 0, concessions: 0, warnings: 0 };
  return chain.legs[0]!.flatMap((leg) =>
    ride({ choice: { legs: [], stays: [] }, keys: [], ...figures }, leg, 0),
  );
}

function picksByEnumeration(chain: Chain, drops: Drop[]): Picks {
  const all = enumerate(chain, drops);
  const fewest = Math.min(...all.map(({ concessions }) => concessions));
  const allowed = all.filter(
    ({ concessions, price }) => concessions === fewest && price <= (chain.budget ?? Infinity),
  );
  const first = (criteria: (trip: Trip) => number[]) =>
    allowed.reduce((leader, trip) => {
      const [ours, theirs] = [trip, leader].map((each) => [...criteria(each), each.price, ...each.keys]);
      const at = ours!.findIndex((value, index) => value !== theirs![index]);
      return at >= 0 && ours![at]! < theirs![at]! ? trip : leader;
    }).choice;
  if (allowed.length === 0) return null;
  return {
    best: first(({ warnings, cost }) => [warnings, cost]),
    cheapest: first(({ price, cost }) => [price, cost]),
    fastest: first(({ minutes, cost }) => [minutes, cost]),
    preferred: first(({ warnings, preference, cost }) => [warnings, -preference, cost]),
  };
}

const TOWNS = [BEIJING, SHANGHAI, HANGZHOU, GUANGZHOU];
const POLICY = policySchema.parse({
  currency: 'CNY',
  rules: [
    { id: 'cap', title: 'Cap', kind: 'nightly_cap', effect: 'approval', rates: [{ amount: 400 }] },
    { id: 'class', title: 'Class', kind: 'travel_class', effect: 'warn', limits: [{ seat: 'second' }] },
  ],
});
const clock = (hour: number) => `${String(hour % 24).padStart(2, '0')}:00`;
const upTo = (max: number) => fc.integer({ min: 0, max });
const some = <T>(item: fc.Arbitrary<T>, minLength: number, maxLength: number) =>
  fc.array(item, { minLength, maxLength, size: 'max' });
const often = fc.constantFrom(true, true, true, false);

// Few distinct values, so that ties are common.
const services = fc.record({
  flies: fc.boolean(),
  hour: fc.constantFrom(0, 2, 4, 6, 8, 8, 11, 14, 14, 17, 19, 21, 23),
  hours: fc.constantFrom(1, 1, 2, 5),
  price: fc.constantFrom(100, 200, 200, 350, 600),
  class: fc.constantFrom('second' as const, 'second' as const, 'first' as const, 'hard_seat' as const),
  hubs: fc.tuple(fc.constantFrom(3, 12, 55), fc.constantFrom(3, 12, 55)),
  onTheDay: often,
  seatsLeft: fc.constantFrom(null, null, null, 1, 9),
});
const rooms = fc.record({
  price: fc.constantFrom(60, 150, 250, 250, 380, 520),
  km: fc.constantFrom(1, 1, 4, 12, 40),
  breakfast: fc.boolean(),
  allNights: often,
});
const stops = fc.record({
  services: some(services, 2, 4),
  rooms: some(rooms, 1, 3),
  days: fc.constantFrom(0, 1, 1, 2, 2),
  meets: fc.boolean(),
  eveningBefore: fc.boolean(),
});

const trips = fc
  .record({
    stops: some(stops, 1, 4),
    ending: fc.constantFrom('home', 'home', 'home', 'open stay', 'hotel only'),
    travellers: fc.constantFrom(1, 1, 2),
    weights: fc.option(fc.record({ time: upTo(3), price: upTo(3), preference: upTo(3), comfort: upTo(3) })),
    budgetShare: fc.option(upTo(110)),
    pins: some(upTo(99), 0, 1),
    drops: some(
      fc.tuple(upTo(99), fc.constantFrom('warning' as const, 'warning' as const, 'fail' as const)),
      0,
      4,
    ),
  })
  .map((drawn): { facts: Facts; drops: Drop[] } => {
    const offers: { offer: Offer; index: number }[] = [];
    const [legs, meetings] = [[] as object[], [] as object[]];
    let [date, openStay] = [TUESDAY, null as object | null];
    for (const [index, stop] of drawn.stops.entries()) {
      const last = index === drawn.stops.length - 1;
      const [from, to] = [TOWNS[index]!, TOWNS[last && index > 0 ? 0 : index + 1]!];
      legs.push({ from, to, date, eveningBefore: stop.eveningBefore });
      for (const [n, { flies, hour, hours, hubs, onTheDay, ...rest }] of stop.services.entries()) {
        const offer = (flies ? flight : train)({
          ...rest,
          ...(flies && { class: 'economy' }),
          number: `${flies ? 'MU' : 'G'}${index}${n}`,
          from: hub(from, `${hubs[0]} km out`, hubs[0]),
          to: hub(to, `${hubs[1]} km out`, hubs[1]),
          date: onTheDay ? date : addDays(date, -1),
          depart: clock(hour),
          arrive: clock(hour + hours),
        });
        offers.push({ offer, index });
      }
      const checkOut = addDays(date, stop.days);
      for (const [n, { km, allNights, ...rest }] of stop.rooms.entries()) {
        const hotel = { id: `h${index}${n}`, at: north(to.at, km) };
        const offer = room({
          ...rest,
          city: to,
          hotel,
          checkIn: addDays(date, -Number(allNights)),
          checkOut,
        });
        offers.push({ offer, index });
      }
      if (stop.meets)
        meetings.push({
          city: to,
          date: addDays(date, Math.min(1, stop.days)),
          start: '13:00',
          end: '14:00',
        });
      if (last && drawn.ending !== 'home') openStay = { city: to, checkIn: date, checkOut };
      date = checkOut;
    }
    const drawnOffer = (n: number) => offers[n % offers.length]!;
    const asked = brief({
      ...(drawn.ending === 'hotel only' ? { legs: [], meetings: [] } : { legs, meetings }),
      openStay,
      travellers: drawn.travellers,
      weights: drawn.weights,
      pins: drawn.pins.map(drawnOffer).map(({ offer, index }) => ({
        slot: { kind: offer.kind === 'room' ? 'stay' : 'leg', index },
        offerIds: [offer.id],
      })),
    });
    const preferences = [
      { topic: 'mode', value: 'train', stance: 'prefer' },
      { topic: 'time', value: 'evening', stance: 'avoid' },
      { topic: 'breakfast', value: 'included', stance: 'prefer' },
    ] as const;
    const given = facts({
      brief: asked,
      policy: POLICY,
      offers: offers.map(({ offer }) => offer),
      travellers: [traveller({ preferences: [...preferences] })],
    });
    // A budget between the cheapest and the dearest trip, or just under, so that it binds.
    const prices = enumerate(scoreCandidates(given).chain, []).map(({ price }) => price / 100);
    if (drawn.budgetShare !== null && prices.length > 0) {
      const [least, most] = [Math.min(...prices), Math.max(...prices)];
      asked.budget = yuan(Math.round(least + ((most - least) * (drawn.budgetShare - 10)) / 150));
    }
    const text = { zh: '', en: '' };
    const drops = drawn.drops.map(([n, verdict]): Drop => ({
      offerId: drawnOffer(n).offer.id,
      name: '',
      dimension: 'route',
      verdict,
      text,
    }));
    return { facts: given, drops };
  });

describe('the engine', () => {
  it('picks what plain enumeration picks, over chains, budgets, pins and drops', () => {
    const seen = { planned: 0, multiCity: 0, bound: 0, pinned: 0, differing: 0 };
    fc.assert(
      fc.property(trips, ({ facts: given, drops }) => {
        const candidates = scoreCandidates(given);
        const picks = combine(candidates, drops);
        expect(picks).toEqual(picksByEnumeration(candidates.chain, drops));
        if (!picks) return;
        const unbound = combine({ chain: { ...candidates.chain, budget: null } }, drops);
        seen.planned += 1;
        seen.multiCity += Number(given.brief.legs.length > 2);
        seen.bound += Number(JSON.stringify(unbound) !== JSON.stringify(picks));
        seen.pinned += given.brief.pins.length;
        seen.differing += Number(new Set(LABELS.map((label) => JSON.stringify(picks[label]))).size > 2);
      }),
      { seed: 2027, numRuns: 500 },
    );
    // The inputs must reach the hard cases, or the comparison proves little.
    expect(Object.entries(seen).filter(([, count]) => count < 20)).toEqual([]);
  });

  it('gives the same input text and picks whatever the order of offers and drops', () => {
    fc.assert(
      fc.property(trips, ({ facts: given, drops }) => {
        const forwards = scoreCandidates(given);
        const backwards = scoreCandidates({ ...given, offers: given.offers.toReversed() });
        expect(engineInput(backwards, drops.toReversed())).toBe(engineInput(forwards, drops));
        expect(combine(backwards, drops.toReversed())).toEqual(combine(forwards, drops));
      }),
      { seed: 2028, numRuns: 60 },
    );
  });

  it('picks trips that the review passes, with the total and minutes that their proposals show', () => {
    fc.assert(
      fc.property(trips, ({ facts: given }) => {
        const { chain } = scoreCandidates(given);
        const routes = pickRoutes(chain, []);
        for (const route of new Set(Object.values(routes ?? {}))) {
          const choice = choiceOf(route);
          const review = reviewChoice(choice, given);
          const findings = review.dimensions.flatMap((dimension) => dimension.findings);
          expect(findings.filter(({ verdict }) => verdict === 'fail')).toEqual([]);
          const [shown] = proposalsFor([{ choice, labels: ['best'], review }], given, {
            preferences: () => [],
          });
          const { price, minutes } = figuresOf(route, chain);
          expect(price).toBe(shown!.total.minor);
          // A timeline goes straight from hub to hub when there is no time for the hotel or the centre.
          const unhurried = stopsAlong(route).every(
            ({ inbound, onward }) => onward.departure.by - inbound.arrival.at > 360,
          );
          if (unhurried) expect(minutes).toBe(shown!.doorToDoorMinutes);
        }
      }),
      { seed: 2030, numRuns: 100 },
    );
  });

  it('keeps its picks when an offer that it did not pick is taken away', () => {
    fc.assert(
      fc.property(trips, upTo(99), ({ facts: drawn, drops }, n) => {
        const given = { ...drawn, brief: { ...drawn.brief, budget: null } };
        const picks = combine(scoreCandidates(given), drops);
        const poor = given.offers.filter(({ id }) => !JSON.stringify(picks).includes(`"${id}"`));
        const offers = given.offers.filter((offer) => offer !== poor[n % poor.length]);
        expect(combine(scoreCandidates({ ...given, offers }), drops)).toEqual(picks);
      }),
      { seed: 2029, numRuns: 100 },
    );
  });
});
