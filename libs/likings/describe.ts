import type { KeptPreference } from '#contracts';
import { findMentions } from '#gazetteer';
import {
  AIRLINE_NAMES,
  brandNames,
  DAY_PART_HOURS,
  membershipOf,
  type Preference,
  type Words,
} from '#travel';
import { masked } from './masking.js';

const CODES = new Map<string, Words>([
  ['train', { zh: '火车', en: 'trains' }],
  ['flight', { zh: '飞机', en: 'flights' }],
  ['window', { zh: '靠窗座位', en: 'window seats' }],
  ['aisle', { zh: '靠过道座位', en: 'aisle seats' }],
  ['included', { zh: '含早餐的房间', en: 'rooms with breakfast' }],
  ...Object.entries(DAY_PART_HOURS).map(([part, { name }]) => [part, name] as const),
]);

const RAILWAY = /铁路|12306|高铁|\brail|amtrak/i;

/** The names of the listed station or airport that the whole text names. */
export function hubNamed(text: string): Words | null {
  const whole = findMentions(text).find(({ start, end }) => end - start === text.length);
  return whole?.places.find(({ kind }) => kind === 'station' || kind === 'airport')?.name ?? null;
}

export function subjectOf({ topic, value }: Pick<Preference, 'topic' | 'value'>): Words {
  const asTyped = { zh: value, en: value };
  if (topic === 'station') return hubNamed(value) ?? asTyped;
  if (topic === 'hotel_brand') return brandNames(value);
  return (topic === 'carrier' ? AIRLINE_NAMES : CODES).get(value) ?? asTyped;
}

/** A phrase that stands alone or in a list. A loyalty number is masked. */
export function describePreference(preference: Preference): Words {
  if (preference.topic === 'loyalty') {
    const { programme, number } = membershipOf(masked(preference).value);
    const { zh, en } = AIRLINE_NAMES.get(programme) ?? brandNames(programme);
    return { zh: `${zh}会员号 ${number}`, en: `${en} number ${number}` };
  }
  const { zh, en } = subjectOf(preference);
  return preference.stance === 'prefer'
    ? { zh: `优先${zh}`, en: `Prefer ${en}` }
    : { zh: `避开${zh}`, en: `Avoid ${en}` };
}

export function effectsOf({ topic, value }: Preference): KeptPreference['effects'] {
  if (topic === 'seat') return ['order'];
  if (topic !== 'loyalty') return ['ranking'];
  // A train's offer names no carrier to match a programme with.
  return RAILWAY.test(membershipOf(value).programme) ? [] : ['ranking', 'order'];
}
