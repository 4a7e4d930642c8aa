import { describe, expect, it } from '@jest/globals';
import {
  addDays,
  addMinutes,
  clockOf,
  clockTimeSchema,
  dateOf,
  formatDate,
  formatMinutes,
  inBoth,
  instantAt,
  instantSchema,
  inZone,
  minutesBetween,
  nightsBetween,
} from '#travel';

describe('time', () => {
  it('puts a train that leaves at 23:57 and takes 29 minutes on the next day', () => {
    const arrive = addMinutes(instantAt('2027-03-09', '23:57', 'Asia/Shanghai'), 29);
    expect([dateOf(arrive), clockOf(arrive)]).toEqual(['2027-03-10', '00:26']);
  });

  it('counts twelve hours from Shanghai at 13:00 to Los Angeles at 09:00 the same day', () => {
    const depart = instantAt('2027-03-09', '13:00', 'Asia/Shanghai');
    const arrive = instantAt('2027-03-09', '09:00', 'America/Los_Angeles');
    expect(minutesBetween(depart, arrive)).toBe(12 * 60);
    expect(inZone(arrive, 'Asia/Shanghai')).toBe('2027-03-10T01:00:00+08:00');
  });

  it('follows the clocks when they go forward', () => {
    const noon = (date: string) => instantAt(date, '12:00', 'America/Los_Angeles');
    expect(noon('2027-03-14')).toBe('2027-03-14T12:00:00-07:00');
    expect(minutesBetween(noon('2027-03-13'), noon('2027-03-14'))).toBe(23 * 60);
  });

  it('refuses a time that cannot be read, rather than count it as zero', () => {
    expect(() => instantAt('2027-02-30', '09:00', 'Asia/Shanghai')).toThrow(RangeError);
    expect(() => instantAt('2027-03-09', '09:00', 'Asia/Nowhere')).toThrow('Asia/Nowhere');
    expect(clockTimeSchema.safeParse('24:00').success).toBe(false);
    expect(instantSchema.safeParse('2027-03-09T09:00:00').success).toBe(false);
  });

  it('lists nights across a leap day, and none for a day trip or a reversed span', () => {
    expect(nightsBetween('2028-02-28', '2028-03-01')).toEqual(['2028-02-28', '2028-02-29']);
    expect(nightsBetween('2027-03-09', '2027-03-09')).toEqual([]);
    expect(nightsBetween('2027-03-09', '2027-03-08')).toEqual([]);
    expect(addDays('2027-01-01', -1)).toBe('2026-12-31');
  });

  it('writes a date with its weekday', () => {
    expect(inBoth((language) => formatDate('2027-03-09', language))).toEqual({
      zh: '3月9日 周二',
      en: 'Tue 9 Mar',
    });
  });

  it.each([
    [0, '0分钟', '0 min'],
    [120, '2小时', '2 h'],
    [269, '4小时29分', '4 h 29 min'],
  ])('writes %d minutes', (minutes, zh, en) => {
    expect(inBoth((language) => formatMinutes(minutes, language))).toEqual({ zh, en });
  });
});
