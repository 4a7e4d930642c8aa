import { Injectable } from '@nestjs/common';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import { LessThanOrEqual, MoreThan } from 'typeorm';
import { AuditLog, type Actor } from '#audit';
import {
  resetRequestSchema,
  SET_PASSWORD_PATH,
  type LinkHolder,
  type LinkPurpose,
  type NewPassword,
  type PasswordLink,
  type ResetRequest,
} from '#contracts';
import { Mail } from '#deliveries';
import { digestOf, newToken, Person, Sessions, SignIn } from '#people';
import { Clock, Database, isUuid, Limiters, PendingWork, Problem, Settings, type WorkKind } from '#platform';
import { linkLetter, SIGN_ON_LETTER } from './letters.js';
import { hashOfNew, Passwords } from './passwords.js';
import { PasswordLinkRecord } from './sign-on.entity.js';
import { spend } from './throttle.js';

export const SEND_RESET: WorkKind<ResetRequest> = {
  name: 'send-password-reset',
  payload: resetRequestSchema,
};

/** A link that an admin makes may have to be passed on by hand. */
const HOURS = { invitation: 7 * 24, reset: 24, ownReset: 1 };
/** A whole office may share one address. */
const RESETS_AN_HOUR = { fromAddress: 200, forAccount: 3 };

const DEEDS = {
  invitation: { zh: '邀请了{person}', en: 'Invited {person}' },
  reset: { zh: '为{person}生成了重设密码的链接', en: 'Made a password reset link for {person}' },
};

function deadLink(): Problem {
  return new Problem(410, 'link_ended', {
    zh: '这个链接已用过、已过期或不完整，请重新获取。',
    en: 'This link was used, has expired or is incomplete. Ask for a new one.',
  });
}

/** Invitations and resets: links that let their holder choose a password, once. */
@Injectable()
export class PasswordLinks {
  private readonly fromAddress: RateLimiterAbstract;
  private readonly forAccount: RateLimiterAbstract;

  constructor(
    private readonly database: Database,
    private readonly passwords: Passwords,
    private readonly sessions: Sessions,
    private readonly signIn: SignIn,
    private readonly mail: Mail,
    private readonly work: PendingWork,
    private readonly audit: AuditLog,
    private readonly settings: Settings,
    private readonly clock: Clock,
    limiters: Limiters,
  ) {
    this.fromAddress = limiters.create('reset-address', RESETS_AN_HOUR.fromAddress, 3600);
    this.forAccount = limiters.create('reset-account', RESETS_AN_HOUR.forAccount, 3600);
  }

  /** An invitation, or a reset for someone who has a password. It ends their earlier links. */
  invite(personId: string, by: Actor): Promise<PasswordLink> {
    return this.database.transaction(async () => {
      const { manager } = this.database;
      const person = isUuid(personId) ? await manager.findOneBy(Person, { id: personId }) : null;
      if (!person) throw Problem.notFound({ zh: '人员', en: 'person' });
      if (!person.active) {
        const words = {
          zh: '此人已停用，请先启用。',
          en: 'This person is deactivated. Reactivate them first.',
        };
        throw new Problem(409, 'person_inactive', words);
      }
      const { passwords } = this.settings;
      const purpose = passwords && (await this.passwords.isSet(person.id)) ? 'reset' : 'invitation';
      await this.endAllOf(personId);
      const link = await (passwords ? this.issue(person, purpose, HOURS[purpose]) : this.welcome(person));
      await this.audit.record({
        ...{ by, area: 'sign-in', action: `${purpose}.issued`, summary: DEEDS[purpose] },
        ...{ subject: { type: 'Person', id: person.id }, personId, details: { mailed: link.mailed } },
      });
      return link;
    });
  }

  /** The account is looked up later, by a worker, so neither the answer nor its speed tells who has one. */
  async askForReset(request: ResetRequest, address: string): Promise<void> {
    this.signIn.requirePasswords();
    if (!this.mail.isOn) {
      throw new Problem(409, 'mail_off', {
        zh: '这里没有开启邮件，请向管理员索取重设密码的链接。',
        en: 'Email is off here. Ask an admin for a link to reset your password.',
      });
    }
    await spend(this.fromAddress, address);
    await spend(this.forAccount, digestOf(request.email));
    await this.work.add(SEND_RESET, request);
  }

  /** Earlier links stand, or a stranger could keep ending someone's invitation. */
  async sendReset({ email }: ResetRequest): Promise<'done'> {
    const person = await this.database.manager.findOneBy(Person, { email, active: true, sample: false });
    // Someone who only has single sign-on must not get round it with their mailbox.
    if (person && (!this.settings.oidc || (await this.passwords.isSet(person.id)))) {
      await this.database.transaction(() => this.issue(person, 'reset', HOURS.ownReset));
    }
    return 'done';
  }

  async holderOf(token: string): Promise<LinkHolder> {
    const { purpose, person } = await this.open(token);
    return { purpose, email: person.email, name: person.name };
  }

  /** Gives the token of a new sign-in. */
  async redeem({ token, password }: NewPassword): Promise<string> {
    const { purpose, person } = await this.open(token);
    const passwordHash = await hashOfNew(password, person);
    return this.database.transaction(async () => {
      // The person before their links, as a change of password takes them.
      await this.database.query('SELECT FROM people WHERE id = $1 FOR NO KEY UPDATE', [person.id]);
      const { affected } = await this.database.manager.delete(PasswordLinkRecord, {
        digest: digestOf(token),
      });
      if (!affected) throw deadLink();
      await this.passwords.replace(person, passwordHash, purpose === 'invitation' ? 'set' : 'reset');
      return this.sessions.begin(person.id);
    });
  }

  async endAllOf(personId: string): Promise<void> {
    await this.database.manager.delete(PasswordLinkRecord, { personId });
  }

  async forgetExpired(): Promise<void> {
    await this.database.manager.delete(PasswordLinkRecord, { expiresAt: LessThanOrEqual(this.clock.now()) });
  }

  private async open(token: string): Promise<{ purpose: LinkPurpose; person: Person }> {
    this.signIn.requirePasswords();
    const { manager } = this.database;
    const live = { digest: digestOf(token), expiresAt: MoreThan(this.clock.now()) };
    const link = await manager.findOneBy(PasswordLinkRecord, live);
    const person =
      link && (await manager.findOneBy(Person, { id: link.personId, email: link.email, active: true }));
    if (!person) throw deadLink();
    return { purpose: link.purpose, person };
  }

  private async issue(person: Person, purpose: LinkPurpose, hours: number): Promise<PasswordLink> {
    const token = newToken();
    const expiresAt = new Date(this.clock.now().getTime() + hours * 3_600_000);
    const { id: personId, email } = person;
    const record = { digest: digestOf(token), personId, email, purpose, expiresAt };
    await this.database.manager.insert(PasswordLinkRecord, record);
    const path = `${SET_PASSWORD_PATH}#${token}`;
    const letter = linkLetter(purpose, path, hours);
    const mailed = await this.mail.send({ ...letter, to: person, kind: purpose, expiresAt });
    return { purpose, ...this.handed(path, mailed), expiresAt: expiresAt.toISOString() };
  }

  private async welcome(person: Person): Promise<PasswordLink> {
    const mailed = await this.mail.send({ ...SIGN_ON_LETTER, to: person, kind: 'invitation' });
    return { purpose: 'invitation', ...this.handed('/', mailed), expiresAt: null };
  }

  private handed(path: string, mailed: boolean): Pick<PasswordLink, 'mailed' | 'path' | 'url'> {
    const { publicOrigin } = this.settings;
    if (mailed) return { mailed, path: null, url: null };
    return { mailed, path, url: publicOrigin ? publicOrigin + path : null };
  }
}
