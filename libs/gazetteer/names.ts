/** The spellings that follow from a record's own names, so that the data need not list them. */
import type { City } from '#travel';
import type { CityRecord, PlaceRecord } from './records.js';
import { isChinese } from './spelling.js';

export const DIRECTIONS = [
  { zh: '东', en: 'East', pinyin: 'dong' },
  { zh: '南', en: 'South', pinyin: 'nan' },
  { zh: '西', en: 'West', pinyin: 'xi' },
  { zh: '北', en: 'North', pinyin: 'bei' },
];

export function cityNames({ zh, en, aka = [] }: CityRecord): string[] {
  return [zh, en, ...aka, ...(/[市州盟]$/.test(zh) && zh.length > 2 ? [] : [`${zh}市`])];
}

export function landmarkNames({ zh, en, aka = [] }: PlaceRecord): string[] {
  return [zh, en, ...aka];
}

export function districtNames(record: PlaceRecord, city: City): string[] {
  return [...landmarkNames(record), `${record.zh}区`, city.name.zh + record.zh, `${record.en} District`];
}

/** 上海虹桥 is also 虹桥; but 上海南 is not 南, nor is Shanghai South `South`. */
function withAndWithoutCity(stem: string, city: City): string[] {
  const prefix = isChinese(stem) ? city.name.zh : `${city.name.en} `;
  const rest = stem.startsWith(prefix) ? stem.slice(prefix.length) : '';
  const saysLittle =
    rest.length < 2 || /^(East|South|West|North|Central|City|Union|中央|城市|联合)$/.test(rest);
  return saysLittle ? [stem] : [stem, rest];
}

function hubNames(stems: string[], city: City, suffixes: { zh: string[]; en: string[] }): string[] {
  return stems
    .flatMap((stem) => withAndWithoutCity(stem, city))
    .flatMap((stem) => {
      const full = isChinese(stem)
        ? suffixes.zh.map((end) => stem + end)
        : suffixes.en.map((end) => `${stem} ${end}`);
      return stem === city.name.zh || stem === city.name.en ? full : [stem, ...full];
    });
}

export function stationNames(record: PlaceRecord, city: City): string[] {
  const stems = landmarkNames(record).map((name) => name.replace(/站$|( Railway)? Station$/, ''));
  const direction = DIRECTIONS.find(({ zh }) => record.zh === `${city.name.zh}${zh}站`);
  if (direction) stems.push(city.name.en + direction.pinyin);
  return hubNames(stems, city, { zh: ['站', '火车站'], en: ['Station', 'Railway Station', 'Train Station'] });
}

export function airportNames(record: PlaceRecord, city: City): string[] {
  const stems = landmarkNames(record).map((name) =>
    name.replace(/(国际)?机场$|( International)? Airport$/, ''),
  );
  return hubNames(stems, city, { zh: ['机场', '国际机场'], en: ['Airport', 'International Airport'] });
}
