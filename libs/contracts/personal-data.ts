import { z } from 'zod';

export const personalDataSchema = z.object({
  personId: z.string(),
  exportedAt: z.iso.datetime(),
  /** Rows as they are stored, by table. Their fields follow the database, and may change with it. */
  records: z.record(z.string(), z.array(z.record(z.string(), z.unknown()))),
});

/** The address is asked for again, because nothing undoes an erasure. */
export const erasureSchema = z.object({ email: z.string().trim().toLowerCase().max(320) });
