import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import {
  alternatives,
  connectionSearches,
  findRelaxations,
  reviewChoice,
  scoreCandidates,
  searchesFor,
} from '#planner';
import { Money, queryKey } from '#travel';
import { everyLabel, gradedPolicy, leftOutFor, picksFor, tripsFor } from '../../../test/support/planning.js';
import {
  BEIJING,
  brief,
  CHENGDU,
  facts,
  flight,
  HANGZHOU,
  HOMEWARD,
  hub,
  LOS_ANGELES,
  MEETING,
  OUTBOUND,
  room,
  SHANGHAI,
  THURSDAY,
  train,
  trainHome,
  traveller,
  TUESDAY,
  WEDNESDAY,
  yuan,
} from '../../../test/support/travel.js';

const MONDAY = '2027-03-08';
const FIRST_LEG = { kind: 'leg', index: 0 } as const;
const oneWay = (leg: object = {}) => brief({ legs: [{ ...OUTBOUND, ...leg }], meetings: [] });
const nightsFor = (...given: Parameters<typeof picksFor>) =>
  picksFor(...given)?.best.stays.map(({ checkIn, checkOut }) => [checkIn, checkOut]);

describe('nights and durations', () => {
  it('counts a train from 23:57 to 00:26 as 29 minutes into the next day, which takes the night before', () => {
    const late = train({ depart: '23:57', arrive: '00:26' });
    const daytime = train({ number: 'G3', depart: '12:00', arrive: '12:29' });
    const minutes = alternatives(facts({ offers: [late, daytime] }), null, FIRST_LEG).map(
      (row) => row.doorToDoorMinutes,
    );
    expect(minutes[0]).toBe(minutes[1]);
    expect(nightsFor({ offers: [late, trainHome(), room()] })).toEqual([[TUESDAY, THURSDAY]]);
  });

  it.each([
    [
      'a sleeper that arrives in the morning',
      { depart: '20:00', arrive: '07:00' },
      {},
      [WEDNESDAY, THURSDAY],
    ],
    ['an arrival at 03:00 on the first day', { depart: '01:00', arrive: '03:00' }, {}, [MONDAY, THURSDAY]],
    ['a departure at 02:00', {}, { depart: '02:00', arrive: '06:30' }, [TUESDAY, WEDNESDAY]],
    [
      'a departure at 02:00 in the only night',
      { depart: '20:00', arrive: '07:00' },
      { depart: '02:00', arrive: '06:30' },
      [WEDNESDAY, THURSDAY],
    ],
  ])('derives the nights from %s', (_case, out, back, nights) => {
    expect(nightsFor({ offers: [train(out), trainHome(back), room({ checkIn: MONDAY })] })).toEqual([nights]);
  });

  it('times Shanghai 13:00 to Los Angeles 09:00 the same day as twelve hours, in each end’s zone', () => {
    const leg = { from: SHANGHAI, to: LOS_ANGELES, date: TUESDAY };
    const offers = [
      flight({ ...leg, depart: '13:00', arrive: '09:00', arriveDay: 0 }),
      room({ city: LOS_ANGELES, price: Money.of(60, 'USD') }),
    ];
    const meetings = [{ city: LOS_ANGELES, date: TUESDAY, start: '12:00', end: '13:00' }];
    const openStay = { city: LOS_ANGELES, checkIn: TUESDAY, checkOut: THURSDAY };
    const given = { brief: brief({ legs: [leg], meetings, openStay }), offers, policy: gradedPolicy() };
    const [ride, boarding, alighting] = [45, 150, 60];
    expect(alternatives(facts(given), null, FIRST_LEG)[0]?.doorToDoorMinutes).toBe(
      ride + boarding + 12 * 60 + alighting + ride,
    );
    expect(nightsFor(given)).toEqual([[TUESDAY, THURSDAY]]);
  });

  it('houses a traveller who lands the day before leaving, east over the date line', () => {
    const leg = { from: SHANGHAI, to: LOS_ANGELES, date: TUESDAY };
    const asked = brief({
      legs: [leg],
      meetings: [],
      openStay: { city: LOS_ANGELES, checkIn: TUESDAY, checkOut: THURSDAY },
    });
    const rooms = searchesFor(asked).flatMap(({ query }) => (query.kind === 'room' ? room(query) : []));
    const offers = [flight({ ...leg, depart: '00:30', arrive: '20:30', arriveDay: -1 }), ...rooms];
    expect(nightsFor({ brief: asked, offers })).toEqual([[MONDAY, THURSDAY]]);
  });

  it('sets aside a time that cannot be read, never counting it as zero minutes', () => {
    const broken = [
      { ...train({ number: 'G5', price: 1 }), arrive: 'soon' },
      { ...train({ number: 'G7' }), depart: '' },
      train({ number: 'G9', arrive: '09:00' }),
    ];
    const given = { brief: oneWay(), offers: [train(), ...broken] };
    expect(tripsFor(given)).toEqual(everyLabel('G1'));
    expect(leftOutFor(given)).toEqual({ unreadable: 3 });
  });

  it('keeps a hotel that is full only on a night that is not needed', () => {
    const offers = [train(), trainHome(), room({ checkIn: MONDAY, roomsLeft: 0 }), room()];
    expect(tripsFor({ offers })?.best).toBe('G1 G2 h1');
  });
});

describe('shapes of trip', () => {
  const dayTrip = brief({ legs: [OUTBOUND, { ...HOMEWARD, date: TUESDAY }], meetings: [] });

  it('forces no hotel into a day trip or a one-way trip', () => {
    const offers = [
      train({ depart: '01:00', arrive: '03:00' }),
      trainHome({ date: TUESDAY }),
      room({ checkIn: MONDAY }),
    ];
    expect(tripsFor({ brief: dayTrip, offers })).toEqual(everyLabel('G1 G2'));
    expect(tripsFor({ brief: oneWay(), offers })).toEqual(everyLabel('G1'));
    expect([dayTrip, oneWay()].flatMap((each) => searchesFor(each)).map(({ slot }) => slot.kind)).toEqual([
      'leg',
      'leg',
      'leg',
    ]);
  });

  it('leaves a day trip with no stated meeting its working day, and never returns before arriving', () => {
    const back = (number: string, depart: string, price: number) =>
      trainHome({ number, date: TUESDAY, depart, arrive: `${Number(depart.slice(0, 2)) + 1}:30`, price });
    const offers = [
      train({ depart: '08:30', arrive: '09:30' }),
      back('G2', '09:00', 100),
      back('G4', '11:00', 550),
      back('G6', '17:30', 600),
      back('G8', '15:00', 580),
    ];
    expect(tripsFor({ brief: dayTrip, offers })).toMatchObject({ best: 'G1 G6', cheapest: 'G1 G8' });
    expect(tripsFor({ brief: dayTrip, offers: offers.slice(0, 3) })).toEqual(everyLabel('G1 G4'));
  });

  it('plans a hotel alone', () => {
    const asked = brief({ legs: [], openStay: { city: SHANGHAI, checkIn: TUESDAY, checkOut: THURSDAY } });
    expect(picksFor({ brief: asked })?.best).toEqual({
      legs: [],
      stays: [{ stop: 0, offerId: 'h1:king', checkIn: TUESDAY, checkOut: THURSDAY }],
    });
  });

  it('allows for the drive between the two cities of an open jaw', () => {
    const home = { ...HOMEWARD, from: HANGZHOU, date: WEDNESDAY };
    const offers = [
      train(),
      room(),
      trainHome({ ...home, depart: '18:00', arrive: '22:30', price: 100 }),
      trainHome({ ...home, number: 'G4', depart: '21:00', arrive: '23:59' }),
    ];
    expect(tripsFor({ brief: brief({ legs: [OUTBOUND, home] }), offers })).toEqual(everyLabel('G1 G4 h1'));
  });

  it('plans around a booked leg, which is neither bought nor judged again', () => {
    const asked = brief({
      legs: [{ ...OUTBOUND, service: 'g3', booked: true }, HOMEWARD],
      budget: yuan(1400),
    });
    const offers = [train(), train({ number: 'G3', class: 'first', seatsLeft: 0 }), trainHome(), room()];
    expect(tripsFor({ brief: asked, offers, policy: gradedPolicy('block') })).toEqual(everyLabel('G3 G2 h1'));
  });

  describe('to be there by nine', () => {
    const legs = [
      { ...OUTBOUND, eveningBefore: true },
      { ...HOMEWARD, date: TUESDAY },
    ];
    const asked = brief({ legs, meetings: [{ ...MEETING, date: TUESDAY, start: '09:00', end: '12:00' }] });
    const others = [
      train({ number: 'G9', date: MONDAY, depart: '18:00', arrive: '19:00' }),
      train({ number: 'G7', date: MONDAY, depart: '12:00', arrive: '13:00', price: 1 }),
      trainHome({ date: TUESDAY, depart: '14:00', arrive: '15:00' }),
      room({ checkIn: MONDAY, checkOut: TUESDAY, price: 300 }),
    ];

    it('takes the early train when it is bearable', () => {
      expect(
        tripsFor({ brief: asked, offers: [train({ depart: '07:00', arrive: '07:45' }), ...others] })?.best,
      ).toBe('G1 G2');
    });

    it('takes the evening before and a night rather than a 04:00 start', () => {
      const offers = [train({ depart: '04:30', arrive: '05:30' }), ...others];
      expect(tripsFor({ brief: asked, offers })).toMatchObject({ best: 'G9 G2 h1', cheapest: 'G1 G2' });
    });

    it('does not leave before the travel request begins', () => {
      const authorisation = {
        requestId: 'r',
        origin: BEIJING,
        destinations: [SHANGHAI],
        startDate: TUESDAY,
        endDate: TUESDAY,
        travellers: 1,
        purpose: '',
      };
      const offers = [train({ depart: '04:30', arrive: '05:30' }), ...others];
      expect(tripsFor({ brief: asked, offers, authorisation })).toEqual(everyLabel('G1 G2'));
    });
  });

  it('needs a seat and a room for each colleague, within the policy of each one’s grade', () => {
    const offers = [
      train({ seatsLeft: 1, price: 100 }),
      train({ number: 'G3', class: 'first', price: 500 }),
      train({ number: 'G5' }),
      trainHome(),
      room({ roomsLeft: 1, price: 200 }),
      room({ hotel: { id: 'h2' }, price: 700 }),
      room({ hotel: { id: 'h3' } }),
    ];
    const party = (budget: number) => ({
      brief: brief({ travellers: 2, budget: yuan(budget) }),
      travellers: [traveller({ grade: 'director' }), traveller({ id: 'u2', grade: 'staff' })] as const,
      policy: gradedPolicy(),
      offers,
    });
    expect(tripsFor(party(4000))).toEqual(everyLabel('G5 G2 h3'));
    expect(tripsFor(party(3999))).toBeNull();
    expect(leftOutFor(party(4000))).toEqual({ too_few_left: 2, needs_approval: 2 });
  });
});

describe('connections', () => {
  const first = train({ to: hub(HANGZHOU, '杭州东站', 5), depart: '08:00', arrive: '12:00' });
  const onward = (number: string, depart: string, station = first.to) =>
    train({
      number,
      from: station,
      to: SHANGHAI,
      depart,
      arrive: `${Number(depart.slice(0, 2)) + 1}${depart.slice(2)}`,
      price: 70,
    });
  const west = hub(HANGZHOU, '杭州西站', 25);

  it('leaves the minimum time to change, and more to change stations', () => {
    const offers = [first, onward('G11', '12:19'), onward('G13', '12:50', west), onward('G15', '13:20')];
    const picks = picksFor({ brief: oneWay(), offers })!;
    expect(tripsFor({ brief: oneWay(), offers })).toEqual(everyLabel('G1 G15'));
    expect(reviewChoice(picks.best, facts({ brief: oneWay(), offers })).verdict).not.toBe('fail');
  });

  it('recommends a safe change over the quickest', () => {
    const offers = [first, onward('G11', '12:20'), onward('G13', '12:45')];
    expect(tripsFor({ brief: oneWay(), offers })).toMatchObject({ best: 'G1 G13', fastest: 'G1 G11' });
  });

  it('is used only when nothing usable runs direct, or when pinned', () => {
    const offers = [first, onward('G11', '12:45')];
    const direct = { number: 'G3', price: 2000 };
    const pins = [{ slot: FIRST_LEG, offerIds: offers.map(({ id }) => id) }];
    expect(tripsFor({ brief: oneWay(), offers: [...offers, train(direct)] })).toEqual(everyLabel('G3'));
    expect(tripsFor({ brief: oneWay(), offers: [...offers, train({ ...direct, seatsLeft: 0 })] })).toEqual(
      everyLabel('G1 G11'),
    );
    expect(tripsFor({ brief: { ...oneWay(), pins }, offers: [...offers, train(direct)] })).toEqual(
      everyLabel('G1 G11'),
    );
  });

  it.each([
    ['洛阳', '厦门', 'cn-zhengzhou'],
    ['Suzhou', 'Munich', 'cn-shanghai'],
  ])('looks for a way from %s to %s through a junction near the start', (from, to, junction) => {
    const [leg] = oneWay({ from: findCity(from), to: findCity(to) }).legs;
    const queries = connectionSearches(leg!);
    expect(queries.map(queryKey)).toContain(`transport:${leg!.from.id}:${junction}:${TUESDAY}:any`);
    expect(queries.map(queryKey)).toContain(`transport:${junction}:${leg!.to.id}:${TUESDAY}:any`);
    expect(queries.length).toBeLessThanOrEqual(9);
  });
});

describe('limits', () => {
  it.each([
    ['100000', { offers: Array.from({ length: 100_001 }).fill(train()) }],
    [
      '60 stations',
      {
        offers: Array.from({ length: 61 }, (_, km) => train({ id: `${km}`, to: hub(CHENGDU, `${km}`, km) })),
      },
    ],
    [
      '4000000 ways',
      {
        offers: [train({ to: HANGZHOU }), train({ from: HANGZHOU })].flatMap((ride) =>
          Array.from({ length: 2001 }).fill(ride),
        ),
      },
    ],
    ['60 days', { brief: brief({ legs: [OUTBOUND, { ...HOMEWARD, date: '2027-06-01' }] }) }],
    ['8 legs', { brief: { ...brief(), legs: Array.from({ length: 9 }, () => brief().legs[0]) } }],
  ])('refuses more than %s before scoring anything, and says so', (limit, given) => {
    expect(scoreCandidates(facts(given)).counts).toEqual([]);
    expect(picksFor(given)).toBeNull();
    expect(findRelaxations(facts(given), [])).toMatchObject([
      { constraint: 'limit', text: { en: expect.stringContaining(limit) } },
    ]);
  });
});
