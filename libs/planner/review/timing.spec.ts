import { describe, expect, it } from '@jest/globals';
import { codesIn, findingsIn, pin } from '../../../test/support/review.js';
import {
  BEIJING,
  CHENGDU,
  HANGZHOU,
  LOS_ANGELES,
  SHANGHAI,
  HOMEWARD,
  OUTBOUND,
  MEETING,
  TUESDAY,
  THURSDAY,
  flight,
  hub,
  train,
  trainHome,
} from '../../../test/support/travel.js';

const codes = (options) => codesIn('timing', options);
// The builders' stations are 5 km from the centre: a 19-minute ride.
const IN_TOWN = { ...MEETING, venue: { name: 'Office', at: SHANGHAI.at } };
const meetingAt = (date, start, end) => ({ brief: { meetings: [{ ...IN_TOWN, date, start, end }] } });
const asking = (wishes) => ({ legs: [{ ...OUTBOUND, ...wishes }, HOMEWARD] });
const otherTrip = (from, start, to, end) => ({
  id: 'other',
  booked: true,
  start: { city: from, at: `${start}:00+08:00` },
  end: { city: to, at: `${end}:00+08:00` },
});

describe('timing', () => {
  it.each([
    ['13:58', ['fail misses_meeting']],
    ['13:59', ['warning tight_for_meeting']],
    ['14:14', []],
  ])('judges a 13:30 arrival for a meeting at %s', (start, expected) => {
    expect(codes(meetingAt(TUESDAY, start, '17:00'))).toEqual(expected);
  });

  it('says how late the traveller would be', () => {
    expect(findingsIn('timing', meetingAt(TUESDAY, '13:30', '17:00'))).toMatchObject([
      {
        offerIds: [train().id],
        text: { zh: expect.stringContaining('晚29分钟'), en: expect.stringContaining('29 min late') },
      },
    ]);
  });

  it.each([
    ['09:16', []],
    ['09:17', ['fail misses_departure']],
  ])('judges a 10:00 train after a meeting that ends at %s', (end, expected) => {
    expect(codes(meetingAt(THURSDAY, '08:00', end))).toEqual(expected);
  });

  it('allows longer to get out of an airport abroad', () => {
    const leg = { ...OUTBOUND, to: LOS_ANGELES };
    const meetings = [{ city: LOS_ANGELES, date: TUESDAY, start: '10:30', end: '12:00' }];
    const legs = [flight({ ...leg, depart: '13:00', arrive: '09:00', arriveDay: 0 })];
    expect(codes({ brief: { legs: [leg], meetings }, legs })).toEqual(['fail misses_meeting']);
  });

  it.each([
    ['12:20', HANGZHOU, []],
    ['12:19', HANGZHOU, ['fail misses_connection']],
    ['12:40', hub(HANGZHOU, '杭州西站', 15), ['fail misses_connection']],
  ])('judges a change from a 12:00 arrival to a %s departure', (depart, from, expected) => {
    const rides = [train({ to: HANGZHOU, arrive: '12:00' }), train({ number: 'G7', from, depart })];
    expect(codes({ legs: [rides, trainHome()] })).toEqual(expected);
  });

  it('fails a way home that leaves before the way out arrives', () => {
    expect(codes({ brief: { meetings: [] }, legs: [train(), trainHome({ date: TUESDAY })] })).toEqual([
      'fail misses_connection',
    ]);
  });

  it.each([
    ['fail leaves_too_early', { brief: asking({ departAfter: '09:01' }) }],
    ['fail leaves_too_late', { brief: asking({ departBefore: '08:59' }) }],
    [
      'fail arrives_too_late',
      {
        brief: asking({ arriveBy: '23:00' }),
        legs: [train({ depart: '23:57', arrive: '00:26' }), trainHome()],
      },
    ],
    [
      'warning leaves_too_early',
      { brief: { ...asking({ departAfter: '12:00' }), ...pin('leg', 0, train()) } },
    ],
    ['fail too_late_to_board', { now: '2027-03-09T08:17:00+08:00' }],
    ['fail impossible_times', { legs: [train({ arrive: '09:00' }), trainHome()] }],
    [
      'warning meetings_too_close',
      { brief: { meetings: [MEETING, { ...IN_TOWN, start: '16:05', end: '17:00' }] } },
    ],
  ])('gives %s', (code, options) => {
    expect(codes(options)).toEqual([code]);
  });

  it('takes hours that are met exactly, and the evening before when that was allowed', () => {
    expect(
      codes({ brief: asking({ departAfter: '09:00', departBefore: '09:00', arriveBy: '13:30' }) }),
    ).toEqual([]);
    const legs = [train({ date: '2027-03-08', depart: '18:00', arrive: '22:30' }), trainHome()];
    expect(codes({ brief: asking({ eveningBefore: true, departBefore: '09:00' }), legs })).toEqual([]);
  });
});

describe('other trips', () => {
  const early = [train({ depart: '07:44' }), trainHome()];

  it('flags a trip that starts in Beijing at 07:00 after one that ends in Chengdu at 22:00', () => {
    const commitments = [otherTrip(BEIJING, '2027-03-06T08:00', CHENGDU, '2027-03-08T22:00')];
    expect(findingsIn('timing', { legs: early, commitments })).toMatchObject([
      {
        code: 'trip_overnight',
        verdict: 'warning',
        offerIds: [early[0].id],
        text: { en: expect.stringMatching(/Chengdu.*22:00.*Beijing.*07:00/) },
      },
    ]);
  });

  it.each([
    [CHENGDU, '2027-03-09T05:00', ['fail trip_unreachable']],
    [CHENGDU, '2027-03-08T15:00', []],
    [BEIJING, '2027-03-09T07:00', []],
    [BEIJING, '2027-03-09T07:01', ['fail trip_overlap']],
  ])('judges one that ends just before (%#)', (city, end, expected) => {
    expect(codes({ legs: early, commitments: [otherTrip(BEIJING, '2027-03-06T08:00', city, end)] })).toEqual(
      expected,
    );
  });

  it('blames the way home for the next trip, and nothing for one in the middle', () => {
    const next = otherTrip(BEIJING, '2027-03-11T14:00', BEIJING, '2027-03-12T20:00');
    const within = otherTrip(BEIJING, '2027-03-10T08:00', BEIJING, '2027-03-10T20:00');
    expect(findingsIn('timing', { commitments: [next, within] }).map(({ offerIds }) => offerIds)).toEqual([
      [trainHome().id],
      [],
    ]);
  });

  it('only warns of a trip that is not booked, or that a hotel may belong to', () => {
    const other = otherTrip(BEIJING, '2027-03-09T08:00', BEIJING, '2027-03-11T20:00');
    const hotelOnly = { legs: [], openStay: { city: SHANGHAI, checkIn: TUESDAY, checkOut: THURSDAY } };
    expect(codes({ commitments: [{ ...other, booked: false }] })).toEqual(['warning trip_overlap']);
    expect(codes({ commitments: [other], brief: hotelOnly, legs: [] })).toEqual(['warning trip_overlap']);
  });
});
