import { describe, expect, it } from '@jest/globals';
import { codesIn, pin } from '../../../test/support/review.js';
import {
  BEIJING,
  CHENGDU,
  GUANGZHOU,
  HANGZHOU,
  SHANGHAI,
  HOMEWARD,
  OUTBOUND,
  TUESDAY,
  WEDNESDAY,
  THURSDAY,
  hub,
  room,
  train,
  trainHome,
  yuan,
} from '../../../test/support/travel.js';

const codes = (options) => codesIn('authorisation', options);
const REQUEST = {
  requestId: 'r1',
  origin: BEIJING,
  destinations: [SHANGHAI],
  startDate: TUESDAY,
  endDate: THURSDAY,
  travellers: 1,
  purpose: 'Visit',
};
const under = (changes) => ({ authorisation: { ...REQUEST, ...changes } });
const asking = (wishes) => ({ brief: { legs: [{ ...OUTBOUND, ...wishes }, HOMEWARD] } });

describe('authorisation by a travel request', () => {
  it('passes the trip that was approved', () => {
    expect(codes(under({}))).toEqual([]);
  });

  it.each([
    ['fail city_not_approved', under({ destinations: [HANGZHOU] })],
    ['fail city_not_approved', under({ origin: CHENGDU })],
    ['fail date_not_approved', under({ startDate: WEDNESDAY })],
    ['fail date_not_approved', under({ endDate: WEDNESDAY })],
    [
      'warning date_within_tolerance',
      { ...under({ endDate: WEDNESDAY }), policy: { approvals: { tolerance: { days: 1 } } } },
    ],
    ['fail travellers_not_approved', { ...under({}), brief: { travellers: 2 } }],
    [
      'warning returns_after_request',
      { ...under({}), legs: [train(), trainHome({ depart: '20:00', arrive: '00:30' })] },
    ],
    [
      'fail nights_not_approved',
      {
        ...under({ endDate: WEDNESDAY }),
        legs: [],
        brief: { legs: [], openStay: { city: SHANGHAI, checkIn: TUESDAY, checkOut: THURSDAY } },
      },
    ],
  ])('gives %s', (code, options) => {
    expect(codes(options)).toEqual([code]);
  });
});

describe('authorisation by what was asked', () => {
  it('never lets 广州北 stand in for 广州南', () => {
    const brief = { legs: [{ ...OUTBOUND, to: GUANGZHOU, toHub: '广州南' }] };
    const to = (name) => ({ brief, legs: [train({ to: hub(GUANGZHOU, name) })], rooms: [] });
    expect(codes(to('广州南站'))).toEqual([]);
    expect(codes(to('广州北站'))).toEqual(['fail wrong_hub']);
    expect(codes(to('广州站'))).toEqual(['fail wrong_hub']);
  });

  it.each([
    ['fail wrong_city', asking({ from: CHENGDU })],
    ['fail wrong_date', asking({ date: WEDNESDAY })],
    ['fail wrong_mode', asking({ mode: 'flight' })],
    ['fail wrong_class', asking({ class: 'first' })],
    ['fail wrong_service', asking({ service: 'G3' })],
    ['fail declined', { brief: { declined: [room().id] } }],
    ['fail over_nightly_limit', { brief: { lodging: { maxNightly: yuan(399) } } }],
    ['warning too_few_stars', { brief: { lodging: { minStars: 4 } } }],
    ['warning other_room', { brief: { lodging: { room: 'twin' } } }],
    ['warning wrong_mode', { brief: { ...asking({ mode: 'flight' }).brief, ...pin('leg', 0, train()) } }],
  ])('gives %s', (code, options) => {
    expect(codes(options)).toEqual([code]);
  });

  it('takes the evening before when that was allowed', () => {
    expect(codes(asking({ date: WEDNESDAY, eveningBefore: true }))).toEqual([]);
  });
});
