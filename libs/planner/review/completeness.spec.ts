import { describe, expect, it } from '@jest/globals';
import { codesIn, scene } from '../../../test/support/review.js';
import {
  SHANGHAI,
  HOMEWARD,
  OUTBOUND,
  SOURCE,
  TUESDAY,
  WEDNESDAY,
  THURSDAY,
  flight,
  room,
  train,
  trainHome,
} from '../../../test/support/travel.js';
import { reviewChoice } from './index.js';

const codes = (options) => codesIn('completeness', options);
const MONDAY = '2027-03-08';

describe('completeness', () => {
  it.each([
    ['missing_leg', { legs: [train()] }],
    ['extra_leg', { legs: [train(), trainHome(), flight()] }],
    ['missing_night', { rooms: [room({ checkOut: WEDNESDAY })] }],
    ['unneeded_night', { rooms: [room({ checkIn: MONDAY })] }],
    ['unneeded_night', { brief: { lodging: { wanted: false } } }],
    ['sold_out', { rooms: [room({ roomsLeft: 0 })] }],
    [
      'too_few_left',
      { brief: { travellers: 3 }, legs: [train({ seatsLeft: 2 }), trainHome({ seatsLeft: 3 })] },
    ],
    ['expired', { rooms: [room({ source: { ...SOURCE, expiresAt: '2027-03-01T00:59:00Z' } })] }],
  ])('fails with %s', (code, options) => {
    expect(codes(options)).toEqual([`fail ${code}`]);
  });

  it('fails an id that no supplier gave, and a night that none priced', () => {
    const { choice, facts } = scene();
    const offers = [trainHome(), room({ checkOut: WEDNESDAY })];
    expect(reviewChoice(choice, { ...facts, offers }).dimensions[0].findings).toMatchObject([
      { code: 'unknown_offer', offerIds: [train().id] },
      { code: 'missing_leg' },
      { code: 'unquoted_night', text: { en: 'Riverside Hotel has no price for Wed 10 Mar' } },
    ]);
  });

  it('fails two rooms for one night', () => {
    const { choice, facts } = scene();
    const twice = { ...choice, stays: [...choice.stays, ...choice.stays] };
    expect(reviewChoice(twice, facts).dimensions[0].findings).toMatchObject([{ code: 'unneeded_night' }]);
  });

  it('finds the quote that covers the stay among several for one room', () => {
    expect(
      codes({
        others: [room({ checkOut: WEDNESDAY, roomsLeft: 0 }), room({ checkIn: MONDAY, roomsLeft: 0 })],
      }),
    ).toEqual([]);
  });

  it.each([
    [
      'a day trip',
      { legs: [OUTBOUND, { ...HOMEWARD, date: TUESDAY }] },
      [train(), trainHome({ date: TUESDAY })],
    ],
    ['a one-way trip', { legs: [OUTBOUND] }, [train()]],
  ])('wants no hotel on %s', (_name, brief, legs) => {
    expect(codes({ brief, legs, rooms: [] })).toEqual([]);
    expect(codes({ brief, legs, rooms: [room({ checkOut: WEDNESDAY })] })).toEqual(['fail unneeded_night']);
  });

  it('lets the night be taken or left when a 23:57 train arrives at 00:26', () => {
    const legs = [train({ depart: '23:57', arrive: '00:26' }), trainHome()];
    expect(codes({ legs })).toEqual([]);
    expect(codes({ legs, rooms: [room({ checkIn: WEDNESDAY })] })).toEqual([]);
    expect(codes({ legs, rooms: [] })).toEqual(['fail missing_night']);
  });

  it('wants no room for a night on the train', () => {
    expect(codes({ legs: [train({ depart: '21:00', arrive: '06:00' }), trainHome()] })).toEqual([
      'fail unneeded_night',
    ]);
  });

  it('lets the last night be left before a departure in the small hours', () => {
    const rooms = [room({ checkOut: WEDNESDAY })];
    expect(codes({ legs: [train(), trainHome({ depart: '05:59' })], rooms })).toEqual([]);
    expect(codes({ legs: [train(), trainHome({ depart: '06:00' })], rooms })).toEqual(['fail missing_night']);
  });

  it('wants the nights asked for, alone or days after a one-way leg', () => {
    const openStay = { city: SHANGHAI, checkIn: WEDNESDAY, checkOut: THURSDAY };
    const rooms = [room({ checkIn: WEDNESDAY })];
    expect(codes({ brief: { legs: [], openStay }, legs: [], rooms })).toEqual([]);
    expect(codes({ brief: { legs: [OUTBOUND], openStay }, legs: [train()], rooms })).toEqual([]);
    expect(codes({ brief: { legs: [], openStay }, legs: [], rooms: [] })).toEqual(['fail missing_night']);
  });

  it('needs no seat on a train that is already booked', () => {
    const brief = { legs: [{ ...OUTBOUND, service: 'G1', booked: true }, HOMEWARD] };
    expect(codes({ brief, legs: [train({ seatsLeft: 0 }), trainHome()] })).toEqual([]);
  });
});
