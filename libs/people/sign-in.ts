import { Injectable } from '@nestjs/common';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import { Limiters, Problem, Settings } from '#platform';
import { People } from './people.js';
import { Sessions } from './sessions.js';
import { digestOf } from './tokens.js';

const WINDOW_SECONDS = 15 * 60;
/** Per account and address, so that a stranger elsewhere cannot lock someone out. */
const FAILURES_PER_ACCOUNT = 10;
/** A whole office may share one address. */
const FAILURES_PER_ADDRESS = 200;
/** For one account, from all the addresses that it has not lately signed in from. */
const FAILURES_FROM_ELSEWHERE = 30;
/** Longer than a sign-in lasts, and within the 24 days that a timer can hold. */
const FAMILIAR_SECONDS = 21 * 86_400;

type Count = [limiter: RateLimiterAbstract, key: string];

async function refuseIfThrottled(counts: Count[]): Promise<void> {
  for (const [limiter, key] of counts) {
    const used = await limiter.get(key);
    if (!used || used.consumedPoints < limiter.points || used.msBeforeNext <= 0) continue;
    const minutes = Math.ceil(used.msBeforeNext / 60_000);
    throw new Problem(
      429,
      'too_many_attempts',
      {
        zh: `登录失败次数过多，请在 ${minutes} 分钟后再试。`,
        en: `Too many failed sign-ins. Try again in ${minutes} min.`,
      },
      { 'Retry-After': String(Math.ceil(used.msBeforeNext / 1000)) },
    );
  }
}

@Injectable()
export class SignIn {
  private readonly byAccount: RateLimiterAbstract;
  private readonly byAddress: RateLimiterAbstract;
  private readonly fromElsewhere: RateLimiterAbstract;
  /** Limits nothing: it remembers where each account has signed in from. */
  private readonly familiar: RateLimiterAbstract;

  constructor(
    private readonly people: People,
    private readonly sessions: Sessions,
    private readonly settings: Settings,
    limiters: Limiters,
  ) {
    this.byAccount = limiters.create('sign-in-account', FAILURES_PER_ACCOUNT, WINDOW_SECONDS);
    this.byAddress = limiters.create('sign-in-address', FAILURES_PER_ADDRESS, WINDOW_SECONDS);
    this.fromElsewhere = limiters.create('sign-in-elsewhere', FAILURES_FROM_ELSEWHERE, WINDOW_SECONDS);
    this.familiar = limiters.create('sign-in-familiar', 1, FAMILIAR_SECONDS);
  }

  requirePasswords(): void {
    if (this.settings.passwords) return;
    throw new Problem(403, 'passwords_off', {
      zh: '这里已停用密码，请用公司账号登录。',
      en: 'Passwords are off here. Sign in with your company account.',
    });
  }

  /** Gives a session's token. */
  async withPassword(email: string, password: string, address: string): Promise<string> {
    this.requirePasswords();
    const account = digestOf(email.toLowerCase());
    const accountHere = `${address} ${account}`;
    const counts: Count[] = [
      [this.byAccount, accountHere],
      [this.byAddress, address],
    ];
    if (!(await this.familiar.get(accountHere))) counts.push([this.fromElsewhere, account]);
    await refuseIfThrottled(counts);
    const proof = await this.people.identify(email, password);
    // Again, because guesses that were sent together all passed the first check.
    await refuseIfThrottled(counts);
    const token = proof && (await this.people.onProof(proof, () => this.sessions.begin(proof.id)));
    if (!token) {
      await Promise.all(counts.map(([limiter, key]) => limiter.penalty(key)));
      throw new Problem(401, 'wrong_credentials', {
        zh: '邮箱或密码不正确。',
        en: 'The email address or the password is wrong.',
      });
    }
    await Promise.all([
      this.byAccount.delete(accountHere),
      this.familiar.set(accountHere, 1, FAMILIAR_SECONDS),
    ]);
    return token;
  }
}
