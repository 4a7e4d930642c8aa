import { combine, scoreCandidates, type Facts } from '#planner';
import { policySchema } from '#policy';
import type { Drop, Effect } from '#travel';
import { facts } from './travel.js';

export function picksFor(overrides: Partial<Facts>, drops: Drop[] = []) {
  return combine(scoreCandidates(facts(overrides)), drops);
}

/** Each label's trip in short, such as `G1 G2 h1`; null when no trip fits. */
export function tripsFor(overrides: Partial<Facts>, drops: Drop[] = []) {
  const picks = picksFor(overrides, drops);
  const short = (label: keyof NonNullable<typeof picks>) =>
    [...picks![label].legs.flat(), ...picks![label].stays.map(({ offerId }) => offerId)]
      .map((id) => id.split(':')[0])
      .join(' ');
  return (
    picks && {
      best: short('best'),
      cheapest: short('cheapest'),
      fastest: short('fastest'),
      preferred: short('preferred'),
    }
  );
}

export function everyLabel(trip: string) {
  return { best: trip, cheapest: trip, fastest: trip, preferred: trip };
}

export function leftOutFor(overrides: Partial<Facts>) {
  return Object.fromEntries(
    scoreCandidates(facts(overrides)).leftOut.map(({ cause, count }) => [cause, count]),
  );
}

/** Staff may spend ¥500 a night and ride second class; directors ¥900, and first class. */
export function gradedPolicy(effect: Effect = 'approval', more: object[] = []) {
  return policySchema.parse({
    currency: 'CNY',
    grades: [
      { id: 'staff', name: 'Staff' },
      { id: 'director', name: 'Director' },
    ],
    exchangeRates: { base: 'CNY', asOf: '2027-03-01', perUnit: { USD: 7 } },
    rules: [
      {
        id: 'cap',
        title: 'Cap',
        kind: 'nightly_cap',
        effect,
        rates: [{ amount: { staff: 500, director: 900 } }],
      },
      {
        id: 'class',
        title: 'Class',
        kind: 'travel_class',
        effect,
        limits: [
          { grades: ['staff'], seat: 'second' },
          { grades: ['director'], seat: 'first' },
        ],
      },
      ...more,
    ],
  });
}

export function drop({ id }: { id: string }, verdict: Drop['verdict']): Drop {
  return { offerId: id, name: id, dimension: 'route', verdict, text: { zh: '太远', en: 'Too far' } };
}
