import { z } from 'zod';
import type { City, Coordinates, DayForecast, Excerpt, NearbyPlace, VisaRule } from '#travel';
import type { Answer } from './service.js';

export interface NearbyQuery {
  kind: 'meals' | 'sights';
  at: Coordinates;
  withinKm: number;
}

export const allowedToolSchema = z.object({
  name: z.string(),
  description: z.string(),
  /** Each with its type, such as `query: string, required`. */
  arguments: z.array(z.string()),
});
export type AllowedTool = z.infer<typeof allowedToolSchema>;

type Asking<Question extends unknown[], Value> = (
  ...question: [...Question, signal: AbortSignal]
) => Promise<Answer<Value>>;

/** What a service can tell of a place. Coordinates are WGS 84, whatever the service's own datum. */
export interface DestinationAbilities {
  /** False for a city that it has nothing on. It is then not asked. */
  knows?: (city: City) => boolean;
  /** From today, as far as the service sees. */
  weather?: Asking<[city: City], DayForecast[]>;
  /** `empty` unless it found something narrower than a district. */
  geocode?: Asking<[city: City, address: string], Coordinates>;
  /** Minutes by car from each origin. `origin` is its index. */
  drives?: Asking<[origins: Coordinates[], to: Coordinates], { origin: number; minutes: number }[]>;
  nearby?: Asking<[query: NearbyQuery], NearbyPlace[]>;
  /** Countries are ISO 3166-1 alpha-2. */
  visa?: Asking<[passport: string, destination: string], VisaRule>;
  news?: Asking<[query: string], Excerpt[]>;
  /** The tools that an admin has allowed, and that the server does not declare to change anything. */
  tools?: Asking<[], AllowedTool[]>;
  useTool?: Asking<[name: string, input: Record<string, unknown>], Excerpt[]>;
}
