import { z } from 'zod';
import { instantSchema, wordsSchema } from '#travel';

export const MOST_CONNECTIONS = 50;

/** Pasted keys often come with a line break, or with the header's own word before them. */
const keySchema = z
  .string()
  .trim()
  .overwrite((key) => key.replace(/^Bearer\s+/i, ''))
  .min(1)
  .max(4000)
  .regex(/^[!-~]*$/, 'must hold no spaces or non-ASCII characters');

const addressSchema = z
  .string()
  .trim()
  .max(500)
  .pipe(z.url({ protocol: /^https?$/, error: 'must be an http or https address', abort: true }))
  .refine((address) => {
    const { username, password, search, hash } = new URL(address);
    return !(username || password || search || hash);
  }, 'must hold no user, password or query: a key goes in `key`')
  .overwrite((address) => new URL(address).href.replace(/[/?#]+$/, ''));

const callsSchema = z.int().min(1).max(10_000_000);
export const quotaSchema = z
  .object({ perMinute: callsSchema, perDay: callsSchema, keptForBooking: z.int().min(0) })
  .refine(({ perDay, keptForBooking }) => keptForBooking < perDay, {
    path: ['keptForBooking'],
    error: 'must be less than perDay',
  });

/** What is left out stays as it is. */
export const connectionChangeSchema = z
  .strictObject({
    /** Tells several connections of one service apart. */
    name: z.string().trim().min(1).max(60).nullable(),
    /** A new one needs `key` again, and removes employees' own keys. */
    address: addressSchema,
    /** The company's. No answer holds it; null removes it. */
    key: keySchema.nullable(),
    /** All of them, as the service's `options` describes. */
    options: z.record(z.string(), z.unknown()),
    /** The limits of the company's contract; null for the service's own. */
    quota: quotaSchema.nullable(),
    enabled: z.boolean(),
  })
  .partial();
export type ConnectionChange = z.infer<typeof connectionChangeSchema>;

/** It is enabled, at the vendor's address, unless it says otherwise. */
export const newConnectionSchema = connectionChangeSchema.extend({ service: z.string().min(1).max(60) });
export type NewConnection = z.infer<typeof newConnectionSchema>;

export const serviceSchema = z.object({
  name: z.string(),
  /** A model's calls are neither counted against a quota nor in the call log. */
  kind: z.enum(['travel', 'model']),
  title: wordsSchema,
  about: wordsSchema,
  /** The vendor's; null when the admin must give one. */
  address: z.string().nullable(),
  key: z.enum(['none', 'optional', 'company', 'personal']),
  /** A JSON Schema, whose fields carry their labels as `zh` and `en`. */
  options: z.record(z.string(), z.unknown()),
  quota: quotaSchema.nullable(),
  unofficial: z.boolean(),
  several: z.boolean(),
  /** The server's setting that is used in its place. */
  overriddenBy: z.string().nullable(),
});
export type ServiceView = z.infer<typeof serviceSchema>;

export const connectionTestSchema = z.object({ passed: z.boolean(), text: wordsSchema, at: instantSchema });
export type ConnectionTest = z.infer<typeof connectionTestSchema>;

/** `unreadable`: the master key that sealed it is gone, so it must be entered again. */
const keyStateSchema = z.enum(['none', 'set', 'unreadable']);

/** What is left is null without a quota. A day is the last 24 hours. */
const accountUsageSchema = z.object({
  used: z.int(),
  leftThisMinute: z.int().nullable(),
  leftToday: z.int().nullable(),
  leftForSearches: z.int().nullable(),
  /** Why a search would not be sent now. `kept`: the rest is for booking. `resting`: the breaker is open. */
  hold: z
    .object({ cause: z.enum(['minute', 'day', 'kept', 'paused', 'resting']), until: instantSchema })
    .nullable(),
});
export type AccountUsage = z.infer<typeof accountUsageSchema>;

const accountFields = {
  usage: accountUsageSchema,
  key: keyStateSchema,
  keySetAt: instantSchema.nullable(),
  /** The latest since the address, key or options changed. */
  test: connectionTestSchema.nullable(),
};

export const connectionSchema = z.object({
  id: z.string(),
  service: z.string(),
  name: z.string().nullable(),
  address: z.string(),
  options: z.record(z.string(), z.unknown()),
  quota: quotaSchema.nullable(),
  enabled: z.boolean(),
  ...accountFields,
  /** How many employees have entered their own. */
  personalKeys: z.int(),
});
export type Connection = z.infer<typeof connectionSchema>;

export const personalKeySchema = z.object({
  connectionId: z.string(),
  title: wordsSchema,
  about: wordsSchema,
  /** Where the key is sent. */
  address: z.string(),
  /** Whether the company's key serves those who have none. */
  companyKey: z.boolean(),
  ...accountFields,
});
export type PersonalKey = z.infer<typeof personalKeySchema>;

export const newPersonalKeySchema = z.strictObject({ key: keySchema });
export type NewPersonalKey = z.infer<typeof newPersonalKeySchema>;
