import { z } from 'zod';
import { pageQuerySchema } from './http.js';

/** Scopes are only ever added. No scope confirms, pays, decides an approval, or reaches documents, keys or passwords. */
export const PERSONAL_SCOPES = [
  'trips:read',
  'trips:plan',
  'bookings:prepare',
  'requests:write',
  'preferences:write',
] as const;
const COMPANY_SCOPES = ['requests:push'] as const;
const scopeSchema = z.enum([...PERSONAL_SCOPES, ...COMPANY_SCOPES]);
export type Scope = z.infer<typeof scopeSchema>;

/** A company key is an office system's. It acts for the admin who issued it. */
const keyKindSchema = z.enum(['personal', 'company']);
export type KeyKind = z.infer<typeof keyKindSchema>;
export const SCOPES_OF: Record<KeyKind, readonly Scope[]> = {
  personal: PERSONAL_SCOPES,
  company: COMPANY_SCOPES,
};

export const newApiKeySchema = z.object({
  name: z.string().trim().min(1).max(80),
  kind: keyKindSchema.default('personal'),
  scopes: z.array(scopeSchema).min(1).max(50),
  expiresInDays: z.int().min(1).max(730).default(90),
});
export type NewApiKey = z.infer<typeof newApiKeySchema>;

export const apiKeySchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: keyKindSchema,
  scopes: z.array(scopeSchema),
  /** The key's last four characters. */
  ending: z.string(),
  owner: z.object({ id: z.string(), name: z.string() }),
  status: z.enum(['active', 'expired', 'revoked']),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
  /** Right to within a minute. */
  lastUsedAt: z.iso.datetime().nullable(),
});
export type ApiKey = z.infer<typeof apiKeySchema>;

/** `token` is in this one answer, and is stored nowhere. */
export const issuedApiKeySchema = apiKeySchema.extend({ token: z.string() });
export type IssuedApiKey = z.infer<typeof issuedApiKeySchema>;

export const apiKeysQuerySchema = pageQuerySchema.extend({ of: z.enum(['me', 'everyone']).default('me') });
export type ApiKeysQuery = z.infer<typeof apiKeysQuerySchema>;
