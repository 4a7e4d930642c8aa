import { Injectable } from '@nestjs/common';
import * as client from 'openid-client';
import type { SignOnFault } from '#contracts';
import { Problem, Settings, type OidcSettings } from '#platform';

export const OIDC_PATH = '/api/v1/auth/oidc';
const TIMEOUT_SECONDS = 10;
const REDISCOVER_MS = 3_600_000;

export class SignOnFailed extends Error {
  constructor(
    readonly fault: SignOnFault,
    cause?: unknown,
  ) {
    super(fault, { cause });
  }
}

/** What ties the provider's answer to the browser that asked. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

/** Who the provider says has signed in. */
export interface Identity {
  issuer: string;
  subject: string;
  /** In lower case. Null unless the provider vouches for it. */
  verifiedEmail(): Promise<string | null>;
}

function authentication({ clientSecret, clientAuth }: OidcSettings): client.ClientAuth {
  if (!clientSecret) return client.None();
  return clientAuth === 'basic'
    ? client.ClientSecretBasic(clientSecret)
    : client.ClientSecretPost(clientSecret);
}

function failure(error: unknown): never {
  const denied = error instanceof client.AuthorizationResponseError && error.error === 'access_denied';
  // `fetch` reports a lost connection as a TypeError.
  const silent =
    error instanceof TypeError || (error instanceof client.ClientError && error.code === 'OAUTH_TIMEOUT');
  throw new SignOnFailed(denied ? 'denied' : silent ? 'unreachable' : 'rejected', error);
}

/** The company's OpenID Connect provider: the authorization code flow, with PKCE. */
@Injectable()
export class Provider {
  private known: { configuration: client.Configuration; until: number } | null = null;

  constructor(private readonly settings: Settings) {}

  async begin(): Promise<{ url: URL; checks: Checks }> {
    const [state, nonce, verifier] = [
      client.randomState(),
      client.randomNonce(),
      client.randomPKCECodeVerifier(),
    ];
    const url = client.buildAuthorizationUrl(await this.configuration(), {
      redirect_uri: this.callback().href,
      scope: 'openid email',
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      state,
      nonce,
    });
    return { url, checks: { state, nonce, verifier } };
  }

  /** `search` is the query with which the browser came back. */
  async finish(search: string, { state, nonce, verifier }: Checks): Promise<Identity> {
    const configuration = await this.configuration();
    const expected = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
    const tokens = await client
      .authorizationCodeGrant(configuration, Object.assign(this.callback(), { search }), expected)
      .catch(failure);
    const claims = tokens.claims();
    if (!claims) throw new SignOnFailed('rejected', new Error('The provider sent no ID token'));
    const verifiedEmail = async (): Promise<string | null> => {
      const told =
        claims.email !== undefined && (claims.email_verified !== undefined || this.oidc.trustEmail);
      const { email, email_verified: verified } =
        told || !configuration.serverMetadata().userinfo_endpoint
          ? claims
          : await client.fetchUserInfo(configuration, tokens.access_token, claims.sub).catch(failure);
      // Some providers write the claim as a text.
      const vouched =
        verified === undefined ? this.oidc.trustEmail : verified === true || verified === 'true';
      return vouched && typeof email === 'string' ? email.trim().toLowerCase() : null;
    };
    return { issuer: claims.iss, subject: claims.sub, verifiedEmail };
  }

  private get oidc(): OidcSettings {
    if (this.settings.oidc) return this.settings.oidc;
    throw new Problem(404, 'sign_on_off', {
      zh: '这里没有开启单点登录。',
      en: 'Single sign-on is not set up here.',
    });
  }

  private callback(): URL {
    return new URL(`${OIDC_PATH}/callback`, this.oidc.publicOrigin);
  }

  /** Found at the first sign-in, so that the server starts while the provider is away. */
  private async configuration(): Promise<client.Configuration> {
    if (this.known && performance.now() < this.known.until) return this.known.configuration;
    const { oidc } = this;
    const issuer = new URL(oidc.issuer);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Marked so only to stand out. The settings allow http on loopback alone.
    const plainHttp = issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [];
    const options = { timeout: TIMEOUT_SECONDS, execute: plainHttp };
    const configuration = await client
      .discovery(issuer, oidc.clientId, undefined, authentication(oidc), options)
      .catch(failure);
    this.known = { configuration, until: performance.now() + REDISCOVER_MS };
    return configuration;
  }
}
