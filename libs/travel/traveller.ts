import { z } from 'zod';
import { citySchema, type City } from './places.js';
import { localDateSchema, type Instant } from './time.js';

export const DAY_PARTS = ['early_morning', 'morning', 'afternoon', 'evening', 'red_eye'] as const;
export type DayPart = (typeof DAY_PARTS)[number];

/**
 * `value` by topic: a mode; a day part; an airline's IATA code; a station or airport's name; a hotel
 * brand; `included` for breakfast; `window` or `aisle`; `programme:number` for loyalty.
 */
export const preferenceSchema = z.object({
  topic: z.enum(['mode', 'time', 'carrier', 'station', 'hotel_brand', 'breakfast', 'seat', 'loyalty']),
  value: z.string().min(1).max(100),
  stance: z.enum(['prefer', 'avoid']),
});
export type Preference = z.infer<typeof preferenceSchema>;

export interface Traveller {
  id: string;
  name: string;
  /** Null takes the policy's default grade. */
  grade: string | null;
  baseCity: City | null;
  preferences: Preference[];
}

/** What an approved travel request allows. */
export const authorisationSchema = z.object({
  requestId: z.string(),
  origin: citySchema,
  destinations: z.array(citySchema),
  startDate: localDateSchema,
  endDate: localDateSchema,
  travellers: z.int(),
  purpose: z.string(),
});
export type Authorisation = z.infer<typeof authorisationSchema>;

/** Another trip of the same traveller: away from `start`, until `end`. */
export interface Commitment {
  /** The travel request's id, where the trip has one. */
  id: string;
  /** Tickets or rooms are held. Without them the trip is only requested, and can still move. */
  booked?: boolean;
  start: { city: City; at: Instant };
  end: { city: City; at: Instant };
}
