import { z } from 'zod';
import { requestTermsSchema, selectionSchema } from '#contracts';

const termsSchema = requestTermsSchema
  .pick({ origin: true, destinations: true, startDate: true, endDate: true })
  .extend({ selection: selectionSchema.pick({ span: true }).nullable() });
export type SketchedTerms = z.infer<typeof termsSchema>;

/** Where and when a request goes, without the offers, review and alternative that are nearly all of its size. */
export const sketchSchema = termsSchema.extend({
  id: z.string(),
  tripId: z.string().nullable(),
  standingTerms: termsSchema
    .extend(requestTermsSchema.pick({ travellers: true, purpose: true }).shape)
    .nullable(),
});
export type RequestSketch = z.infer<typeof sketchSchema>;

const spanOnly = (selection: string): string =>
  `CASE WHEN ${selection}->'span' IS NOT NULL THEN jsonb_build_object('span', ${selection}->'span') END`;

/** The sketch of the row `r`, in SQL. */
export const SKETCH = `jsonb_build_object(
  'id', r.id, 'tripId', r.trip_id, 'origin', r.origin, 'destinations', r.destinations,
  'startDate', r.start_date, 'endDate', r.end_date, 'selection', ${spanOnly('r.selection')},
  'standingTerms', r.standing_terms || jsonb_build_object('selection', ${spanOnly(`r.standing_terms->'selection'`)}))`;
