import { Controller, Delete, Get, HttpCode, Inject, Param, Query, Req, Res } from '@nestjs/common';
import { ApiNoContentResponse, ApiOkResponse, ApiQuery, ApiResponse } from '@nestjs/swagger';
import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { z } from 'zod';
import { ownSignOnSchema, SIGN_ON_FAULT_PARAMETER, type OwnSignOn } from '#contracts';
import { Caller, Can, digestOf, Public, SessionCookie, SignedIn } from '#people';
import { causeOf, Clock, LOG, Secrets, type Log } from '#platform';
import { Identities } from './identities.js';
import { Passwords } from './passwords.js';
import { OIDC_PATH, Provider, SignOnFailed } from './provider.js';
import { returnPath } from './return-path.js';

const ATTEMPT_MS = 15 * 60_000;
/** Only so that an address can be taken apart. */
const ANY_ORIGIN = 'http://portal.invalid';

/** It is kept in the browser, sealed, so that any process can finish what another began. */
const attemptSchema = z.object({
  nonce: z.string(),
  verifier: z.string(),
  next: z.string(),
  until: z.number(),
});
type Attempt = z.infer<typeof attemptSchema>;

/** A cookie for each attempt, so that two tabs do not undo each other. */
const cookieName = (state: string): string => `tripdesk_sign_on_${digestOf(state).slice(0, 12)}`;

@Controller()
export class OidcController {
  constructor(
    private readonly provider: Provider,
    private readonly identities: Identities,
    private readonly passwords: Passwords,
    private readonly cookie: SessionCookie,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
  ) {}

  @Get('auth/oidc/start')
  @Public('Send the browser to the sign-on provider')
  @ApiQuery({ name: 'next', type: String, required: false, description: 'The portal’s path to come back to' })
  @ApiResponse({ status: 303 })
  async start(@Query('next') wanted: unknown, @Res() response: Response): Promise<void> {
    const next = returnPath(wanted);
    await this.redirecting(response, next, async () => {
      const { url, checks } = await this.provider.begin();
      const { state, ...secret } = checks;
      const attempt: Attempt = { ...secret, next, until: this.clock.now().getTime() + ATTEMPT_MS };
      const sealed = this.secrets.seal(JSON.stringify(attempt), `sign-on:${state}`);
      response.cookie(cookieName(state), sealed, { ...this.cookieOptions(response), maxAge: ATTEMPT_MS });
      return url.href;
    });
  }

  @Get('auth/oidc/callback')
  @Public('Where the sign-on provider sends the browser back')
  @ApiResponse({ status: 303 })
  async callback(@Req() request: Request, @Res() response: Response): Promise<void> {
    const { search, searchParams } = new URL(request.originalUrl, ANY_ORIGIN);
    const state = searchParams.get('state') ?? '';
    const attempt = this.attemptOf(request, state);
    response.clearCookie(cookieName(state), this.cookieOptions(response));
    await this.redirecting(response, attempt?.next ?? '/', async () => {
      if (!attempt || attempt.until <= this.clock.now().getTime()) throw new SignOnFailed('expired');
      const identity = await this.provider.finish(search, { ...attempt, state });
      this.cookie.set(response, await this.identities.signIn(identity));
      return attempt.next;
    });
  }

  @Get('me/sign-on')
  @Can('change', 'Password', 'Whether you have a password, and an account at the sign-on provider')
  @ApiOkResponse({ standardSchema: ownSignOnSchema })
  async own(@SignedIn() { person: { id } }: Caller): Promise<OwnSignOn> {
    return { hasPassword: await this.passwords.isSet(id), linked: await this.identities.isLinked(id) };
  }

  @Delete('people/:id/sign-on')
  @HttpCode(204)
  @Can('write', 'SignOn', 'Unlink someone’s account at the provider, so that a new one can be linked')
  @ApiNoContentResponse()
  unlink(@SignedIn() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.identities.unlink(caller, id);
  }

  /** A failure goes to `next` too, where the sign-in page words it and a second try keeps the deep link. */
  private async redirecting(response: Response, next: string, step: () => Promise<string>): Promise<void> {
    const target = await step().catch((error: unknown) => {
      if (!(error instanceof SignOnFailed)) throw error;
      // Never the whole error, which may hold the provider's tokens.
      const { error: answer } = (error.cause ?? {}) as { error?: unknown };
      const detail =
        error.cause instanceof Error && error.cause.cause instanceof Error ? error.cause.cause : null;
      const cause = [error.cause, detail, answer].filter(Boolean).map(causeOf).join(': ');
      this.log.warn({ fault: error.fault, cause }, 'A single sign-on failed');
      const url = new URL(next, ANY_ORIGIN);
      url.searchParams.set(SIGN_ON_FAULT_PARAMETER, error.fault);
      return url.pathname + url.search + url.hash;
    });
    response.redirect(303, target);
  }

  private attemptOf({ headers }: Request, state: string): Attempt | null {
    const sealed = parseCookie(headers.cookie ?? '')[cookieName(state)];
    try {
      return sealed ? attemptSchema.parse(JSON.parse(this.secrets.open(sealed, `sign-on:${state}`))) : null;
    } catch {
      return null;
    }
  }

  private cookieOptions(response: Response): CookieOptions {
    return { ...this.cookie.options(response), path: `${OIDC_PATH}/callback` };
  }
}
