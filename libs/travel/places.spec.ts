import { describe, expect, it } from '@jest/globals';
import { citySchema, distanceKm, rideMinutes, UNLOCATED_RIDE_MINUTES } from '#travel';
import { BEIJING, north, SHANGHAI } from '../../test/support/travel.js';

describe('places', () => {
  it('measures along the great circle', () => {
    expect(distanceKm(BEIJING.at, SHANGHAI.at)).toBeCloseTo(1067, -1);
    expect(distanceKm(BEIJING.at, BEIJING.at)).toBe(0);
  });

  it('takes the short way across the date line', () => {
    expect(distanceKm({ lat: 0, lon: 179.5 }, { lat: 0, lon: -179.5 })).toBeCloseTo(111.2, 1);
  });

  it('refuses an unknown zone and swapped coordinates', () => {
    expect(citySchema.safeParse(BEIJING).success).toBe(true);
    expect(citySchema.safeParse({ ...BEIJING, zone: 'Asia/Peking' }).success).toBe(false);
    expect(citySchema.safeParse({ ...BEIJING, at: { lat: 116.4, lon: 39.9 } }).success).toBe(false);
  });

  it('rides slowly in town and faster beyond it', () => {
    expect([5, 50].map((km) => rideMinutes(BEIJING.at, north(BEIJING.at, km)))).toEqual([19, 84]);
  });

  it('never counts a ride to an unlocated place as nothing', () => {
    expect(rideMinutes(BEIJING.at, null)).toBe(UNLOCATED_RIDE_MINUTES);
  });
});
