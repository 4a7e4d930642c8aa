import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { addMinutes, instantAt, inZone } from './time.js';

const plain = (moment: DateTime) => moment.toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");

it('agrees with luxon’s own zones, on the days when clocks change', () => {
  const days = fc.constantFrom(
    ['America/Los_Angeles', '2027-03-14'],
    ['America/St_Johns', '2027-11-07'],
    ['Australia/Lord_Howe', '2027-10-02'],
    ['Europe/London', '2027-10-31'],
    ['Asia/Kathmandu', '2027-03-09'],
    ['utc', '2027-03-09'],
  );
  const agrees = fc.property(
    days,
    fc.nat(1439),
    fc.integer({ min: -3000, max: 3000 }),
    ([zone, date], minute, later) => {
      const moment = DateTime.fromISO(date, { zone: 'utc' }).plus({ minutes: minute });
      const time = moment.toFormat('HH:mm');
      const there = inZone(moment.toISO(), zone);
      expect(there).toBe(plain(moment.setZone(zone)));
      expect(instantAt(date, time, zone)).toBe(plain(DateTime.fromISO(`${date}T${time}`, { zone })));
      expect(addMinutes(there, later)).toBe(
        plain(DateTime.fromISO(there, { setZone: true }).plus({ minutes: later })),
      );
    },
  );
  fc.assert(agrees, { seed: 1, numRuns: 600 });
});

it('refuses a zone or an instant that does not exist', () => {
  expect(() => inZone('2027-03-09T07:00:00Z', 'Asia/Nowhere')).toThrow('Asia/Nowhere');
  expect(() => addMinutes('soon', 5)).toThrow(RangeError);
});
