import {
  dateOf,
  clockOf,
  type PlanChanges,
  type PlannedLeg,
  type PlannedStay,
  type Proposal,
  type Words,
} from '#travel';
import { en, zh } from '../review/wording.js';
import { differenceFrom } from './differences.js';

type Item = PlanChanges['added'][number];

function legText(leg: PlannedLeg): Words {
  const way = (wording: typeof zh): string =>
    `${clockOf(leg.depart)} ${wording.hub({ name: leg.from })} → ${wording.hub({ name: leg.to })}`;
  return {
    zh: `${leg.number} ${zh.class(leg.mode, leg.class)}，${zh.date(dateOf(leg.depart))} ${way(zh)}`,
    en: `${leg.number} ${en.class(leg.mode, leg.class)}, ${en.date(dateOf(leg.depart))} ${way(en)}`,
  };
}

function stayText(stay: PlannedStay): Words {
  return {
    zh: `${zh.hotel(stay)} ${zh.room(stay.room)}，${zh.date(stay.checkIn)}至${zh.date(stay.checkOut)}`,
    en: `${en.hotel(stay)}, ${stay.room}, ${en.date(stay.checkIn)} to ${en.date(stay.checkOut)}`,
  };
}

/** The same room on other nights is another item. */
function itemsOf({ legs, stays }: Proposal): Map<string, Item> {
  return new Map([
    ...legs.map((leg): [string, Item] => [
      leg.offerId,
      { kind: 'leg', offerId: leg.offerId, text: legText(leg) },
    ]),
    ...stays.map((stay): [string, Item] => [
      `${stay.offerId} ${stay.checkIn} ${stay.checkOut}`,
      { kind: 'stay', offerId: stay.offerId, text: stayText(stay) },
    ]),
  ]);
}

function whatChanged(items: Item[]): Words {
  const kinds = new Set(items.map(({ kind }) => kind));
  if (kinds.size === 2) return { zh: '交通和住宿都有调整', en: 'The tickets and the stay changed' };
  if (kinds.has('leg')) return { zh: '交通有调整', en: 'The tickets changed' };
  return kinds.has('stay')
    ? { zh: '住宿有调整', en: 'The stay changed' }
    : { zh: '推荐的行程没有变', en: 'The recommended trip is the same' };
}

export function comparePlans(before: Proposal, after: Proposal): PlanChanges {
  const [old, now] = [itemsOf(before), itemsOf(after)];
  const only = (items: Map<string, Item>, keep: (key: string) => boolean): Item[] =>
    [...items].flatMap(([key, item]) => (keep(key) ? item : []));
  const added = only(now, (key) => !old.has(key));
  const removed = only(old, (key) => !now.has(key));
  const what = whatChanged([...added, ...removed]);
  const difference = differenceFrom(before, after);
  return {
    added,
    removed,
    kept: only(now, (key) => old.has(key)),
    priceDifference: before.total.currency === after.total.currency ? after.total.minus(before.total) : null,
    minutesDifference: after.doorToDoorMinutes - before.doorToDoorMinutes,
    text: difference
      ? { zh: `${what.zh}，比上一版${difference.zh}。`, en: `${what.en}: ${difference.en} than before.` }
      : { zh: `${what.zh}。`, en: `${what.en}.` },
  };
}
