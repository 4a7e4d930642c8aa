import { expect, it } from '@jest/globals';
import { periodOf } from './period.js';

const NOW = new Date('2027-02-28T17:00:00Z');

it('covers the twelve months that end today, in the zone', () => {
  expect(periodOf({}, 'Asia/Shanghai', NOW)).toMatchObject({ from: '2026-04-01', to: '2027-03-01' });
  expect(periodOf({}, 'UTC', NOW)).toMatchObject({ from: '2026-03-01', to: '2027-02-28' });
});

it('cuts at the zone’s midnights, across a change of the clocks', () => {
  const { months, moments } = periodOf({ from: '2027-02-10', to: '2027-03-31' }, 'America/New_York', NOW);
  expect(months).toEqual(['2027-02', '2027-03']);
  expect(moments.map((moment) => moment.toISOString().slice(0, 13))).toEqual([
    '2027-02-10T05',
    '2027-03-01T05',
    '2027-04-01T04',
  ]);
});

it.each([
  [{ from: '2027-03-02', to: '2027-03-01' }, 'UTC', /from: must not be after/],
  [{ from: '2000-01-01' }, 'UTC', /at most 120 months/],
  [{ to: '0001-01-01' }, 'UTC', /to: must be in a year/],
  [{}, 'Beijing', /zone: must be a zone/],
])('refuses %j in %s', (asked, zone, cause) => {
  expect(() => periodOf(asked, zone, NOW)).toThrow(cause);
});
