import { describe, expect, it } from '@jest/globals';
import { codesIn, findingsIn } from '../../../test/support/review.js';
import {
  BEIJING,
  CHENGDU,
  HANGZHOU,
  SHANGHAI,
  LUJIAZUI,
  HOMEWARD,
  OUTBOUND,
  MEETING,
  TUESDAY,
  hub,
  north,
  room,
  train,
  trainHome,
} from '../../../test/support/travel.js';

const codes = (options) => codesIn('route', options);
const away = (km) => [room({ hotel: { at: north(LUJIAZUI.at, km) } })];
const OUTLYING = hub(SHANGHAI, '远郊站', 55);
const via = (one, other) => [[train({ to: one }), train({ number: 'G7', from: other })], trainHome()];

describe('route', () => {
  it.each([
    ['warning hotel_far', { rooms: away(8.1) }],
    ['warning hotel_far', { rooms: away(90) }],
    ['warning hotel_far', { rooms: away(3), brief: { lodging: { withinKm: 2 } } }],
    ['warning hotel_far', { rooms: away(1), brief: { lodging: { near: OUTLYING } } }],
    ['warning hotel_far', { rooms: away(30), brief: { meetings: [] } }],
    ['warning hotel_unlocated', { rooms: [room({ hotel: { at: null } })] }],
    [
      'warning venue_unlocated',
      { brief: { meetings: [{ ...MEETING, venue: { name: '客户工厂', at: null } }] } },
    ],
    ['warning venue_not_given', { brief: { meetings: [{ ...MEETING, venue: null }] } }],
    ['warning outlying_hub', { legs: [train({ to: OUTLYING }), trainHome()] }],
    ['warning backtracking', { legs: via(CHENGDU, CHENGDU) }],
    [
      'warning ground_gap',
      {
        legs: [train(), trainHome({ from: HANGZHOU })],
        brief: { legs: [OUTBOUND, { ...HOMEWARD, from: HANGZHOU }] },
      },
    ],
    ['fail broken_connection', { legs: via(HANGZHOU, CHENGDU) }],
    ['fail hotel_in_wrong_city', { rooms: [room({ city: BEIJING })] }],
  ])('gives %s', (code, options) => {
    expect(codes(options)).toEqual([code]);
  });

  it.each([
    ['a hotel just within reach', { rooms: away(7.9) }],
    ['a change on the way', { legs: via(HANGZHOU, HANGZHOU) }],
    [
      'an outlying station that was asked for',
      {
        legs: [train({ to: OUTLYING }), trainHome()],
        brief: { legs: [{ ...OUTBOUND, toHub: '远郊站' }, HOMEWARD] },
      },
    ],
    [
      'an outlying station by the meeting',
      {
        legs: [train({ to: OUTLYING }), trainHome()],
        rooms: [],
        brief: { meetings: [{ ...MEETING, venue: OUTLYING }] },
      },
    ],
  ])('passes %s', (_name, options) => {
    expect(codes(options)).toEqual([]);
  });

  it('names a shorter order for a trip that doubles back', () => {
    const cities = [BEIJING, SHANGHAI, CHENGDU, HANGZHOU];
    const legs = cities.slice(1).map((to, index) => ({ from: cities[index], to, date: TUESDAY }));
    expect(findingsIn('route', { brief: { legs, meetings: [] }, legs: [], rooms: [] })).toMatchObject([
      {
        code: 'city_order',
        offerIds: [],
        text: { en: expect.stringContaining('Beijing → Chengdu → Shanghai → Hangzhou') },
      },
    ]);
  });
});
