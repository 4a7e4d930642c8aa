import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import { AuditLog } from '#audit';
import type { PasswordChange } from '#contracts';
import { Mail } from '#deliveries';
import { hashPassword, People, Person, Sessions, SignIn, type Caller } from '#people';
import { Database, Limiters, Problem } from '#platform';
import { CHANGED_LETTER } from './letters.js';
import { PasswordLinkRecord } from './sign-on.entity.js';
import { weaknessOf } from './strength.js';
import { spend } from './throttle.js';

const CHANGES_PER_QUARTER_HOUR = 10;
const DEEDS = {
  set: { zh: '接受邀请并设置了密码', en: 'Accepted an invitation and set a password' },
  reset: { zh: '通过链接重设了密码', en: 'Reset their password with a link' },
  changed: { zh: '修改了密码', en: 'Changed their password' },
};

function wrongPassword(): Problem {
  return new Problem(403, 'wrong_password', { zh: '当前密码不正确。', en: 'The current password is wrong.' });
}

/** Refuses a weak one. Hashing is slow, so call it before the transaction. */
export function hashOfNew(password: string, { email }: Person): Promise<string> {
  const weakness = weaknessOf(password, email);
  if (weakness) throw new Problem(400, 'weak_password', weakness);
  return hashPassword(password);
}

@Injectable()
export class Passwords {
  private readonly changes: RateLimiterAbstract;

  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly sessions: Sessions,
    private readonly signIn: SignIn,
    private readonly audit: AuditLog,
    private readonly mail: Mail,
    limiters: Limiters,
  ) {
    this.changes = limiters.create('password-change', CHANGES_PER_QUARTER_HOUR, 15 * 60);
  }

  isSet(personId: string): Promise<boolean> {
    return this.database.manager.existsBy(Person, { id: personId, passwordHash: Not(IsNull()) });
  }

  async change({ person, sessionId }: Caller, { current, password }: PasswordChange): Promise<void> {
    this.signIn.requirePasswords();
    await spend(this.changes, person.id);
    const proof = await this.people.identify(person.email, current);
    if (!proof) throw wrongPassword();
    const passwordHash = await hashOfNew(password, person);
    const changed = await this.people.onProof(proof, async () => {
      await this.replace(person, passwordHash, 'changed', sessionId);
      return true;
    });
    if (!changed) throw wrongPassword();
  }

  /** Ends every link, and every sign-in but `keptSessionId`. */
  replace(
    person: Person,
    passwordHash: string,
    how: keyof typeof DEEDS,
    keptSessionId: string | null = null,
  ): Promise<void> {
    const { id } = person;
    return this.database.transaction(async () => {
      await this.database.manager.update(Person, { id }, { passwordHash });
      await this.database.manager.delete(PasswordLinkRecord, { personId: id });
      await this.sessions.endAllOf(id, keptSessionId);
      const about = { area: 'sign-in', subject: { type: 'Person', id }, personId: id } as const;
      await this.audit.record({ ...about, by: { person }, action: `password.${how}`, summary: DEEDS[how] });
      if (how !== 'set') await this.mail.send({ ...CHANGED_LETTER, to: person, kind: 'password_changed' });
    });
  }
}
