import {
  AIRLINE_NAMES,
  brandNames,
  DAY_PART_HOURS,
  DAY_PARTS,
  fallsIn,
  isAirlineCode,
  isOfBrand,
  membershipOf,
  type DayPart,
  type Preference,
  type RoomOffer,
  type TransportOffer,
  type Words,
} from '#travel';
import type { Facts } from '../facts.js';
import { isHub } from './places.js';

export const NEUTRAL = 50;
/** What was said for this trip counts for more than a standing preference. */
const LEANING_FACTOR = 1.5;
const WISH_FACTOR = 0.8;

const MODES = new Map([
  ['train', { zh: '火车', en: 'trains' }],
  ['flight', { zh: '飞机', en: 'flights' }],
]);

const same = (a: string | null, b: string): boolean => a?.toLowerCase() === b.toLowerCase();
const programmeOf = (value: string): string => membershipOf(value).programme;
const dayPartOf = (value: string): DayPart | undefined => DAY_PARTS.find((part) => part === value);

function leavesIn(value: string, [first]: TransportOffer[]): boolean {
  const part = dayPartOf(value);
  return part !== undefined && first !== undefined && fallsIn(part, first.depart);
}

function companyName(value: string): Words {
  return AIRLINE_NAMES.get(value) ?? brandNames(value);
}

interface Topic {
  /** How far a match moves the score. */
  step: number;
  rides?: (value: string, rides: TransportOffer[]) => boolean;
  room?: (value: string, room: RoomOffer) => boolean;
  name?: (value: string) => Words | undefined;
}

const TOPICS: Record<Preference['topic'], Topic> = {
  mode: {
    step: 30,
    rides: (value, rides) => rides.some(({ mode }) => mode === value),
    name: (value) => MODES.get(value),
  },
  time: {
    step: 20,
    rides: leavesIn,
    name(value) {
      const part = dayPartOf(value);
      return part && DAY_PART_HOURS[part].name;
    },
  },
  carrier: {
    step: 20,
    rides: (value, rides) => rides.some(({ carrier }) => same(carrier, value)),
    name: companyName,
  },
  station: {
    step: 20,
    rides: (value, rides) => rides.some(({ from, to }) => isHub(value, from) || isHub(value, to)),
  },
  hotel_brand: { step: 30, room: (value, { hotel }) => isOfBrand(value, hotel), name: companyName },
  breakfast: {
    step: 15,
    room: (_value, { breakfast }) => breakfast === true,
    name: () => ({ zh: '含早餐', en: 'breakfast included' }),
  },
  loyalty: {
    step: 10,
    rides: (value, rides) => rides.some(({ carrier }) => same(carrier, programmeOf(value))),
    room: (value, { hotel }) => !isAirlineCode(programmeOf(value)) && isOfBrand(programmeOf(value), hotel),
    name(value) {
      const { zh, en } = companyName(programmeOf(value));
      return { zh: `${zh}会员权益`, en: `${en} membership` };
    },
  },
  seat: { step: 0 },
};

/** One preference with the weight of everyone who holds it. */
export interface Taste {
  topic: Topic;
  value: string;
  shift: number;
  text: Words;
}

function describe({ topic, value, stance }: Preference): Words {
  const { zh, en } = TOPICS[topic].name?.(value) ?? { zh: value, en: value };
  return stance === 'prefer'
    ? { zh: `符合偏好：${zh}`, en: `Matches the preference for ${en}` }
    : { zh: `未能避开：${zh}`, en: `Goes against the wish to avoid ${en}` };
}

/** Each traveller has an equal say. A leaning speaks for all, and replaces what it contradicts. */
export function tastesOf({ brief, travellers }: Facts): Taste[] {
  const tastes = new Map<string, Taste>();
  const add = (preference: Preference, share: number): void => {
    const { topic, value, stance } = preference;
    const key = `${topic} ${value} ${stance}`;
    const shift = (tastes.get(key)?.shift ?? 0) + TOPICS[topic].step * (stance === 'prefer' ? share : -share);
    tastes.set(key, { topic: TOPICS[topic], value, shift, text: describe(preference) });
  };
  const replaced = ({ topic, value, stance }: Preference): boolean =>
    brief.leanings.some(
      (leaning) =>
        leaning.topic === topic &&
        (leaning.value === value || (leaning.stance === 'prefer' && stance === 'prefer')),
    );
  const party = Math.max(brief.travellers, travellers.length);
  for (let seat = 0; seat < party; seat += 1) {
    const { preferences } = travellers[seat] ?? travellers[0];
    for (const preference of preferences) if (!replaced(preference)) add(preference, 1 / party);
  }
  for (const leaning of brief.leanings) add(leaning, LEANING_FACTOR);
  return [...tastes.values()];
}

export interface Liking {
  /** 0 to 100. */
  score: number;
  moved: Words[];
}

export function likingOf(
  item: TransportOffer[] | RoomOffer,
  tastes: Taste[],
  wishScores: Facts['wishScores'],
): Liking {
  const matched = tastes.filter(({ topic, value }) =>
    Array.isArray(item) ? topic.rides?.(value, item) : topic.room?.(value, item),
  );
  const moved = matched.map(({ text }) => text);
  let score = matched.reduce((sum, { shift }) => sum + shift, NEUTRAL);

  const wished = [item]
    .flat()
    .flatMap(({ id }) => (Object.hasOwn(wishScores, id) ? (wishScores[id] ?? []) : []));
  const wish = wished.length > 0 ? Math.min(...wished) - NEUTRAL : 0;
  score += WISH_FACTOR * wish;
  if (wish > 0) moved.push({ zh: '符合你另外提出的要求', en: 'Suits your other wishes' });
  if (wish < 0) moved.push({ zh: '不太符合你另外提出的要求', en: 'Falls short of your other wishes' });

  return { score: Math.round(Math.min(100, Math.max(0, score))), moved };
}

/** Preferences that no offer can meet or miss. */
export function unrankedOf({ brief, travellers }: Facts): Words[] {
  const all = [...brief.leanings, ...travellers.flatMap(({ preferences }) => preferences)];
  return all.some(({ topic }) => topic === 'seat')
    ? [
        {
          zh: '座位偏好不影响方案排序：报价不分靠窗或过道',
          en: 'Seat preferences do not affect the ranking: offers do not name a seat',
        },
      ]
    : [];
}
