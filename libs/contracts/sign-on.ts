import { z } from 'zod';

export const MIN_PASSWORD_CHARACTERS = 12;
/** The portal's page for a password link. The token follows `#`, which a browser sends to no server or log. */
export const SET_PASSWORD_PATH = '/set-password';
/** The query parameter with which a failed single sign-on returns to the portal. */
export const SIGN_ON_FAULT_PARAMETER = 'signOnFault';

/** The ways in that this install offers. */
export const signOnSchema = z.object({
  passwords: z.boolean(),
  /** Whether links can be sent by email. */
  mail: z.boolean(),
  /** A browser starts at `url`, with `?next=` and the path to come back to. */
  provider: z.object({ name: z.string().nullable(), url: z.string() }).nullable(),
});
export type SignOn = z.infer<typeof signOnSchema>;

export const signOnFaultSchema = z.enum([
  'unreachable',
  'expired',
  'denied',
  'rejected',
  'unverified',
  'unknown_person',
  'other_account',
]);
export type SignOnFault = z.infer<typeof signOnFaultSchema>;

export const ownSignOnSchema = z.object({ hasPassword: z.boolean(), linked: z.boolean() });
export type OwnSignOn = z.infer<typeof ownSignOnSchema>;

const passwordSchema = z.string().min(1).max(200);
export const passwordChangeSchema = z.object({ current: passwordSchema, password: passwordSchema });
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const resetRequestSchema = z.object({ email: z.string().trim().toLowerCase().min(1).max(254) });
export type ResetRequest = z.infer<typeof resetRequestSchema>;

export const linkTokenSchema = z.object({ token: z.string().min(1).max(200) });
export type LinkToken = z.infer<typeof linkTokenSchema>;
export const newPasswordSchema = linkTokenSchema.extend({ password: passwordSchema });
export type NewPassword = z.infer<typeof newPasswordSchema>;

const linkPurposeSchema = z.enum(['invitation', 'reset']);
export type LinkPurpose = z.infer<typeof linkPurposeSchema>;

export const linkHolderSchema = z.object({ purpose: linkPurposeSchema, email: z.string(), name: z.string() });
export type LinkHolder = z.infer<typeof linkHolderSchema>;

/** A link that went by email is shown to nobody else: `path` and `url` are then null. */
export const passwordLinkSchema = z.object({
  purpose: linkPurposeSchema,
  mailed: z.boolean(),
  path: z.string().nullable(),
  /** Also null without `TRIPDESK_URL`. */
  url: z.string().nullable(),
  /** Null where passwords are off, and the link only leads to the sign-in page. */
  expiresAt: z.iso.datetime().nullable(),
});
export type PasswordLink = z.infer<typeof passwordLinkSchema>;
