import { describe, expect, it } from '@jest/globals';
import { reviewSchema } from '#travel';
import { reviewed } from '../../../test/support/review.js';
import {
  HANGZHOU,
  LOS_ANGELES,
  SHANGHAI,
  HOMEWARD,
  OUTBOUND,
  TUESDAY,
  WEDNESDAY,
  flight,
  room,
  train,
  trainHome,
  yuan,
} from '../../../test/support/travel.js';

describe('the review', () => {
  it('passes a sound trip, and says what it checked', () => {
    const { review } = reviewed();
    expect(reviewSchema.parse(review).verdict).toBe('pass');
    expect(review.dimensions.map(({ name, summary }) => [name, summary.en])).toEqual([
      ['completeness', '2 legs and 2 nights covered by current offers'],
      ['timing', 'In town well before the meeting, and no other trip is in the way'],
      ['authorisation', 'Cities and dates are as you asked; no travel request is linked'],
      ['policy', 'Within version 1 of the travel policy'],
      ['route', 'The hotel is 2.7 km from 陆家嘴, and there are no detours'],
    ]);
  });

  it.each([
    ['completeness', { rooms: [] }],
    ['timing', { brief: { legs: [{ ...OUTBOUND, arriveBy: '12:00' }, HOMEWARD] } }],
    ['authorisation', { brief: { legs: [{ ...OUTBOUND, mode: 'flight' }, HOMEWARD] } }],
    ['policy', { brief: { budget: yuan(100) } }],
    ['route', { rooms: [room({ city: HANGZHOU })] }],
  ])('has an input that fails %s alone', (dimension, options) => {
    const { review } = reviewed(options);
    expect(review.verdict).toBe('fail');
    expect(review.dimensions.filter(({ verdict }) => verdict !== 'pass').map(({ name }) => name)).toEqual([
      dimension,
    ]);
  });

  it('passes a chain through three cities', () => {
    const onward = { from: SHANGHAI, to: HANGZHOU, date: WEDNESDAY };
    const { review } = reviewed({
      brief: { legs: [OUTBOUND, onward, { ...HOMEWARD, from: HANGZHOU }] },
      legs: [
        train(),
        train({ ...onward, number: 'G7', depart: '18:00', arrive: '19:00' }),
        trainHome({ from: HANGZHOU }),
      ],
      rooms: [
        room({ checkOut: WEDNESDAY }),
        room({ city: HANGZHOU, hotel: { id: 'h2' }, checkIn: WEDNESDAY }),
      ],
    });
    expect(review.verdict).toBe('pass');
  });

  it('passes Shanghai at 13:00 to Los Angeles at 09:00 the same day', () => {
    const leg = { from: SHANGHAI, to: LOS_ANGELES, date: TUESDAY };
    const venue = { name: 'Studio', at: LOS_ANGELES.at };
    const { review } = reviewed({
      brief: {
        legs: [leg],
        meetings: [{ city: LOS_ANGELES, venue, date: TUESDAY, start: '12:00', end: '13:00' }],
      },
      legs: [flight({ ...leg, depart: '13:00', arrive: '09:00', arriveDay: 0 })],
      rooms: [],
    });
    expect(review.verdict).toBe('pass');
  });
});
