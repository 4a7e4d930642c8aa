import { describe, expect, it } from '@jest/globals';
import { engineInput, picksSchema, preferencesBehind, scoreCandidates, shortlist } from '#planner';
import { Money, preferenceSchema, type Offer, type Preference } from '#travel';
import {
  drop,
  everyLabel,
  gradedPolicy,
  leftOutFor,
  picksFor,
  tripsFor,
} from '../../../test/support/planning.js';
import {
  BEIJING,
  brief,
  facts,
  flight,
  GUANGZHOU,
  HOMEWARD,
  hub,
  LUJIAZUI,
  north,
  OUTBOUND,
  room,
  SHANGHAI,
  SOURCE,
  train,
  trainHome,
  traveller,
  TUESDAY,
  WEDNESDAY,
  yuan,
} from '../../../test/support/travel.js';

const usual = [train(), trainHome(), room()];
const plus = (...offers: Offer[]) => ({ offers: [...usual, ...offers], policy: gradedPolicy() });
const outbound = (leg: object) => brief({ legs: [{ ...OUTBOUND, ...leg }, HOMEWARD] });
const pinned = (offer: Offer) =>
  brief({
    pins: [{ slot: { kind: offer.kind === 'room' ? 'stay' : 'leg', index: 0 }, offerIds: [offer.id] }],
  });
const bargain = (options: Parameters<typeof train>[0] = {}) =>
  train({ number: 'G3', price: 100, ...options });
const cheapRoom = ({ hotel, ...options }: Parameters<typeof room>[0] = {}) =>
  room({ price: 300, hotel: { id: 'h2', ...hotel }, ...options });

describe('what is left out', () => {
  it.each([
    ['other_mode', flight({ price: 100 }), { brief: outbound({ mode: 'train' }) }],
    ['other_class', bargain({ class: 'soft_seat' }), { brief: outbound({ class: 'second' }) }],
    ['other_service', bargain(), { brief: outbound({ service: 'g 1' }) }],
    ['departure_time', bargain({ depart: '08:59' }), { brief: outbound({ departAfter: '09:00' }) }],
    ['departure_time', bargain({ depart: '09:01' }), { brief: outbound({ departBefore: '09:00' }) }],
    ['arrival_time', bargain({ arrive: '13:31' }), { brief: outbound({ arriveBy: '13:30' }) }],
    ['declined', bargain(), { brief: brief({ declined: [bargain().id] }) }],
    ['departed', bargain({ depart: '08:30' }), { now: `${TUESDAY}T08:00:00+08:00` }],
    ['misses_meeting', bargain({ depart: '22:00', arrive: '09:45' }), {}],
    ['sold_out', bargain({ seatsLeft: 0 }), {}],
    ['sold_out', cheapRoom({ roomsLeft: 0 }), {}],
    ['no_exchange_rate', bargain({ price: Money.of(1, 'EUR') }), {}],
    ['no_exchange_rate', cheapRoom({ price: Money.of(30, 'EUR') }), {}],
    ['below_floor', bargain({ class: 'hard_seat' }), {}],
    ['below_floor', cheapRoom({ price: 20 }), {}],
    ['needs_approval', bargain({ class: 'first' }), {}],
    ['blocked', bargain({ class: 'first' }), { policy: gradedPolicy('block') }],
    ['other_room', cheapRoom({ room: 'twin' }), { brief: brief({ lodging: { room: 'king' } }) }],
    ['too_few_stars', cheapRoom({ hotel: { stars: 2 } }), { brief: brief({ lodging: { minStars: 4 } }) }],
    [
      'too_far',
      cheapRoom({ hotel: { at: north(LUJIAZUI.at, 4) } }),
      { brief: brief({ lodging: { withinKm: 3 } }) },
    ],
    [
      'over_nightly_limit',
      cheapRoom({ price: 401 }),
      { brief: brief({ lodging: { maxNightly: yuan(400) } }) },
    ],
    [
      'other_trip',
      bargain({ depart: '07:00' }),
      {
        commitments: [
          {
            id: 't',
            start: { city: BEIJING, at: '2027-03-07T09:00:00+08:00' },
            end: { city: BEIJING, at: `${TUESDAY}T07:30:00+08:00` },
          },
        ],
      },
    ],
  ])('counts an offer under %s, and never picks it', (cause, offer, given) => {
    expect(leftOutFor({ ...plus(offer), ...given })).toEqual({ [cause]: 1 });
    expect(tripsFor({ ...plus(offer), ...given })).toEqual(everyLabel('G1 G2 h1'));
  });

  it('never puts 广州北 in the place of 广州南', () => {
    const asked = brief({ legs: [{ ...OUTBOUND, to: GUANGZHOU, toHub: '广州南' }], meetings: [] });
    const [south, northern] = [
      train({ to: hub(GUANGZHOU, '广州南站') }),
      bargain({ to: hub(GUANGZHOU, '广州北站') }),
    ];
    expect(tripsFor({ brief: asked, offers: [south, northern] })).toEqual(everyLabel('G1'));
    expect(tripsFor({ brief: asked, offers: [northern] })).toBeNull();
  });

  it('compares currencies at the company’s rate, for the budget too', () => {
    const offers = plus(
      bargain({ price: Money.of(85, 'USD') }),
      train({ number: 'G5', price: Money.of(86, 'USD') }),
    );
    expect(tripsFor({ ...offers, brief: brief({ budget: Money.of(285, 'USD') }) })).toEqual(
      everyLabel('G3 G2 h1'),
    );
    expect(tripsFor({ ...offers, brief: brief({ budget: Money.of(284, 'USD') }) })).toBeNull();
  });

  it('goes by the latest quote of an offer', () => {
    const soldOut = bargain({ seatsLeft: 0, source: { ...SOURCE, quotedAt: '2027-03-01T01:05:00Z' } });
    expect(tripsFor(plus(soldOut, bargain()))).toEqual(everyLabel('G1 G2 h1'));
  });
});

describe('policy and the floor', () => {
  const first = bargain({ class: 'first' });

  it.each([
    ['asked for', { ...plus(first), brief: outbound({ class: 'first' }) }],
    ['pinned', { ...plus(first), brief: pinned(first) }],
    ['all that works', { ...plus(), offers: [first, train({ seatsLeft: 0 }), trainHome(), room()] }],
    ['within the traveller’s grade', { ...plus(first), travellers: [traveller({ grade: 'director' })] }],
  ])('takes first class when it is %s', (_case, given) => {
    expect(tripsFor(given)?.cheapest).toBe('G3 G2 h1');
  });

  it('never takes what is blocked, even pinned', () => {
    expect(tripsFor({ ...plus(first), policy: gradedPolicy('block'), brief: pinned(first) })).toBeNull();
  });

  it('takes a room below the floor when it is alone, but not to meet a budget', () => {
    expect(tripsFor({ offers: [train(), trainHome(), cheapRoom({ price: 20 })] })?.best).toBe('G1 G2 h2');
    expect(tripsFor({ ...plus(cheapRoom({ price: 20 })), brief: brief({ budget: yuan(1500) }) })).toBeNull();
  });

  it('ranks policy above preference', () => {
    const loved = bargain({ class: 'first', depart: '14:00', arrive: '17:00' });
    const travellers = [
      traveller({ preferences: [{ topic: 'time', value: 'afternoon', stance: 'prefer' }] }),
    ];
    expect(tripsFor({ ...plus(loved), policy: gradedPolicy('warn'), travellers })).toMatchObject({
      best: 'G1 G2 h1',
      preferred: 'G1 G2 h1',
      cheapest: 'G3 G2 h1',
    });
  });

  it('does not let a clause that every offer breaks excuse another', () => {
    const late = {
      id: 'late',
      title: 'Book early',
      kind: 'advance_purchase',
      effect: 'approval',
      days: 30,
      mode: 'train',
    };
    expect(tripsFor({ ...plus(first), policy: gradedPolicy('approval', [late]) })).toEqual(
      everyLabel('G1 G2 h1'),
    );
  });
});

describe('best', () => {
  it.each([
    [
      'a 06:00 departure when a later one would do',
      bargain({ depart: '06:00', arrive: '10:30', price: 500 }),
    ],
    ['a 03:00 departure', bargain({ depart: '03:00', arrive: '07:30', price: 300 })],
    ['an arrival after midnight', bargain({ depart: '20:00', arrive: '00:30', price: 450 })],
    ['a night on a train', bargain({ depart: '20:00', arrive: '07:00', class: 'hard_sleeper', price: 350 })],
    [
      'a sleeper to the meeting that saves half the fare and a night',
      bargain({ depart: '19:00', arrive: '08:11', class: 'hard_sleeper', price: 300 }),
    ],
    ['a station 55 km out', bargain({ to: hub(SHANGHAI, '远郊站', 55), price: 500 })],
    ['a ¥105 hostel under a ¥500 cap', cheapRoom({ price: 105 })],
    ['a hotel 12 km from the meeting', cheapRoom({ hotel: { at: north(LUJIAZUI.at, 12) } })],
  ])('passes over %s, which is still the cheapest', (_case, offer) => {
    const { best, cheapest } = tripsFor(plus(offer))!;
    expect(best).toBe('G1 G2 h1');
    expect(cheapest).not.toBe(best);
  });

  it('takes the cheaper number of a code-share under every label', () => {
    const offers = [
      flight({ number: 'CA1', price: 900 }),
      flight({ number: 'ZH1', price: 880 }),
      trainHome(),
      room(),
    ];
    expect(tripsFor({ offers })).toEqual(everyLabel('ZH1 G2 h1'));
  });

  it('counts a flight’s time from door to door', () => {
    const offers = [train({ arrive: '12:30' }), flight(), trainHome(), room()];
    expect(tripsFor({ offers })?.fastest).toBe('G1 G2 h1');
  });

  it('follows the traveller’s weights', () => {
    const given = plus(train({ number: 'G3', arrive: '12:00', price: 900 }));
    expect(tripsFor(given)?.best).toBe('G1 G2 h1');
    const weights = { time: 70, price: 10, preference: 10, comfort: 10 };
    expect(tripsFor({ ...given, brief: brief({ weights }) })?.best).toBe('G3 G2 h1');
  });

  it('keeps a margin before a meeting on the day of arrival', () => {
    const asked = brief({ legs: [{ ...OUTBOUND, date: WEDNESDAY }, HOMEWARD] });
    const arriving = (number: string, depart: string, arrive: string, price: number) =>
      train({ number, date: WEDNESDAY, depart, arrive, price });
    const offers = [
      arriving('G1', '08:20', '09:20', 550),
      arriving('G3', '07:45', '08:45', 600),
      trainHome(),
      room(),
    ];
    expect(tripsFor({ brief: asked, offers })).toMatchObject({ best: 'G3 G2 h1', cheapest: 'G1 G2 h1' });
  });
});

describe('preferences', () => {
  const flown = [flight({ number: 'CA1' }), trainHome(), room()];
  /** Offers, of which only the last matches the value. It costs ¥10 more than its rival. */
  const CASES: Record<Exclude<Preference['topic'], 'seat'>, [string, Offer[]]> = {
    mode: [
      'flight',
      [train({ arrive: '14:30', price: 850 }), trainHome(), room(), flight({ arrive: '13:20', price: 860 })],
    ],
    time: [
      'afternoon',
      [
        train({ depart: '11:50', arrive: '16:20' }),
        trainHome(),
        room(),
        bargain({ depart: '12:00', arrive: '16:30', price: 610 }),
      ],
    ],
    carrier: ['mu', [...flown, flight({ price: 910 })]],
    station: ['虹桥', [...usual, bargain({ to: hub(SHANGHAI, '上海虹桥站'), price: 610 })]],
    hotel_brand: ['全季', [...usual, cheapRoom({ hotel: { name: '全季酒店(外滩店)' }, price: 405 })]],
    breakfast: ['included', [...usual, cheapRoom({ breakfast: true, price: 405 })]],
    loyalty: ['MU:600123456', [...flown, flight({ price: 910 })]],
  };
  const holding = (...preferences: Preference[]) => [traveller({ preferences })] as const;

  it.each(preferenceSchema.shape.topic.options)(
    'a %s preference moves the ranking, or is reported as not a ranking matter',
    (topic) => {
      if (topic === 'seat') {
        const travellers = holding({ topic, value: 'window', stance: 'prefer' });
        expect(scoreCandidates(facts({ travellers })).unranked).toHaveLength(1);
        return;
      }
      const [value, offers] = CASES[topic];
      const given = { offers, travellers: holding({ topic, value, stance: 'prefer' }) };
      const match = offers.at(-1)!.id.split(':')[0];
      expect(tripsFor({ offers })?.best).not.toContain(match);
      expect(tripsFor(given)).toMatchObject({
        best: expect.stringContaining(match!),
        preferred: expect.stringContaining(match!),
      });
      const reasons = preferencesBehind(scoreCandidates(facts(given)), picksFor(given)!.best);
      expect(reasons).toHaveLength(1);
      expect(JSON.stringify(reasons)).not.toContain('600123456');
    },
  );

  const [, airlines] = CASES.carrier;
  const carrier = (value: string, stance: Preference['stance']): Preference => ({
    topic: 'carrier',
    value,
    stance,
  });

  it('steers away from what is avoided', () => {
    expect(tripsFor({ offers: airlines, travellers: holding(carrier('CA', 'avoid')) })?.best).toBe(
      'MU5100 G2 h1',
    );
  });

  it('lets a leaning for this trip replace a standing preference', () => {
    const asked = brief({ leanings: [carrier('MU', 'prefer')] });
    expect(
      tripsFor({ offers: airlines, brief: asked, travellers: holding(carrier('CA', 'prefer')) })?.preferred,
    ).toBe('MU5100 G2 h1');
  });

  it('gives each colleague an equal say', () => {
    const travellers = ['CA', 'MU', 'MU'].flatMap((code) => holding(carrier(code, 'prefer')));
    expect(tripsFor({ offers: airlines, brief: brief({ travellers: 3 }), travellers })?.preferred).toBe(
      'MU5100 G2 h1',
    );
  });

  it('takes a model’s scores for wishes', () => {
    expect(tripsFor({ ...plus(cheapRoom({ price: 450 })), wishScores: { 'h2:king': 95 } })?.best).toBe(
      'G1 G2 h2',
    );
  });

  it('shortlists the leaders, and a hotel with what a wish names however it ranks', () => {
    const hotels = Array.from({ length: 60 }, (_, n) =>
      room({ hotel: { id: `h${n}`, features: [n === 59 ? '健身房' : `feature ${n}`] }, price: 300 + n }),
    );
    const lists = shortlist(scoreCandidates(facts({ offers: [train(), trainHome(), ...hotels] })), [
      '酒店要有健身房',
    ]);
    const ids = lists.find(({ slot }) => slot.kind === 'stay')!.offers.map(({ id }) => id);
    expect(ids).toHaveLength(20);
    expect(ids).toEqual(expect.arrayContaining(['h0:king', 'h59:king']));
  });
});

describe('drops', () => {
  const given = plus(cheapRoom({ price: 360 }));

  it('takes a failure out of every label, and a warning out of best and preferred only', () => {
    expect(tripsFor(given, [drop(cheapRoom(), 'fail')])).toEqual(everyLabel('G1 G2 h1'));
    expect(tripsFor(given, [drop(cheapRoom(), 'warning')])).toEqual({
      ...everyLabel('G1 G2 h2'),
      best: 'G1 G2 h1',
      preferred: 'G1 G2 h1',
    });
  });

  it('keeps a warned offer when nothing else remains, and still drops the others', () => {
    const drops = [drop(train(), 'warning'), drop(cheapRoom(), 'warning')];
    expect(tripsFor(given, drops)?.best).toBe('G1 G2 h1');
    expect(tripsFor({ ...given, brief: brief({ budget: yuan(1920) }) }, drops)?.best).toBe('G1 G2 h2');
  });

  it('never drops a pin', () => {
    expect(tripsFor({ ...given, brief: pinned(room()) }, [drop(room(), 'fail')])).toEqual(
      everyLabel('G1 G2 h1'),
    );
  });
});

describe('the cache', () => {
  it('reads picks back from JSON', () => {
    expect(picksSchema.parse(JSON.parse(JSON.stringify(picksFor({}))))).toEqual(picksFor({}));
  });

  it('is keyed by what matters to the picks, and not by the clock', () => {
    const input = (given: object, drops = []) => engineInput(scoreCandidates(facts(given)), drops);
    const changed = [
      input({}),
      input({}, [drop(room(), 'warning')]),
      input({}, [drop(room(), 'fail')]),
      input({ brief: brief({ budget: yuan(3000) }) }),
      input({ offers: [train({ price: 601 }), trainHome(), room()] }),
      input({ wishScores: { 'h1:king': 90 } }),
    ];
    expect(new Set(changed).size).toBe(changed.length);
    expect(input({ now: '2027-03-01T09:10:00+08:00' })).toBe(input({}));
  });
});
