import { IANAZone } from 'luxon';
import { z } from 'zod';
import { wordsSchema } from './words.js';

const EARTH_RADIUS_KM = 6371;

export const coordinatesSchema = z.object({
  lat: z.number().min(-90).max(90),
  lon: z.number().min(-180).max(180),
});
export type Coordinates = z.infer<typeof coordinatesSchema>;

export const citySchema = z.object({
  /** Stable across releases, such as `cn-shanghai`. Compare cities by this. */
  id: z.string().min(1).max(80),
  name: wordsSchema,
  /** ISO 3166-1 alpha-2. */
  country: z.string().length(2),
  /** The province or state, where the gazetteer knows it. */
  region: wordsSchema.nullable(),
  zone: z.string().refine((zone) => IANAZone.create(zone).isValid, 'must be an IANA time zone'),
  /** The centre of town. */
  at: coordinatesSchema,
});
export type City = z.infer<typeof citySchema>;

/** A venue, office or landmark. `at` is null when nobody could locate it. */
export const spotSchema = z.object({ name: z.string().min(1).max(200), at: coordinatesSchema.nullable() });
export type Spot = z.infer<typeof spotSchema>;

/** A station or airport, named as its supplier spells it. */
export const hubSchema = spotSchema.extend({ cityId: z.string() });
export type Hub = z.infer<typeof hubSchema>;

export function distanceKm(from: Coordinates, to: Coordinates): number {
  const radians = Math.PI / 180;
  const haversine =
    Math.sin(((to.lat - from.lat) * radians) / 2) ** 2 +
    Math.cos(from.lat * radians) *
      Math.cos(to.lat * radians) *
      Math.sin(((to.lon - from.lon) * radians) / 2) ** 2;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(haversine));
}
