import { Injectable } from '@nestjs/common';
import { AuditLog } from '#audit';
import { Person, Sessions, type Caller } from '#people';
import { Clock, Database, isUuid, Problem } from '#platform';
import { SignOnFailed, type Identity } from './provider.js';
import { IdentityRecord } from './sign-on.entity.js';

/** Which person an account at the provider is. Single sign-on never adds anyone. */
@Injectable()
export class Identities {
  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  /** Gives a session's token. The address is matched once; from then on only the subject counts. */
  async signIn(identity: Identity): Promise<string> {
    const { issuer, subject } = identity;
    const linked = await this.database.manager.findOneBy(IdentityRecord, { issuer, subject });
    const id = linked?.personId ?? (await this.link(identity));
    if (!(await this.database.manager.existsBy(Person, { id, active: true }))) {
      throw new SignOnFailed('unknown_person');
    }
    return this.sessions.begin(id);
  }

  isLinked(personId: string): Promise<boolean> {
    return this.database.manager.existsBy(IdentityRecord, { personId });
  }

  /** Ends their sign-ins too, since the account that made them may have been the wrong one. */
  unlink(caller: Caller, personId: string): Promise<void> {
    return this.database.transaction(async () => {
      const { manager } = this.database;
      if (!isUuid(personId) || !(await manager.existsBy(Person, { id: personId }))) {
        throw Problem.notFound({ zh: '人员', en: 'person' });
      }
      if (!(await manager.delete(IdentityRecord, { personId })).affected) return;
      await this.sessions.endAllOf(personId, caller.sessionId);
      await this.audit.record({
        ...{ by: caller, area: 'sign-in', action: 'sign-on.unlinked' },
        ...{ subject: { type: 'Person', id: personId }, personId },
        summary: {
          zh: '解除了{person}的单点登录绑定',
          en: 'Unlinked the single sign-on account of {person}',
        },
      });
    });
  }

  private async link(identity: Identity): Promise<string> {
    const { issuer, subject } = identity;
    const email = await identity.verifiedEmail();
    if (!email) throw new SignOnFailed('unverified');
    return this.database.transaction(async () => {
      const { manager } = this.database;
      const person = await manager.findOneBy(Person, { email, active: true });
      if (!person) throw new SignOnFailed('unknown_person');
      const personId = person.id;
      await this.database.lock(`identity:${personId}`);
      const held = await manager.findOneBy(IdentityRecord, { issuer, personId });
      if (held && held.subject !== subject) throw new SignOnFailed('other_account');
      if (held) return personId;
      await manager.insert(IdentityRecord, { issuer, subject, personId, linkedAt: this.clock.now() });
      await this.audit.record({
        ...{ by: { person }, area: 'sign-in', action: 'sign-on.linked' },
        ...{ subject: { type: 'Person', id: personId }, personId, details: { issuer } },
        summary: { zh: '绑定了单点登录账号', en: 'Linked their single sign-on account' },
      });
      return personId;
    });
  }
}
