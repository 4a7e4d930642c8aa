import { placeKey, rankOf } from '../places/names.js';
import type { Season } from '../rates.js';
import type { Entry } from './row-rates.js';

const SLOTS = 12 * 31;

/** One bit for each day of the year. */
function daysOf(seasons: Season[]): bigint {
  const slot = (day: string): bigint => BigInt((Number(day.slice(0, 2)) - 1) * 31 + Number(day.slice(3)) - 1);
  const run = (from: bigint, to: bigint): bigint => ((1n << (to - from + 1n)) - 1n) << from;
  return seasons.reduce((days, { from, to }) => {
    const [first, last] = [slot(from), slot(to)];
    return days | (first <= last ? run(first, last) : run(first, BigInt(SLOTS - 1)) | run(0n, last));
  }, 0n);
}

interface Claim {
  row: number;
  days: bigint;
}

/** Remembers what each place has been given, to find rows that repeat or contradict earlier ones. */
export class Ledger {
  private readonly claims = new Map<string, Map<string, Claim>>();

  /** `repeat` when it adds nothing; otherwise the earlier row that gives one of its places another amount, if any. */
  enter(
    row: number,
    { expense, area, seasons, grade, amount, currency }: Entry,
  ): 'repeat' | { against: number; place: string } | null {
    const days = seasons ? daysOf(seasons) : 1n;
    const price = `${amount ?? 'unlimited'} ${currency}`;
    let clash = null;
    let adds = false;
    for (const place of area.places ?? ['']) {
      const key = [
        expense,
        area.country,
        placeKey(area.region ?? ''),
        placeKey(place),
        rankOf(place) === 'region',
        grade,
        !seasons,
      ].join('|');
      const byPrice = this.claims.get(key) ?? new Map<string, Claim>();
      let free = days;
      for (const [other, claim] of byPrice) {
        if (other !== price && claim.days & days)
          clash ??= { against: claim.row, place: place || (area.region ?? area.country ?? '*') };
        free &= ~claim.days;
      }
      if (!free) continue;
      adds = true;
      const own = byPrice.get(price);
      this.claims.set(key, byPrice.set(price, { row: own?.row ?? row, days: (own?.days ?? 0n) | free }));
    }
    return clash ?? (adds ? null : 'repeat');
  }
}
