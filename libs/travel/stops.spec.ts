import { describe, expect, it } from '@jest/globals';
import { stopsOf } from '#travel';
import {
  BEIJING,
  brief,
  HANGZHOU,
  HOMEWARD,
  LOS_ANGELES,
  MEETING,
  OUTBOUND,
  SHANGHAI,
  THURSDAY,
  TUESDAY,
  WEDNESDAY,
} from '../../test/support/travel.js';

const NIGHTS = { checkIn: TUESDAY, checkOut: THURSDAY };
const meetingCounts = (overrides) => stopsOf(brief(overrides)).map(({ meetings }) => meetings.length);

describe('stops', () => {
  it('gives a return trip a room away and none at home', () => {
    expect(stopsOf(brief())).toMatchObject([
      { index: 0, city: SHANGHAI, lodging: NIGHTS, meetings: [{ start: '2027-03-10T10:00:00+08:00' }] },
      { index: 1, city: BEIJING, onward: null, lodging: null, meetings: [] },
    ]);
  });

  it('gives a one-way trip a room only when nights were asked for', () => {
    expect(stopsOf(brief({ legs: [OUTBOUND] }))[0].lodging).toBeNull();
    expect(stopsOf(brief({ legs: [OUTBOUND], openStay: { city: SHANGHAI, ...NIGHTS } }))[0].lodging).toEqual(
      NIGHTS,
    );
  });

  it('gives no room to someone who has a bed', () => {
    expect(stopsOf(brief({ lodging: { wanted: false } }))[0].lodging).toBeNull();
  });

  it('makes one stop of a hotel without tickets', () => {
    expect(stopsOf(brief({ legs: [], openStay: { city: SHANGHAI, ...NIGHTS } }))).toMatchObject([
      { index: 0, inbound: null, onward: null, lodging: NIGHTS },
    ]);
  });

  it('times meetings on their own clock, earliest first', () => {
    const there = { ...MEETING, city: LOS_ANGELES };
    const [stop] = stopsOf(
      brief({ legs: [{ ...OUTBOUND, to: LOS_ANGELES }], meetings: [{ ...there, date: THURSDAY }, there] }),
    );
    expect(stop.meetings.map(({ start }) => start)).toEqual([
      '2027-03-10T10:00:00-08:00',
      '2027-03-11T10:00:00-08:00',
    ]);
  });

  it('puts a meeting in the visit that it falls in, when a city is visited twice', () => {
    const legs = [
      OUTBOUND,
      { from: SHANGHAI, to: HANGZHOU, date: WEDNESDAY },
      { from: HANGZHOU, to: SHANGHAI, date: THURSDAY },
    ];
    expect(meetingCounts({ legs, meetings: [{ ...MEETING, date: THURSDAY }] })).toEqual([0, 0, 1]);
  });

  it('keeps a meeting at the far end of an open jaw, and one outside the dates', () => {
    const legs = [OUTBOUND, { ...HOMEWARD, from: HANGZHOU }];
    expect(meetingCounts({ legs, meetings: [{ ...MEETING, city: HANGZHOU }] })).toEqual([1, 0]);
    expect(meetingCounts({ meetings: [{ ...MEETING, date: '2027-03-20' }] })).toEqual([1, 0]);
  });
});
