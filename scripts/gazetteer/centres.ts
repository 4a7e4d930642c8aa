import { type Coordinates, distanceKm } from '../../libs/travel/index.js';
import { keyOf } from '../../libs/gazetteer/spelling.js';
import { largeTowns, type Town } from './sources.js';

const SAME_TOWN_KM = 15;

/** Places that could not be located, gathered so that one run reports them all. */
export const unlocated: string[] = [];

export function nearest<T extends Coordinates>(candidates: T[], to: Coordinates): T | undefined {
  return candidates.toSorted((a, b) => distanceKm(a, to) - distanceKm(b, to))[0];
}

/** Of namesakes, the one that is a large town. It never guesses between distant villages. */
export function centreAmong(namesakes: Town[], label: string): Coordinates {
  const [first] = namesakes;
  const large = largeTowns
    .filter((town) => town.iso2 === first?.country && keyOf(town.city) === keyOf(first.name))
    .sort((a, b) => b.pop - a.pop)
    .find((town) => namesakes.some((namesake) => distanceKm(namesake, town) < 3 * SAME_TOWN_KM));
  const agree = first && namesakes.every((town) => distanceKm(town, first) < SAME_TOWN_KM);
  const centre = large ? nearest(namesakes, large) : agree ? first : undefined;
  if (!centre) unlocated.push(label);
  return { lat: centre?.lat ?? 0, lon: centre?.lon ?? 0 };
}
