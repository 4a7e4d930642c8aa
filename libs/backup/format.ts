import { z } from 'zod';

export const FORMAT = 'tripdesk-backup';
export const VERSION = 1;

/** About how much is fetched or inserted at once. Memory holds a few of these, whatever the database's size. */
export const BATCH_CHARACTERS = 1_000_000;

const wrappedKeysSchema = z.object({ salt: z.base64(), sealed: z.string() });
export type WrappedKeys = z.infer<typeof wrappedKeysSchema>;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  /** The master keys, when a passphrase was given. */
  wrappedKeys: wrappedKeysSchema.nullable(),
});
export type Header = z.infer<typeof headerSchema>;

/** Each value in PostgreSQL's own text form, which loses nothing of any type. */
export const rowSchema = z.array(z.string().nullable());
export type Row = z.infer<typeof rowSchema>;

/** The lines after the header that are not rows. A `sha256` covers every byte before its line. */
export const markSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('table'), name: z.string(), columns: z.array(z.string()) }),
  z.object({ type: z.literal('table-end'), rows: z.int(), sha256: z.string() }),
  z.object({ type: z.literal('sequence'), name: z.string(), value: z.string(), used: z.boolean() }),
  z.object({ type: z.literal('end'), keyIds: z.array(z.string()), sha256: z.string() }),
]);
export type Mark = z.infer<typeof markSchema>;

export interface Contents {
  header: Header;
  /** By table. */
  rows: Record<string, number>;
  /** The master keys that its sealed values need. */
  keyIds: string[];
}
