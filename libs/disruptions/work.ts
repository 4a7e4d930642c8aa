import { z } from 'zod';
import type { WorkKind } from '#platform';
import { flightStatusSchema } from '#suppliers';
import { wordsSchema } from '#travel';

export const WATCH: WorkKind<{ flight: string }> = {
  name: 'watch-flight',
  payload: z.object({ flight: z.string() }),
};

/** What a source says of one booking's flight. */
const reportSchema = z.object({
  bookingId: z.string(),
  flight: z.string(),
  status: flightStatusSchema,
  source: wordsSchema,
});
export type Report = z.infer<typeof reportSchema>;

export const WEIGH: WorkKind<Report> = { name: 'weigh-flight-report', payload: reportSchema };
