import { placeKey, rankOf } from '../places/names.js';
import type { Season } from '../rates.js';
import { folded } from '../wording.js';
import { problem, type Problem } from './preview.js';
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

function clash(row: number, column: number, against: number, place: string): Problem {
  return problem('notice', row, column, {
    zh: `第 ${against} 行已为“${place}”的相同日期给出不同金额，重叠部分以该行为准。`,
    en: `row ${against} gives "${place}" another amount for some of the same dates, and holds for those.`,
  });
}

/** Remembers what each place has been given, to find rows that repeat or contradict earlier ones. */
export class Ledger {
  /** Each grade as it was first spelled. */
  readonly grades = new Map<string, string>();
  amounts = 0;
  private readonly claims = new Map<string, Map<string, Claim>>();

  /** Keeps the entries that say something new. */
  enter(row: number, entries: Entry[]): { kept: Entry[]; clashes: Problem[] } {
    const clashes = new Map<number, Problem>();
    const kept = entries
      .map((entry) => ({ ...entry, grade: entry.grade && this.spelling(entry.grade) }))
      .filter((entry) => {
        const places = entry.area.places ?? [entry.area.region ?? entry.area.country ?? '*'];
        this.amounts += places.length;
        const claimed = places.filter((place) =>
          this.claim(row, entry, place, (against) => {
            if (!clashes.has(against)) clashes.set(against, clash(row, entry.column, against, place));
          }),
        );
        return claimed.length > 0;
      });
    return { kept, clashes: [...clashes.values()] };
  }

  private spelling(grade: string): string {
    const first = this.grades.get(folded(grade)) ?? grade;
    this.grades.set(folded(grade), first);
    return first;
  }

  /** False when earlier entries already cover all of this one's days at this place. */
  private claim(row: number, entry: Entry, place: string, onClash: (against: number) => void): boolean {
    const { expense, area, seasons, grade, amount, currency } = entry;
    const where = [
      area.country,
      area.abroad,
      area.except,
      placeKey(area.region ?? ''),
      area.places && placeKey(place),
      rankOf(place) === 'region',
    ];
    const key = [expense, ...where, grade, !seasons].join('|');
    const days = seasons ? daysOf(seasons) : 1n;
    const price = [amount, currency].join(' ');
    const byPrice = this.claims.get(key) ?? new Map<string, Claim>();
    let free = days;
    for (const [other, earlier] of byPrice) {
      // Within a row, 北上广深 comes before 省会城市 on purpose.
      if (other !== price && earlier.row !== row && earlier.days & days) onClash(earlier.row);
      free &= ~earlier.days;
    }
    if (!free) return false;
    const own = byPrice.get(price);
    this.claims.set(key, byPrice.set(price, { row: own?.row ?? row, days: (own?.days ?? 0n) | free }));
    return true;
  }
}
