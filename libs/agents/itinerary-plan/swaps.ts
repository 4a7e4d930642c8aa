import { alternatives, combine, scoreCandidates, type Facts } from '#planner';
import {
  epochMinutes,
  sameSlot,
  withPin,
  type Alternative,
  type Hotel,
  type ReadyBrief,
  type Words,
} from '#travel';
import { areOffers, pinning } from './pins.js';
import type { Swap } from './results.js';

const MOST_DECLINED = 100;

/** How to tell that a row is what was asked for. */
interface Measure {
  words: Words;
  /** Positive when `row` is more so than `now`. */
  gain: (row: Alternative, now: Alternative) => number;
  /** The gains that someone who asks has in mind. */
  meant: [least: number, most: number];
}

function leaves({ offers: [first] }: Alternative): number {
  return first?.kind === 'transport' ? epochMinutes(first.depart) : NaN;
}

function hotelOf({ offers: [first] }: Alternative): Hotel | null {
  return first?.kind === 'room' ? first.hotel : null;
}

/** Stars where both have them, and otherwise the price of another hotel. */
function betterBy(row: Alternative, now: Alternative): number {
  const [theirs, ours] = [hotelOf(row), hotelOf(now)];
  if (theirs?.id === ours?.id) return 0;
  return theirs?.stars && ours?.stars ? theirs.stars - ours.stars : row.price.minor / now.price.minor - 1;
}

const MEASURES: Record<Exclude<Swap['want'], 'another' | 'same'>, Measure> = {
  earlier: {
    words: { zh: '更早', en: 'earlier' },
    gain: (row, now) => leaves(now) - leaves(row),
    meant: [30, 180],
  },
  later: {
    words: { zh: '更晚', en: 'later' },
    gain: (row, now) => leaves(row) - leaves(now),
    meant: [30, 180],
  },
  cheaper: {
    words: { zh: '更便宜', en: 'cheaper' },
    gain: (row, now) => 1 - row.price.minor / now.price.minor,
    meant: [0.1, 1],
  },
  nearer: {
    words: { zh: '更近', en: 'nearer' },
    gain: (row, now) => 1 - (row.km ?? NaN) / (now.km ?? NaN),
    meant: [0.3, 1],
  },
  better: { words: { zh: '更好', en: 'better' }, gain: betterBy, meant: [0.1, Infinity] },
};

/** The engine's favourite among the rows that differ as much as was meant, or else the one that comes closest. */
function rowBy(
  { gain, meant: [least, most] }: Measure,
  rows: Alternative[],
  now: Alternative,
): Alternative | undefined {
  const miss = (row: Alternative): number => Math.max(least - gain(row, now), gain(row, now) - most, 0);
  return rows.filter((row) => gain(row, now) > 0).sort((a, b) => miss(a) - miss(b))[0];
}

/** Another fare of the same ride, or another room of the same hotel, is not "another". */
function identityOf(row: Alternative): string {
  return (
    hotelOf(row)?.id ??
    row.offers.map((offer) => (offer.kind === 'transport' ? `${offer.number} ${offer.depart}` : '')).join()
  );
}

function noneIs({ zh, en }: Words, { slot }: Swap, reserved: boolean): Words {
  const what = slot.kind === 'leg' ? { zh: '班次', en: 'ride' } : { zh: '酒店', en: 'hotel' };
  return reserved
    ? {
        zh: `${zh}的${what.zh}都不在差旅标准之内，所以没有换。确实需要的话，可以在备选列表里选。`,
        en: `No ${en} ${what.en} is within the company’s standards, so this one stays. You can still choose one from the alternatives.`,
      }
    : {
        zh: `符合条件的${what.zh}里没有${zh}的，所以没有换。`,
        en: `No ${en} ${what.en} fits the trip, so this one stays.`,
      };
}

/** Makes the swap by a pin, or by turning down what was `shown`; or says why it cannot be made. */
export function swapped(
  facts: Facts,
  swap: Swap,
  shown: string[],
): { brief: ReadyBrief; notice: Words | null } {
  const { brief } = facts;
  const { slot, want, rides } = swap;
  const pins = brief.pins.filter((pin) => !sameSlot(pin.slot, slot));
  const free = pinning(facts, pins);
  const best = combine(scoreCandidates(free), [])?.best;
  if (!best) return { brief, notice: null };

  const rows = alternatives(free, best, slot);
  const fitting = rows.filter(({ fits }) => fits);
  const sound = fitting.filter(({ caveat }) => !caveat);
  const taking = ({ offers }: Alternative): { brief: ReadyBrief; notice: null } => ({
    brief: { ...brief, pins: withPin(pins, { slot, offerIds: offers.map(({ id }) => id) }) },
    notice: null,
  });

  if (want === 'same') {
    const isSame = ({ offers }: Alternative): boolean =>
      offers.length === rides.length &&
      offers.every(
        (offer, index) =>
          offer.kind === 'transport' &&
          offer.number === rides[index]?.number &&
          offer.class === rides[index].class,
      );
    const same = fitting.find(isSame);
    const name = rides.map(({ number }) => number).join(' + ');
    const notice = {
      zh: `上次的 ${name} 这次坐不了，已另选。`,
      en: `${name} cannot be taken this time, so another was chosen.`,
    };
    return same ? taking(same) : { brief, notice };
  }

  const now = rows.find(({ offers }) => areOffers(offers, shown)) ?? rows.find(({ current }) => current);
  if (!now) return { brief, notice: noneIs({ zh: '别', en: 'other' }, swap, false) };
  if (want === 'another') {
    const differs = (row: Alternative): boolean => identityOf(row) !== identityOf(now);
    if (!sound.some(differs))
      return { brief, notice: noneIs({ zh: '别', en: 'other' }, swap, fitting.some(differs)) };
    const refused = rows.filter((row) => !differs(row)).flatMap(({ offers }) => offers[0]?.id ?? []);
    return {
      brief: {
        ...brief,
        pins,
        declined: [...new Set([...brief.declined, ...refused])].slice(-MOST_DECLINED),
      },
      notice: null,
    };
  }
  const measure = MEASURES[want];
  const row = rowBy(measure, sound, now);
  return row
    ? taking(row)
    : { brief, notice: noneIs(measure.words, swap, rowBy(measure, fitting, now) !== undefined) };
}
