import { Injectable } from '@nestjs/common';
import type { CookieOptions, Response } from 'express';
import { Settings } from '#platform';
import { SESSION_COOKIE } from './authenticator.js';
import { SESSION_MS } from './sessions.js';

@Injectable()
export class SessionCookie {
  constructor(private readonly settings: Settings) {}

  set(response: Response, token: string): void {
    response.cookie(SESSION_COOKIE, token, { ...this.options(response), maxAge: SESSION_MS });
  }

  clear(response: Response): void {
    response.clearCookie(SESSION_COOKIE, this.options(response));
  }

  /** Lax, so that a link in an email, or the way back from a sign-on provider, arrives signed in. */
  options({ req }: Response): CookieOptions {
    const secure = req.secure || Boolean(this.settings.publicOrigin?.startsWith('https:'));
    return { httpOnly: true, sameSite: 'lax', secure };
  }
}
