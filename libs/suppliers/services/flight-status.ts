import { z } from 'zod';
import { instantSchema, type LocalDate } from '#travel';

interface FlightEnd {
  /** The IATA codes of the airports that it may be. They tell apart the legs of one flight number. */
  airports: string[];
  zone: string;
}

/** One flight on one day. */
export interface FlightQuery {
  number: string;
  /** The day of departure on the ticket. */
  date: LocalDate;
  from: FlightEnd;
  to: FlightEnd;
}

export const flightStatusSchema = z.object({
  /** `cancelled` and `diverted` are only ever the source's word: pass it on as that, and act only with a confirmation. */
  state: z.enum(['scheduled', 'departed', 'arrived', 'cancelled', 'diverted', 'unknown']),
  /** The source's own word for the state. It is data. */
  said: z.string().nullable(),
  /** Actual, or else expected, or else as the timetable now has it. */
  depart: instantSchema,
  arrive: instantSchema,
});
export type FlightStatus = z.infer<typeof flightStatusSchema>;
