import { describe, expect, it } from '@jest/globals';
import { addMinutes, minutesBetween } from '#travel';
import { asOf, minutesToNextLook, WATCHED_MINUTES } from './rhythm.js';

const DEPART = '2027-03-09T09:00:00+08:00';
const status = (state, late = 0) => ({
  ...{ state, said: null, depart: addMinutes(DEPART, late) },
  arrive: addMinutes('2027-03-09T12:00:00+00:00', late),
});

describe('the rhythm of a watch', () => {
  it('looks 34 times at a punctual flight before it leaves, ever more often', () => {
    const waits = [];
    for (let now = addMinutes(DEPART, -WATCHED_MINUTES); minutesBetween(now, DEPART) >= 0;) {
      waits.push(minutesToNextLook(now, DEPART, status('scheduled')));
      now = addMinutes(now, waits.at(-1));
    }
    expect([waits.length, waits[0], waits.at(-1)]).toEqual([34, 360, 10]);
    expect(waits).toEqual(waits.toSorted((a, b) => b - a));
  });

  it.each([
    [-3000, null, 120],
    [-130, null, 10],
    [-5, status('departed', -6), 120],
    [600, status('departed'), 60],
    [660, status('departed'), 30],
    [841, status('departed'), null],
    [60, status('diverted'), null],
    [650, status('arrived'), null],
    [1, status('cancelled'), null],
    [181, null, null],
    [181, status('unknown', 240), 10],
  ])('at %s minutes from the ticket’s time (%#), waits as it should', (minutes, known, wait) => {
    expect(minutesToNextLook(addMinutes(DEPART, minutes), DEPART, known)).toBe(wait);
  });

  it('counts a flight that is overdue as delayed, whatever it is called', () => {
    expect(asOf(addMinutes(DEPART, 44), status('unknown'))).toEqual(status('unknown'));
    expect(asOf(addMinutes(DEPART, 90), status('unknown'))).toEqual(status('unknown', 90));
    expect(asOf(addMinutes(DEPART, 90), status('departed'))).toEqual(status('departed'));
  });
});
