import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { findCity } from '#gazetteer';
import {
  allowances,
  belowFloor,
  nightBreaches,
  nightlyCap,
  policySchema,
  resolveGrade,
  rideBreaches,
  rideChecker,
  tripBreaches,
} from '#policy';
import { Money, minutesBetween, type Breach, type TransportOffer } from '#travel';
import { samplePolicy } from '../../test/support/policy.js';
import {
  BEIJING,
  flight,
  LOS_ANGELES,
  NOW,
  room,
  SHANGHAI,
  train,
  TUESDAY,
  WEDNESDAY,
  yuan,
} from '../../test/support/travel.js';

const china = samplePolicy('china');
const only = (rule: object, more: object = {}) =>
  policySchema.parse({
    currency: 'CNY',
    rules: [{ id: '1', title: 'Rule', effect: 'approval', ...rule }],
    ...more,
  });
const brief = (breaches: Breach[]) =>
  breaches.map(({ clause, effect, excess }) => `${clause.id} ${effect} ${excess?.format('en') ?? '-'}`);
const judged = (
  policy,
  offer: TransportOffer,
  others: TransportOffer[] = [],
  grade: string | null = null,
  now = NOW,
) => brief(rideBreaches(policy, grade, offer, { now, alternatives: [offer, ...others] }));

describe('grades', () => {
  it.each([
    [null, 'staff'],
    [' MANAGER ', 'manager'],
    ['高管', 'executive'],
    ['exec', 'executive'],
    ['普通员工', 'staff'],
  ])('reads %j as %s', (name, id) => {
    expect(resolveGrade(china, name).id).toBe(id);
  });

  it('never takes a longer name for a grade that it contains', () => {
    expect(() => resolveGrade(china, '副经理')).toThrow('Its grades are: staff, manager, executive.');
  });
});

describe('nightly caps', () => {
  it.each([
    ['上海', 'staff', '2027-03-09', '600.00'],
    ['Shanghai', 'manager', '2027-03-09', '800.00'],
    ['三亚', 'staff', '2027-03-31', '650.00'],
    ['三亚', 'staff', '2027-04-01', '450.00'],
    ['昆山', 'staff', '2027-03-09', '450.00'],
    ['合肥', 'staff', '2027-03-09', '380.00'],
    ['香港', 'staff', '2027-03-09', '1800.00'],
    ['Buffalo', 'staff', '2027-03-09', '1200.00'],
  ])('%s for %s on %s is ¥%s', (city, grade, date, amount) => {
    expect(nightlyCap(china, { city, grade, date })?.cap.amount).toBe(amount);
  });

  it('allow the cap itself, and cite clause, version and excess above it', () => {
    expect(nightBreaches(china, 'staff', room({ price: 600 }), TUESDAY)).toEqual([]);
    expect(nightBreaches({ ...china, version: 7 }, 'staff', room({ price: 680 }), TUESDAY)).toMatchObject([
      {
        clause: { id: '4.1', version: 7 },
        effect: 'approval',
        excess: yuan(80),
        text: { en: '¥680 on Tue 9 Mar is ¥80 over the nightly cap of ¥600 in Shanghai.' },
      },
    ]);
  });

  it("compare another currency at the company's rate, and ask a person when there is none", () => {
    const abroad = room({ city: LOS_ANGELES, price: Money.of(200, 'USD') });
    expect(brief(nightBreaches(china, 'staff', abroad, TUESDAY))).toEqual(['4.1 approval US$30.99']);
    const rateless = only({ kind: 'nightly_cap', effect: 'block', rates: [{ amount: 1200 }] });
    expect(brief(nightBreaches(rateless, null, abroad, TUESDAY))).toEqual(['1 approval -']);
  });
});

describe('seat and cabin class', () => {
  it('prices the excess against the allowed class on the same service', () => {
    expect(
      judged(
        china,
        train({ class: 'business', price: 2000 }),
        [train(), train({ class: 'first', price: 1000 })],
        'manager',
      ),
    ).toEqual(['3.1 approval ¥1,000']);
  });

  it('rises with the length of the journey', () => {
    expect(judged(china, train({ class: 'first', arrive: '15:00' }))).toEqual(['3.1 approval -']);
    expect(judged(china, train({ class: 'first', arrive: '15:01' }))).toEqual([]);
  });

  it('asks an approver when an excess to be paid cannot be priced', () => {
    const policy = only({ kind: 'travel_class', effect: 'pay_excess', limits: [{ cabin: 'economy' }] });
    const business = flight({ class: 'business', price: 3000 });
    expect([judged(policy, business, [flight()]), judged(policy, business)]).toEqual([
      ['1 pay_excess ¥2,100'],
      ['1 approval -'],
    ]);
  });
});

describe('rail first', () => {
  const policy = only({ kind: 'rail_first', underHours: 5 });

  it('holds a flight against a quick train', () => {
    expect(judged(policy, flight(), [train()])).toEqual(['1 approval ¥300']);
  });

  it.each([
    ['slow', { arrive: '14:00' }],
    ['sold out', { seatsLeft: 0 }],
    ['at another time of day', { depart: '18:00', arrive: '22:30' }],
    ['below the floor', { class: 'hard_seat' }],
  ] as const)('does not when the train is %s', (_, options) => {
    expect(judged(policy, flight(), [train(options)])).toEqual([]);
  });
});

describe('advance purchase', () => {
  it('counts calendar days where the journey starts', () => {
    const policy = only({ kind: 'advance_purchase', days: 3 });
    expect(judged(policy, flight(), [], null, '2027-03-06T15:59:00Z')).toEqual([]);
    expect(judged(policy, flight(), [], null, '2027-03-06T16:00:00Z')).toEqual(['1 approval -']);
  });
});

describe('lowest logical fare', () => {
  const policy = only({ kind: 'lowest_fare', margin: { percent: 10, amount: 50 } });

  it('allows the greater margin, and reports the whole difference past it', () => {
    expect(judged(policy, flight({ price: 880 }), [flight({ number: 'CA1', price: 800 })])).toEqual([]);
    expect(judged(policy, flight({ price: 881 }), [flight({ number: 'CA1', price: 800 })])).toEqual([
      '1 approval ¥81',
    ]);
  });

  it('is not set by a far slower flight', () => {
    expect(judged(policy, flight(), [flight({ number: 'CA1', price: 300, arrive: '18:00' })])).toEqual([]);
  });

  it('agrees with comparing every pair', () => {
    const strict = only({ kind: 'lowest_fare' });
    const fare = fc.record({
      hour: fc.integer({ min: 10, max: 19 }),
      minute: fc.constantFrom('00', '01'),
      price: fc.integer({ min: 500, max: 520 }),
    });
    fc.assert(
      fc.property(fc.array(fare, { maxLength: 12 }), (fares) => {
        const alternatives = fares.map(({ hour, minute, price }) =>
          flight({ depart: `${hour}:${minute}`, arrive: `${hour + 2}:${minute}`, price }),
        );
        const check = rideChecker(strict, null, { now: NOW, alternatives });
        for (const offer of alternatives) {
          const near = alternatives.filter(
            ({ depart }) => Math.abs(minutesBetween(depart, offer.depart)) <= 120,
          );
          expect(check(offer)[0]?.excess?.minor ?? 0).toBe(
            offer.price.minor - Math.min(...near.map(({ price }) => price.minor)),
          );
        }
      }),
      { seed: 3, numRuns: 40 },
    );
  });
});

describe('preferred suppliers', () => {
  it('ask for a preferred airline only when one is on offer at a like fare', () => {
    const policy = only({ kind: 'preferred_carriers', carriers: ['CA'], margin: { amount: 100 } });
    const against = (price: number) => judged(policy, flight(), [flight({ number: 'CA1', price })]);
    expect([against(1000), against(1001)]).toEqual([['1 approval -'], []]);
  });

  it('ask for a preferred hotel only in the listed places', () => {
    const policy = only({ kind: 'preferred_hotels', hotels: ['hilton'], places: ['Shanghai'] });
    const rooms = [room(), room({ hotel: { brand: 'Hilton' } }), room({ city: BEIJING })];
    expect(rooms.map((offer) => nightBreaches(policy, null, offer, TUESDAY).length)).toEqual([1, 0, 0]);
  });
});

describe('whole trips', () => {
  const trip = { grade: 'staff', total: yuan(12_000), cities: [BEIJING, SHANGHAI], hasApprovedRequest: true };

  it.each([
    [{}, ['6.1 approval ¥2,000']],
    [{ travellers: 2 }, []],
    [{ grade: 'executive' }, []],
    [{ cities: [BEIJING, LOS_ANGELES] }, []],
    [{ total: yuan(100), hasApprovedRequest: false }, ['2.1 approval -']],
  ])('are checked for budget and request (%#)', (change, expected) => {
    expect(brief(tripBreaches(china, { ...trip, ...change }))).toEqual(expected);
  });

  it('earn one allowance a day, at the last city of the day', () => {
    const days = [
      { city: SHANGHAI, dates: [TUESDAY, WEDNESDAY] },
      { city: findCity('合肥')!, dates: [WEDNESDAY] },
    ];
    expect(allowances(china, 'staff', days).map(({ text }) => text.en)).toEqual([
      'Meal allowance: 1 day at ¥120',
      'Meal allowance: 1 day at ¥100',
      'Local transport allowance: 2 days at ¥80',
    ]);
  });
});

describe('the floor', () => {
  it.each([
    [room({ price: 99 }), true],
    [room({ price: 100 }), false],
    [room({ price: Money.of(60, 'USD') }), false],
    [train({ class: 'hard_seat', arrive: '13:01' }), true],
    [train({ class: 'hard_seat', arrive: '13:00' }), false],
    [train({ class: 'hard_sleeper', arrive: '23:00' }), false],
  ])('is ¥100 a night and four hours on a hard seat (%#)', (offer, below) => {
    expect(belowFloor(policySchema.parse({ currency: 'CNY' }), offer)).toBe(below);
  });
});
