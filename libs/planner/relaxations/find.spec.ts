import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { completeBrief, reviseBrief } from '#language';
import { findRelaxations, relaxationSearches } from '#planner';
import { Money, queryKey } from '#travel';
import { drop, gradedPolicy, picksFor } from '../../../test/support/planning.js';
import {
  brief,
  facts,
  flight,
  HOMEWARD,
  LUJIAZUI,
  MEETING,
  north,
  NOW,
  OUTBOUND,
  room,
  train,
  trainHome,
  TUESDAY,
  WEDNESDAY,
  yuan,
} from '../../../test/support/travel.js';

const MONDAY = '2027-03-08';
const outbound = (leg: object, rest: object = {}) =>
  brief({ legs: [{ ...OUTBOUND, ...leg }, HOMEWARD], ...rest });
const fromMonday = [
  train(),
  train({ number: 'G9', date: MONDAY, depart: '17:00', arrive: '21:30' }),
  trainHome(),
  room({ checkIn: MONDAY }),
];
const earlyMeeting = { meetings: [{ ...MEETING, date: TUESDAY, start: '08:00' }] };

describe('relaxations', () => {
  it.each([
    ['budget', 'Make the budget 2000 yuan', { brief: brief({ budget: yuan(1880) }) }],
    [
      'budget',
      'Make the budget 286 USD',
      { brief: brief({ budget: Money.of(200, 'USD') }), policy: gradedPolicy() },
    ],
    ['evening_before', 'Leave on March 8', { brief: brief(earlyMeeting), offers: fromMonday }],
    [
      'evening_before',
      'Leave the evening before',
      { brief: outbound({ arriveBy: '08:00' }, earlyMeeting), offers: fromMonday },
    ],
    [
      'day_after',
      'Return on March 11',
      { brief: brief({ legs: [OUTBOUND, { ...HOMEWARD, date: WEDNESDAY }] }) },
    ],
    ['mode', 'Train or flight is fine', { brief: outbound({ mode: 'flight' }) }],
    ['class', 'Any class is fine', { brief: outbound({ class: 'business' }) }],
    ['service', 'Any service is fine', { brief: outbound({ service: 'G99' }) }],
    ['hub', 'Any station or airport is fine', { brief: outbound({ toHub: '上海南站' }) }],
    ['arrive_by', 'Arrive by 13:30 on the outbound leg', { brief: outbound({ arriveBy: '11:00' }) }],
    ['depart_after', 'Leave after 09:00 on the outbound leg', { brief: outbound({ departAfter: '15:00' }) }],
    [
      'depart_before',
      'Leave before 10:00 on the return',
      { brief: brief({ legs: [OUTBOUND, { ...HOMEWARD, departBefore: '07:00' }] }) },
    ],
    [
      'nightly_limit',
      'Hotel up to 400 yuan a night',
      {
        brief: brief({ lodging: { maxNightly: yuan(200) } }),
        offers: [
          train(),
          trainHome(),
          room(),
          room({ hotel: { id: 'h2' }, price: 300, roomsLeft: 0 }),
          room({ hotel: { id: 'h3' }, price: 450 }),
        ],
      },
    ],
    [
      'distance',
      'Hotel within 5 km',
      {
        brief: brief({ lodging: { withinKm: 1 } }),
        offers: [train(), trainHome(), room({ hotel: { at: north(LUJIAZUI.at, 4.2) } })],
      },
    ],
    ['room', 'Any room type is fine', { brief: brief({ lodging: { room: 'twin' } }) }],
    [
      'stars',
      'Any star rating is fine',
      {
        brief: brief({ lodging: { minStars: 5 } }),
        offers: [train(), trainHome(), room({ hotel: { stars: 3 } })],
      },
    ],
    [
      'pins',
      'Unpin everything',
      { brief: brief({ pins: [{ slot: { kind: 'leg', index: 0 }, offerIds: ['gone'] }] }) },
    ],
    ['declined', 'Include what I turned down', { brief: brief({ declined: [room().id] }) }],
    [
      'travellers',
      'Make it 2 people',
      { brief: brief({ travellers: 5 }), offers: [train({ seatsLeft: 2 }), trainHome(), room()] },
    ],
    ['hotel', 'No hotel', { offers: [train(), trainHome()] }],
    [
      'class',
      'Any class is fine, and make the budget 2000 yuan',
      { brief: outbound({ class: 'business' }, { budget: yuan(500) }) },
    ],
    [
      'class',
      'Any class is fine, and arrive by 13:30 on the outbound leg',
      { brief: outbound({ class: 'business', arriveBy: '11:00' }) },
    ],
  ])(
    'finds that %s binds, and that “%s” works as a message in both languages',
    (constraint, reply, given) => {
      expect(picksFor(given)).toBeNull();
      const [relaxation] = findRelaxations(facts(given), []);
      expect(relaxation).toMatchObject({ constraint, reply: { en: reply } });

      const setting = { now: NOW, baseCity: findCity('Beijing') };
      const misread = Object.values(relaxation!.reply!).filter((message) => {
        const revised = completeBrief(reviseBrief(facts(given).brief, message, setting).brief, setting).brief;
        return revised.unread.length > 0 || picksFor({ ...given, brief: revised }) === null;
      });
      expect(misread).toEqual([]);
    },
  );

  it('says how much more, and offers another way to stay within the budget', () => {
    const given = {
      brief: outbound({ mode: 'flight' }, { budget: yuan(2180) }),
      offers: [flight(), train(), trainHome(), room()],
    };
    expect(findRelaxations(facts(given), []).map(({ text, total }) => [text.en, total])).toEqual([
      [
        'No trip is within the budget. Raise the budget by ¥120, to ¥2,300: the trip then costs from ¥2,300.',
        yuan(2300),
      ],
      ['Allow both trains and flights: the trip then costs from ¥2,000.', yuan(2000)],
    ]);
  });

  it.each([
    ['no_offers', 'No train or flight from Beijing to Shanghai on Tue 9 Mar was found.', { offers: [] }, []],
    [
      'blocked',
      'forbidden by the travel policy',
      { offers: [train({ class: 'first' }), trainHome(), room()], policy: gradedPolicy('block') },
      [],
    ],
    ['route', 'Too far', {}, [drop(train(), 'fail')]],
    ['limit', 'no exchange rate for EUR', { brief: brief({ budget: Money.of(900, 'EUR') }) }, []],
  ])('names %s as the obstacle when no change works', (constraint, text, given, drops) => {
    expect(findRelaxations(facts(given), drops)).toEqual([
      {
        constraint,
        text: expect.objectContaining({ en: expect.stringContaining(text) }),
        reply: null,
        total: null,
      },
    ]);
  });

  it('searches the other mode and the days around, but nothing twice and nothing in the past', () => {
    const asked = brief({ legs: [{ ...OUTBOUND, mode: 'train' }], meetings: [] });
    expect(relaxationSearches(asked, TUESDAY).map(queryKey)).toEqual([
      `transport:cn-beijing:cn-shanghai:${TUESDAY}:any`,
      `transport:cn-beijing:cn-shanghai:${WEDNESDAY}:any`,
    ]);
  });
});
