import { z } from 'zod';
import type { AreaRecord } from '../../libs/gazetteer/records.js';
import { names, optionalText, readList } from './sources.js';

const listed = readList('areas', { id: z.string(), en: optionalText, zh: optionalText, aka: names });

export function countries(codes: string[]): AreaRecord[] {
  const nameIn = (locale: string, code: string): string =>
    new Intl.DisplayNames(locale, { type: 'region' }).of(code) ?? code;
  return [...new Set(codes)].sort().map((id) => {
    const row = listed.find((area) => area.id === id);
    const en = row?.en ?? nameIn('en', id).replace('&', 'and');
    return { id, zh: row?.zh ?? nameIn('zh', id), en, aka: row?.aka ?? [] };
  });
}

export const regions: AreaRecord[] = listed.flatMap(({ id, zh, en, aka }) => {
  const [country, code] = id.split('-');
  if (!code || !zh || !en) return [];
  if (country === 'CN') {
    const short = /^(.+)[省市]$/.exec(zh)?.[1] ?? aka[0] ?? zh;
    return { id, zh: short, en, aka: [zh, ...aka, ...(zh.endsWith('省') ? [`${en} Province`] : [])] };
  }
  return { id, zh, en, aka: country === 'GB' ? aka : [code, zh.replace(/[州省]$/, ''), ...aka] };
});
