import { z } from 'zod';
import { keyOf } from '../../libs/gazetteer/spelling.js';
import { regions } from './areas.js';
import { centreAmong, nearest } from './centres.js';
import type { Draft } from './china.js';
import * as source from './sources.js';

const listed = source.readList('world-cities', {
  area: z.string(),
  en: z.string(),
  zh: z.string(),
  tier: source.optionalTier,
  aka: source.names,
  at: source.optionalPoint,
  zone: source.optionalText,
});

function namesakes(area: string, spellings: string[]): source.Town[] {
  const region = regions.find(({ id }) => id === area);
  const inArea = source.towns.filter(
    ({ country, admin1 }) =>
      area.startsWith(country) &&
      (!region || keyOf(source.townRegions.get(`${country}.${admin1}`) ?? '') === keyOf(region.en)),
  );
  const byKey = inArea.map((town) => ({ town, key: keyOf(town.name) }));
  const matches = spellings.map(keyOf).map((wanted) => byKey.filter(({ key }) => key === wanted));
  return matches.find((found) => found.length > 0)?.map(({ town }) => town) ?? [];
}

export function world(): Draft[] {
  return listed.map(({ area, en, zh, tier = 3, aka, ...given }) => {
    const at = given.at ?? centreAmong(namesakes(area, [en, ...aka]), `${en}, ${area}`);
    const zoned = source.largeTowns.filter((town) => area.startsWith(town.iso2) && town.timezone);
    const zone = given.zone ?? nearest(zoned, at)?.timezone;
    if (!zone) throw new Error(`Give a zone in the list for ${en}, ${area}`);
    return { zh, en, area, zone, ...at, tier, aka };
  });
}
