/** Rewrites the derived files of libs/gazetteer/data. Run from the project's root: see docs/reference/understanding.md. */
import { readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import type { AreaRecord, CityRecord, PlaceRecord } from '../../libs/gazetteer/records.js';
import { keyOf } from '../../libs/gazetteer/spelling.js';
import { airports } from './airports.js';
import { countries, regions } from './areas.js';
import { unlocated } from './centres.js';
import { china, type Draft } from './china.js';
import { world } from './world.js';

const pathOf = (name: string): string => `libs/gazetteer/data/${name}.json`;
const slug = (name: string): string => name.split(/[ -]/).map(keyOf).join('-');
const identity = ({ area, zh }: { area: string; zh: string }): string => `${area} ${zh}`;

/** People store city ids, so a city keeps the one it has, and none may vanish. */
function withIds(drafts: Draft[]): CityRecord[] {
  const stored = z.array(z.object({ id: z.string(), area: z.string(), zh: z.string() }));
  const released = stored.parse(JSON.parse(readFileSync(pathOf('cities'), 'utf8')));
  const idOf = new Map(released.map((city) => [identity(city), city.id]));
  const taken = new Set(idOf.values());

  const cities = drafts.map((draft) => {
    const plain = `${draft.area.slice(0, 2).toLowerCase()}-${slug(draft.en)}`;
    const region = regions.find(({ id }) => `${draft.area}-`.startsWith(`${id}-`));
    const id =
      idOf.get(identity(draft)) ??
      [plain, `${plain}-${slug(region?.en ?? '')}`].find((free) => !taken.has(free));
    if (!id) throw new Error(`No free id for ${identity(draft)}`);
    taken.add(id);
    return { id, ...draft };
  });

  const lost = released.filter(({ id }) => !cities.some((city) => city.id === id));
  if (lost.length > 0) throw new Error(`These ids would be lost: ${lost.map(({ id }) => id).join(', ')}`);
  return cities.map((city) => ({
    ...city,
    seat: cities.find(({ zh, area }) => zh === city.seat && area.startsWith(city.area))?.id,
  }));
}

/** Degrees to about 100 m, and no empty lists. */
function compact(_key: string, value: unknown): unknown {
  if (typeof value === 'number') return Number(value.toFixed(3));
  return Array.isArray(value) && value.length === 0 ? undefined : value;
}

function write(name: string, records: (AreaRecord | CityRecord | PlaceRecord)[]): void {
  const lines = records.map((record) => {
    const own = [record.zh, record.en].map(keyOf);
    const aka = [...new Set(record.aka)].filter((other) => !own.includes(keyOf(other)));
    return JSON.stringify({ ...record, aka }, compact);
  });
  writeFileSync(pathOf(name), `[\n${lines.join(',\n')}\n]\n`);
  console.log(`${name}: ${String(records.length)}`);
}

const mainland = china();
const drafts = [...mainland.cities, ...world()].sort((a, b) => a.tier - b.tier);
if (unlocated.length > 0) throw new Error(`Give coordinates in the lists for: ${unlocated.join('; ')}`);
const cities = withIds(drafts);

write('areas', [
  ...countries(cities.map(({ area }) => area.slice(0, 2))),
  ...regions,
  ...mainland.prefectures,
]);
write('cities', cities);
write('airports', await airports(cities));
