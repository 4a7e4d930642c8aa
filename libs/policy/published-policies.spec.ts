import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import {
  allowances,
  approvalRoute,
  nightBreaches,
  policyFromYaml,
  rideBreaches,
  tripBreaches,
  type Policy,
} from '#policy';
import { Money, type TransportOffer } from '#travel';
import {
  BEIJING,
  flight,
  LOS_ANGELES,
  room,
  SHANGHAI,
  train,
  TUESDAY,
  yuan,
} from '../../test/support/travel.js';

// The checkable terms of three published policies, restated as rules. docs/reference/policy-format.md lists what is left over.

const EARLY = '2027-01-04T09:00:00+08:00';
const dollars = (amount: number) => Money.of(amount, 'USD');

function broken(policy: Policy, offer: TransportOffer, { grade = null, now = EARLY, others = [] } = {}) {
  return rideBreaches(policy, grade, offer, { now, alternatives: [offer, ...others] }).map(
    ({ clause, effect }) => `${clause.id} ${effect}`,
  );
}

describe("China's rules for central government travel (财行〔2013〕531号)", () => {
  const policy = policyFromYaml(`
    currency: CNY
    country: CN
    grades: [{ id: other, name: 其余人员 }, { id: bureau, name: 司局级 }, { id: minister, name: 部级 }]
    rules:
      - { id: 4, kind: request_required, title: Approval first, effect: block }
      - id: 7
        kind: travel_class
        title: Class by rank
        effect: pay_excess
        limits:
          - { grades: [other], seat: second, berth: hard_sleeper, cabin: economy }
          - { grades: [bureau], seat: first, berth: soft_sleeper, cabin: economy }
          - { grades: [minister], seat: business, berth: soft_sleeper, cabin: first }
      - id: 14
        kind: nightly_cap
        title: Lodging
        effect: pay_excess
        rates: [{ region: 上海, amount: { other: 500, bureau: 600, minister: 1100 } }]
      - { id: 16, kind: allowance, for: meals, title: Meals, rates: [{ places: [西藏, 青海, 新疆], amount: 120 }, { amount: 100 }] }
      - { id: 20, kind: allowance, for: local_transport, title: In town, rates: [{ amount: 80 }] }`);

  it.each([
    ['其余人员', train({ class: 'hard_sleeper' }), []],
    ['其余人员', train({ class: 'soft_seat', price: 700 }), ['7 pay_excess']],
    ['司局级', train({ class: 'soft_sleeper' }), []],
    ['司局级', flight({ class: 'business', price: 3000 }), ['7 pay_excess']],
    ['部级', flight({ class: 'first' }), []],
  ])('give each rank its class, and the traveller the difference (%#)', (grade, offer, expected) => {
    expect(broken(policy, offer, { grade, others: [train(), flight()] })).toEqual(expected);
  });

  it('cap lodging, pay by the calendar day, and want approval first', () => {
    expect(nightBreaches(policy, 'bureau', room({ price: 650 }), TUESDAY)).toMatchObject([
      { excess: yuan(50) },
    ]);
    expect(
      allowances(policy, null, [{ city: findCity('拉萨')!, dates: [TUESDAY] }]).map(({ price }) => price),
    ).toEqual([yuan(120), yuan(80)]);
    expect(
      tripBreaches(policy, { grade: null, total: yuan(1), cities: [], hasApprovedRequest: false }),
    ).toMatchObject([{ effect: 'block' }]);
  });
});

describe("GitLab's travel handbook", () => {
  const policy = policyFromYaml(`
    currency: USD
    exchangeRates: { base: USD, asOf: 2027-01-01, perUnit: { CNY: 0.125 } }
    rules:
      - { id: home, kind: advance_purchase, title: Two weeks, effect: approval, trips: domestic, days: 14 }
      - { id: away, kind: advance_purchase, title: Three weeks, effect: warn, trips: international, mode: flight, days: 21 }
      - { id: fare, kind: lowest_fare, title: Fare, effect: approval, windowHours: 12, margin: { percent: 20 } }
      - id: class
        kind: travel_class
        title: One cabin up on long flights
        effect: approval
        limits: [{ cabin: economy, seat: second }, { overHours: 5, cabin: premium_economy }]
      - { id: hotel, kind: nightly_cap, title: Hotel, effect: approval, rates: [{ amount: 300 }] }
      - { id: meals, kind: allowance, for: meals, title: Meals, rates: [{ amount: 100 }] }
    approvals: { chain: [{ role: manager, when: { outOfPolicy: true } }] }`);
  const longHaul = { to: LOS_ANGELES, depart: '13:00', arrive: '09:00', arriveDay: 0 };

  it('asks for more notice abroad', () => {
    const now = '2027-02-20T09:00:00+08:00';
    expect([broken(policy, flight(), { now }), broken(policy, flight(longHaul), { now })]).toEqual([
      [],
      ['away warn'],
    ]);
  });

  it('allows one cabin up past five hours, and a fare a fifth above the lowest', () => {
    expect(broken(policy, flight({ ...longHaul, class: 'premium_economy' }))).toEqual([]);
    expect(broken(policy, flight({ class: 'premium_economy' }))).toEqual(['class approval']);
    expect(broken(policy, flight(), { others: [flight({ number: 'CA1', price: 700 })] })).toEqual([
      'fare approval',
    ]);
  });

  it('caps a night at $300 in any currency, and troubles the manager only with exceptions', () => {
    const routeAt = (price: number) => {
      const breaches = nightBreaches(policy, null, room({ price }), TUESDAY);
      return approvalRoute(policy, {
        total: dollars(900),
        cities: [BEIJING, SHANGHAI],
        breaches,
        now: EARLY,
        departs: flight().depart,
      }).outcome;
    };
    expect([routeAt(2400), routeAt(2401)]).toEqual(['automatic', 'approval']);
  });
});

describe("Mattermost's airfare guide", () => {
  const policy = policyFromYaml(`
    currency: USD
    rules:
      - { id: cabin, kind: travel_class, title: Economy, effect: pay_excess, limits: [{ cabin: economy }] }
      - { id: notice, kind: advance_purchase, title: Over two weeks, effect: approval, mode: flight, days: 15 }
      - { id: airline, kind: preferred_carriers, title: United and partners, effect: warn, carriers: [UA, CA, LH] }`);

  it('wants economy, a partner airline and over two weeks, and leaves hotels to judgement', () => {
    expect(
      broken(policy, flight({ number: 'CA1', class: 'business', price: 2000 }), {
        others: [flight({ number: 'CA1' })],
      }),
    ).toEqual(['cabin pay_excess']);
    expect(broken(policy, flight(), { others: [flight({ number: 'CA1' })] })).toEqual(['airline warn']);
    expect(broken(policy, flight(), { now: '2027-02-23T09:00:00+08:00' })).toEqual(['notice approval']);
    expect(nightBreaches(policy, null, room({ price: 9000 }), TUESDAY)).toEqual([]);
  });
});
