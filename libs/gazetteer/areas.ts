import type { Words } from '#travel';
import areaRecords from './data/areas.json' with { type: 'json' };
import { lazy } from './lazy.js';
import type { AreaRecord } from './records.js';
import { indexByName, keyOf } from './spelling.js';

export interface Area {
  id: string;
  /** A region is a province or state. */
  kind: 'country' | 'region' | 'prefecture';
  name: Words;
  /** ISO 3166-1 alpha-2. */
  country: string;
  /** Every spelling, in both languages. */
  names: string[];
}

function toArea({ id, zh, en, aka = [] }: AreaRecord): Area {
  const [, region, prefecture] = id.split('-');
  const kind = prefecture ? 'prefecture' : region ? 'region' : 'country';
  return { id, kind, name: { zh, en }, country: id.slice(0, 2), names: [zh, en, ...aka] };
}

export const areasById = lazy(() => new Map(areaRecords.map((record) => [record.id, toArea(record)])));
const areasByName = lazy(() => indexByName(areasById().values(), (area) => area.names));

/** Every country, province, state or prefecture of this name, widest first: `Georgia` and `WA` are two each. */
export function findAreas(name: string): Area[] {
  return [...(areasByName().get(keyOf(name)) ?? [])];
}

/** The area with this id, then each one around it. */
export function areaChain(id: string): Area[] {
  const parts = id.split('-');
  return parts.flatMap(
    (_, dropped) => areasById().get(parts.slice(0, parts.length - dropped).join('-')) ?? [],
  );
}
