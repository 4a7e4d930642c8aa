import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { parseCookie } from 'cookie';
import { Problem, Settings } from '#platform';
import type { Caller } from './caller.js';
import { isKey, KeyHolders } from './keys/key-holders.js';
import { Sessions } from './sessions.js';

export const SESSION_COOKIE = 'tripdesk_session';
const CHALLENGE = { 'WWW-Authenticate': 'Bearer' };

/** Turns a request's credentials into a caller, for routes and sockets alike. */
@Injectable()
export class Authenticator {
  constructor(
    private readonly sessions: Sessions,
    private readonly keys: KeyHolders,
    private readonly settings: Settings,
  ) {}

  /** A browser adds the cookie by itself, even for another site's page, so it counts only from our own. */
  async authenticate(
    headers: IncomingHttpHeaders,
    use: { checkOrigin: boolean; token?: string },
  ): Promise<Caller> {
    const given = use.token ?? /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    if (given && isKey(given)) return this.holderOf(given);
    const token = given ?? parseCookie(headers.cookie ?? '')[SESSION_COOKIE];
    const caller = token ? await this.sessions.callerOf(token) : null;
    if (!caller) {
      const words = { zh: '请先登录。', en: 'Sign in first.' };
      throw new Problem(401, 'not_signed_in', words, CHALLENGE);
    }
    if (given === undefined && use.checkOrigin) this.requireOwnOrigin(headers);
    return caller;
  }

  /** Passes our own pages, and programs, which name no origin. */
  requireOwnOrigin(headers: IncomingHttpHeaders): void {
    if (this.isOwnOrigin(headers)) return;
    throw new Problem(403, 'foreign_origin', {
      zh: '该请求来自其他网站。如果 TripDesk 在代理之后，请将 TRIPDESK_URL 设为它的对外地址。',
      en: 'The request came from another site. If TripDesk is behind a proxy, set TRIPDESK_URL to its public address.',
    });
  }

  /** Those whose sign-in or key has ended since they were let in. */
  async ended(callers: Caller[]): Promise<Set<Caller>> {
    const sessionIds = callers.flatMap(({ sessionId }) => sessionId ?? []);
    const keyIds = callers.flatMap(({ keyId }) => keyId ?? []);
    const live = [
      ...(sessionIds.length > 0 ? await this.sessions.live(sessionIds) : []),
      ...(keyIds.length > 0 ? await this.keys.live(keyIds) : []),
    ];
    const ids = new Set<string | null>(live.map(({ id }) => id));
    return new Set(callers.filter(({ sessionId, keyId }) => !ids.has(sessionId ?? keyId)));
  }

  private async holderOf(key: string): Promise<Caller> {
    const caller = await this.keys.callerOf(key);
    if (caller) return caller;
    const words = {
      zh: '这个 API 密钥不存在、已过期或已被吊销。',
      en: 'This API key is unknown, has expired or was revoked.',
    };
    throw new Problem(401, 'invalid_key', words, CHALLENGE);
  }

  private isOwnOrigin({ origin, host, 'sec-fetch-site': site }: IncomingHttpHeaders): boolean {
    if (site === 'same-origin') return true;
    if (origin === undefined) return site === undefined || site === 'none';
    if (origin === this.settings.publicOrigin) return true;
    // The host is only for browsers that do not say: it cannot tell our https from someone else's http.
    return site === undefined && URL.canParse(origin) && new URL(origin).host === host;
  }
}
