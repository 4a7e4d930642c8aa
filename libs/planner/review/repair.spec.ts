import { describe, expect, it } from '@jest/globals';
import { capped, pin, reviewed } from '../../../test/support/review.js';
import {
  HANGZHOU,
  SHANGHAI,
  LUJIAZUI,
  HOMEWARD,
  OUTBOUND,
  MEETING,
  TUESDAY,
  flight,
  hub,
  north,
  room,
  train,
  trainHome,
} from '../../../test/support/travel.js';
import { dropsAfter, foldDrops } from './index.js';

function drops(options, labels = ['best'], earlier = []) {
  const { choice, review, facts } = reviewed(options);
  return dropsAfter([{ choice, labels, review }], facts, earlier);
}
const ids = (list) => list.map(({ offerId }) => offerId);
const far = (id, kind = 'king') =>
  room({ room: kind, hotel: { id, name: id, nameEn: null, at: north(LUJIAZUI.at, 20) } });
const FAR = { rooms: [far('a')], others: [far('a', 'twin'), far('b'), room()] };

describe('repair', () => {
  it('stops when nothing is at fault', () => {
    expect(drops({ others: [far('a')] })).toEqual([]);
  });

  it('drops every room that would draw the same warning', () => {
    expect(ids(drops(FAR))).toEqual(['a:king', 'a:twin', 'b:king']);
    expect(drops(FAR)[0]).toMatchObject({
      name: 'a',
      dimension: 'route',
      code: 'hotel_far',
      verdict: 'warning',
    });
  });

  it('drops every service to an outlying station', () => {
    const to = hub(SHANGHAI, '远郊站', 55);
    const outlying = [train({ number: 'G3', to }), train({ number: 'G5', to })];
    expect(ids(drops({ legs: [outlying[0], trainHome()], others: [outlying[1], train()] }))).toEqual(
      outlying.map(({ id }) => id),
    );
  });

  it('drops both kinds in one round when a room is both dear and far', () => {
    const both = room({ price: 900, hotel: { id: 'c', at: north(LUJIAZUI.at, 20) } });
    const others = [far('a'), room({ price: 900, hotel: { id: 'b' } }), room()];
    expect(ids(drops({ policy: capped('approval'), rooms: [both], others }))).toEqual([
      'c:king',
      'b:king',
      'a:king',
    ]);
  });

  it('leaves cheapest and fastest their warnings, but not their failures', () => {
    expect(drops(FAR, ['cheapest', 'fastest'])).toEqual([]);
    expect(drops({ rooms: [room({ roomsLeft: 0 })] }, ['cheapest'])).toMatchObject([{ verdict: 'fail' }]);
  });

  it.each([
    ['every other room shares', [far('b')]],
    ['only a sold-out room avoids', [room({ roomsLeft: 0 })]],
    ['only a ¥20 room avoids', [room({ price: 20 })]],
  ])('keeps a candidate whose warning %s', (_name, others) => {
    expect(drops({ rooms: [far('a')], others })).toEqual([]);
  });

  it('does not trade a flight booked late for a train that takes all day', () => {
    const policy = {
      rules: [
        { kind: 'advance_purchase', id: 'early', title: 'Early', effect: 'warn', days: 14, mode: 'flight' },
      ],
    };
    const against = (arrive) =>
      ids(drops({ policy, legs: [flight(), trainHome()], others: [train({ arrive })] }));
    expect(against('13:30')).toEqual([flight().id]);
    expect(against('21:00')).toEqual([]);
  });

  it('never drops a pin or a ticket already held', () => {
    expect(drops({ ...FAR, brief: pin('stay', 0, far('a')) })).toEqual([]);
    const brief = {
      legs: [{ ...OUTBOUND, booked: true }, HOMEWARD],
      meetings: [{ ...MEETING, date: TUESDAY }],
    };
    expect(drops({ brief })).toEqual([]);
  });

  it('drops one ride of a missed connection, and none of its kind', () => {
    const rides = [
      train({ to: HANGZHOU, arrive: '12:00' }),
      train({ number: 'G7', from: HANGZHOU, depart: '12:05' }),
    ];
    const others = [train({ number: 'G9', from: HANGZHOU, depart: '12:10' })];
    expect(ids(drops({ legs: [rides, trainHome()], others }))).toEqual([rides[1].id]);
  });

  it('returns only new drops, and a failure after a warning is new', () => {
    const earlier = drops(FAR);
    expect(drops(FAR, ['best'], earlier)).toEqual([]);
    const soldOut = { rooms: [{ ...far('a'), roomsLeft: 0 }] };
    expect(drops(soldOut, ['cheapest'], earlier)).toMatchObject([{ offerId: 'a:king', verdict: 'fail' }]);
  });

  it('folds each kind of fault into one line', () => {
    expect(foldDrops(drops(FAR)).map(({ text }) => text.en)).toEqual([
      'a is 20 km from 陆家嘴, about 45 min by taxi; likewise 1 other',
    ]);
  });
});
