import type { City, Words } from '#travel';
import { cityById, findCities, isAmbiguous } from './cities.js';

const LONGEST_QUOTE = 80;

/** The one city that an admin's field or cell names, by id, name or airport code, or why there is none. */
export function readCity(text: string): { value: City; cause?: undefined } | { cause: Words } {
  const byId = cityById(text);
  if (byId) return { value: byId };
  const [cities, name] = [findCities(text), text.slice(0, LONGEST_QUOTE)];
  if (!cities[0])
    return { cause: { zh: `不认识城市“${name}”。`, en: `TripDesk does not know the city "${name}".` } };
  if (!isAmbiguous(text)) return { value: cities[0] };
  const ids = cities.map(({ id }) => id).join(', ');
  return {
    cause: {
      zh: `“${name}”可能指多个地方，请加上省或州，或改用：${ids}。`,
      en: `"${name}" could mean several places. Add its province or state, or use one of: ${ids}.`,
    },
  };
}
