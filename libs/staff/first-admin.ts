import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { AuditLog } from '#audit';
import { hashPassword, People, Person } from '#people';
import { Database } from '#platform';
import { Credentials } from './credentials.js';
import { blankProfile, deedOf, rolesWith } from './profile.js';
import { Roster } from './roster.js';

export interface AdminWanted {
  email: string;
  name?: string;
  password: string;
  /** Allows an address that is in use. */
  reset: boolean;
}

/** Makes an admin with nobody signed in: for a new install, or one whose admins are locked out. */
@Injectable()
export class FirstAdmin {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
    private readonly people: People,
    private readonly credentials: Credentials,
    private readonly audit: AuditLog,
  ) {}

  async create({
    email,
    name,
    password,
    reset,
  }: AdminWanted): Promise<{ existed: boolean; samples: number }> {
    const passwordHash = await hashPassword(password);
    return this.roster.locked(async () => {
      const before = await this.database.manager.findOneBy(Person, { email });
      if (before && !reset) {
        throw new Error(
          `${email} exists already. Add --reset to make them an active admin with a new password.`,
        );
      }
      const known = before ?? blankProfile(randomUUID());
      const admin = Object.assign(blankProfile(known.id), known, {
        email,
        name: name ?? before?.name ?? email.slice(0, email.indexOf('@')),
        roles: rolesWith([...known.roles, 'admin']),
      });
      await this.roster.save([admin]);
      // No longer a sample, or TRIPDESK_DEMO_PASSWORD would replace the password at the next start.
      await this.database.manager.update(Person, admin.id, { passwordHash, active: true, sample: false });
      const deed = deedOf('system', before, admin);
      if (before) await this.credentials.endAll('system', admin.id);
      const summary = {
        zh: '在命令行将{person}设为管理员并重设了密码',
        en: 'Made {person} an admin with a new password, at the command line',
      };
      await this.audit.record(before ? { ...deed, action: 'admin.reset', summary } : deed);
      return { existed: before !== null, samples: (await this.people.samples()).length };
    });
  }
}
