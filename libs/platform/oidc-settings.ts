import { z } from 'zod';
import { isLoopback } from './loopback.js';

function isIssuer(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

const needed = z.string('is needed for single sign-on').trim();

export const oidcSchema = z
  .object({
    OIDC_ISSUER: needed.refine(isIssuer, 'must be an https address such as https://login.example.com'),
    OIDC_CLIENT_ID: needed,
    OIDC_CLIENT_SECRET: z.string().trim().optional(),
    OIDC_CLIENT_AUTH: z.enum(['post', 'basic'], 'must be post or basic').default('post'),
    OIDC_NAME: z.string().trim().max(40, 'must be at most 40 characters').optional(),
    OIDC_TRUST_EMAIL: z.stringbool('must be true or false').default(false),
    TRIPDESK_URL: z.url({ protocol: /^https?$/, error: 'is needed for the provider to send people back' }),
  })
  .transform((given) => ({
    // Given the document's own address, the library would not check that the issuer in it is this one.
    issuer: given.OIDC_ISSUER.replace(/\/\.well-known\/openid-configuration$/, ''),
    clientId: given.OIDC_CLIENT_ID,
    clientSecret: given.OIDC_CLIENT_SECRET,
    clientAuth: given.OIDC_CLIENT_AUTH,
    name: given.OIDC_NAME ?? null,
    trustEmail: given.OIDC_TRUST_EMAIL,
    publicOrigin: new URL(given.TRIPDESK_URL).origin,
  }));
export type OidcSettings = z.infer<typeof oidcSchema>;
