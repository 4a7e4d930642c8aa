import { z } from 'zod';
import type { Coordinates } from '../../libs/travel/index.js';
import type { AreaRecord, CityRecord } from '../../libs/gazetteer/records.js';
import { keyOf } from '../../libs/gazetteer/spelling.js';
import { regions } from './areas.js';
import { centreAmong } from './centres.js';
import * as source from './sources.js';

const { pinyin } = source.loadPackage('pinyin-pro') as {
  pinyin: (text: string, options: { toneType: 'none'; type: 'array' }) => string[];
};

/** Timetables run on Beijing time everywhere, Xinjiang included. */
const ZONE = 'Asia/Shanghai';
const MUNICIPALITIES = [
  { code: '110000', name: '北京市' },
  { code: '120000', name: '天津市' },
  { code: '310000', name: '上海市' },
  { code: '500000', name: '重庆市' },
];

const corrections = source.readList('chinese-cities', {
  official: z.string(),
  en: source.optionalText,
  tier: source.optionalTier,
  aka: source.names,
  at: source.optionalPoint,
});
/** Autonomous prefectures, leagues and 地区: the prefecture-level divisions that are not cities. */
const rural = source.readList('prefectures', {
  official: z.string(),
  zh: z.string(),
  en: z.string(),
  seat: source.optionalText,
  at: source.optionalPoint,
  aka: source.names,
});
const chineseTowns = source.towns.filter((town) => town.country === 'CN');

/** A city before it has an id; `seat` is still a Chinese name. */
export type Draft = Omit<CityRecord, 'id'>;
type Division = (typeof source.prefectures)[number];

const provinceId = (code: string): string => `CN-${code.slice(0, 2)}`;
const prefectureId = (code: string): string => `${provinceId(code)}-${code.slice(2, 4)}`;
const shortName = (official: string): string => (official.length > 2 ? official.slice(0, -1) : official);

function romanise(zh: string): string {
  const spelt = pinyin(zh, { toneType: 'none', type: 'array' })
    .map((syllable, at) => (at > 0 && /^[aeo]/.test(syllable) ? `'${syllable}` : syllable))
    .join('')
    .replaceAll('ü', 'u');
  return spelt.charAt(0).toUpperCase() + spelt.slice(1);
}

function centreOf({ code, name }: Division, spellings: string[]): Coordinates {
  const province = regions.find((region) => region.id === provinceId(code))?.en;
  const keys = spellings.flatMap((spelling) => [keyOf(spelling), `${keyOf(spelling)}shi`]);
  const inProvince = chineseTowns.filter(
    (town) => source.townRegions.get(`CN.${town.admin1}`) === province && keys.includes(keyOf(town.name)),
  );
  const inPrefecture = inProvince.filter((town) => town.admin2 === code.slice(0, 4));
  return centreAmong(
    inPrefecture.length > 0 ? inPrefecture : inProvince,
    `${name} (${spellings.join(', ')})`,
  );
}

function city(division: Division, area: string, usualTier: number): Draft {
  const known = corrections.find((row) => row.official === division.name);
  const zh = shortName(division.name);
  const en = known?.en ?? romanise(zh);
  const aka = [...(known?.aka ?? []), romanise(zh), ...(zh.endsWith('州') ? [division.name] : [])];
  const at = known?.at ?? centreOf(division, [en, ...aka]);
  return { zh, en, area, zone: ZONE, ...at, tier: known?.tier ?? usualTier, aka };
}

function ruralNames({ official, zh, en, aka }: (typeof rural)[number]): string[] {
  const short = official.endsWith('自治州') && !zh.endsWith('州') ? [`${zh}州`, `${zh}自治州`] : [];
  return [official, ...short, ...aka, ...(en.endsWith('Prefecture') ? [] : [`${en} Prefecture`])];
}

export function china(): { cities: Draft[]; prefectures: AreaRecord[] } {
  const cities = MUNICIPALITIES.map((division) => city(division, provinceId(division.code), 1));
  const prefectures: AreaRecord[] = [];
  const countyCities = source.counties.filter(({ name }) => name.endsWith('市'));

  for (const division of source.prefectures) {
    const id = prefectureId(division.code);
    const area = provinceId(division.code);
    const members = countyCities.filter(({ code }) => prefectureId(code) === id);
    const row = rural.find(({ official }) => official === division.name);

    if (row) {
      const drafts = members.map((member) => city(member, id, member.name === row.seat ? 3 : 4));
      const seat = drafts.find(({ zh }) => zh === shortName(row.seat ?? ''));
      const at = row.at ?? seat;
      if (!at) throw new Error(`${row.official} needs a seat or coordinates`);
      const { zh, en } = row;
      const aka = ruralNames(row);
      // 大理 is both the prefecture and its seat, and one city stands for both.
      if (seat?.zh !== zh)
        drafts.push({ zh, en, area, zone: ZONE, lat: at.lat, lon: at.lon, tier: 3, aka, seat: seat?.zh });
      cities.push(...drafts);
      prefectures.push({ id, zh, en, aka });
    } else if (division.name.endsWith('市')) {
      const capital = city(division, area, 3);
      cities.push(capital, ...members.map((member) => city(member, id, 4)));
      if (members.length > 0) prefectures.push({ id, zh: capital.zh, en: capital.en, aka: [division.name] });
    } else {
      // Governed by the province directly.
      cities.push(...members.map((member) => city(member, area, 4)));
    }
  }
  return { cities, prefectures };
}
