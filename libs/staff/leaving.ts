import { Injectable } from '@nestjs/common';
import { Rerouting } from '#approvals';
import { AuditLog } from '#audit';
import type { Deactivation } from '#contracts';
import { CostCentres, Person, type Caller } from '#people';
import { Database, Problem } from '#platform';
import { TravelDesk } from '#travel-desk';
import { Arrangers } from '#travellers';
import { Credentials } from './credentials.js';
import { deedOf } from './profile.js';
import { Roster } from './roster.js';

/** Deactivates people, and brings them back. Either, repeated, changes nothing. */
@Injectable()
export class Leaving {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
    private readonly credentials: Credentials,
    private readonly costCentres: CostCentres,
    private readonly arrangers: Arrangers,
    private readonly rerouting: Rerouting,
    private readonly desk: TravelDesk,
    private readonly audit: AuditLog,
  ) {}

  deactivate(by: Caller, id: string, { revision, successorId }: Deactivation): Promise<void> {
    return this.roster.locked(async () => {
      const leaver = await this.roster.at(id, revision);
      if (!leaver.active) return;
      await this.roster.mustNotBeLastAdmin(leaver);
      if (leaver.id === by.person.id) {
        throw new Problem(409, 'own_account', {
          zh: '不能停用自己，请让另一位管理员操作。',
          en: 'You cannot deactivate yourself. Ask another admin.',
        });
      }
      await this.database.manager.update(Person, leaver.id, { active: false, revision: revision + 1 });
      if (successorId) await this.roster.mustBeActive('successorId', successorId);
      await this.credentials.endAll(by, leaver.id);
      await this.arrangers.dismiss(by, leaver.id);
      const heirId = successorId ?? leaver.managerId;
      const reports = await this.passOnReports(by, leaver, heirId);
      const costCentres = await this.costCentres.passOn(by, leaver.id, heirId);
      // After those, so that each step goes to whoever holds its role now.
      const approvals = await this.rerouting.awayFrom(by, leaver);
      await this.desk.passOn(leaver.id);
      await this.audit.record({
        by,
        area: 'people',
        action: 'person.deactivated',
        subject: { type: 'Person', id: leaver.id },
        personId: leaver.id,
        summary: { zh: '停用了{person}', en: 'Deactivated {person}' },
        details: { successorId: heirId, reports, costCentres, approvals },
      });
    });
  }

  reactivate(by: Caller, id: string, revision: number): Promise<void> {
    return this.roster.locked(async () => {
      const person = await this.roster.at(id, revision);
      if (person.active) return;
      // Again, for a sign-in or key that was being made at the moment of the deactivation.
      await this.credentials.endAll(by, person.id);
      await this.database.manager.update(Person, person.id, { active: true, revision: revision + 1 });
      await this.audit.record({
        by,
        area: 'people',
        action: 'person.reactivated',
        subject: { type: 'Person', id: person.id },
        personId: person.id,
        summary: { zh: '重新启用了{person}', en: 'Reactivated {person}' },
        details: { roles: person.roles },
      });
    });
  }

  /** Deactivated reports move too, so nobody's manager is ever deactivated. Gives how many moved. */
  private async passOnReports(by: Caller, leaver: Person, heirId: string | null): Promise<number> {
    const { manager } = this.database;
    const reports = await manager.findBy(Person, { managerId: leaver.id });
    const moves = reports.filter(({ id }) => id !== heirId).map((before) => ({ before, managerId: heirId }));
    // A successor from below takes the leaver's place, or they would end up under their own reports.
    if (heirId && (await this.roster.reportsTo(heirId, leaver.id))) {
      moves.push({
        before: await manager.findOneByOrFail(Person, { id: heirId }),
        managerId: leaver.managerId,
      });
    }
    const changes = moves.map(({ before, managerId }) => ({
      before,
      after: Object.assign(new Person(), before, { managerId }),
    }));
    await this.roster.save(changes.map(({ after }) => after));
    await this.audit.recordAll(changes.map(({ before, after }) => deedOf(by, before, after)));
    return reports.length;
  }
}
