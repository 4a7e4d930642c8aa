import type { City, Instant } from '#travel';
import type { SavedPlace } from './recognisers/places.js';

export interface Setting {
  /** In the traveller's zone. */
  now: Instant;
  baseCity: City | null;
  places?: readonly SavedPlace[];
}
