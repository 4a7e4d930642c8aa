import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import { AuditLog, type Actor } from '#audit';
import type { DepartmentRename, NewStaffMember, StaffChange, StaffFields } from '#contracts';
import { readCity } from '#gazetteer';
import { CostCentres, Person } from '#people';
import { Database, Problem } from '#platform';
import { Policies } from '#policies';
import { TravelDesk } from '#travel-desk';
import { Arrangers } from '#travellers';
import {
  blankProfile,
  changedFields,
  deedOf,
  FIELD_NAMES,
  readGrade,
  rolesWith,
  type Profile,
  type Reading,
} from './profile.js';
import { Roster } from './roster.js';

function valueOf<T>(field: string, reading: Reading<T>): T {
  if (reading.cause) throw Problem.invalid(field, reading.cause);
  return reading.value;
}

/** Adds and changes people one at a time. */
@Injectable()
export class Editing {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
    private readonly policies: Policies,
    private readonly costCentres: CostCentres,
    private readonly arrangers: Arrangers,
    private readonly desk: TravelDesk,
    private readonly audit: AuditLog,
  ) {}

  /** Gives their id. */
  add(by: Actor, { arrangerIds = [], ...fields }: NewStaffMember): Promise<string> {
    return this.roster.locked(async () => {
      const profile = await this.withFields(blankProfile(randomUUID()), fields);
      await this.roster.save([profile]);
      await this.audit.record(deedOf(by, null, profile));
      await this.arrangers.set(by, profile.id, arrangerIds);
      return profile.id;
    });
  }

  change(by: Actor, id: string, { revision, arrangerIds, ...fields }: StaffChange): Promise<void> {
    return this.roster.locked(async () => {
      const before = await this.roster.at(id, revision);
      const after = await this.withFields(before, fields);
      const changed = changedFields(before, after);
      if (!after.roles.includes('admin')) await this.roster.mustNotBeLastAdmin(before);
      const rearranged = arrangerIds && (await this.arrangers.set(by, before.id, arrangerIds));
      if (changed.length > 0 || rearranged) await this.roster.save([after]);
      if (changed.length > 0) await this.audit.record(deedOf(by, before, after));
      if (before.roles.includes('admin') && !after.roles.includes('admin')) await this.desk.passOn(before.id);
    });
  }

  /** Onto a name in use, it merges the two. */
  renameDepartment(by: Actor, { from, to }: DepartmentRename): Promise<void> {
    return this.roster.locked(async () => {
      const { affected: people = 0 } = await this.database.manager.update(
        Person,
        { department: from },
        { department: to, revision: () => 'revision + 1' },
      );
      if (people === 0) throw Problem.notFound({ zh: '部门', en: 'department' });
      await this.audit.record({
        by,
        area: 'people',
        action: 'department.renamed',
        subject: { type: 'Department', id: to },
        summary: { zh: `将部门“${from}”改为“${to}”`, en: `Renamed the department "${from}" to "${to}"` },
        details: { from, to, people },
      });
    });
  }

  /** Only what changes is checked, so a grade or cost centre that has since gone does not block other edits. */
  private async withFields(
    before: Profile,
    { baseCity, roles, ...fields }: Omit<StaffFields, 'arrangerIds'>,
  ): Promise<Profile> {
    const after: Profile = { ...before, ...fields, roles: rolesWith(roles ?? before.roles) };
    if (baseCity !== undefined)
      after.baseCity = baseCity === null ? null : valueOf('baseCity', readCity(baseCity));
    const { grade, costCentre, managerId } = after;
    if (grade && grade !== before.grade) {
      after.grade = valueOf('grade', readGrade((await this.policies.current()).grades, grade));
    }
    if (costCentre && costCentre !== before.costCentre && !(await this.costCentres.find(costCentre))) {
      throw Problem.invalid('costCentre', {
        zh: `没有成本中心 ${costCentre}`,
        en: `there is no cost centre ${costCentre}`,
      });
    }
    if (managerId && managerId !== before.managerId) await this.mustBeAbleToManage(managerId, before.id);
    await this.mustBeFree('email', after);
    await this.mustBeFree('staffNumber', after);
    return after;
  }

  private async mustBeAbleToManage(managerId: string, personId: string): Promise<void> {
    await this.roster.mustBeActive('managerId', managerId);
    if (!(await this.roster.reportsTo(managerId, personId))) return;
    throw new Problem(409, 'manager_cycle', {
      zh: '直属经理不能是本人，也不能是其直接或间接的下属。',
      en: 'A manager cannot be the person themselves, or someone who reports to them, directly or not.',
    });
  }

  private async mustBeFree(field: 'email' | 'staffNumber', profile: Profile): Promise<void> {
    const value = profile[field];
    const holder =
      value && (await this.database.manager.findOneBy(Person, { [field]: value, id: Not(profile.id) }));
    if (!holder) return;
    const { zh, en } = FIELD_NAMES[field];
    throw new Problem(409, field === 'email' ? 'email_taken' : 'staff_number_taken', {
      zh: `${zh} ${value} 已属于${holder.name}${holder.active ? '' : '（已停用，可以重新启用）'}。`,
      en: `The ${en.toLowerCase()} ${value} belongs to ${holder.name}${holder.active ? '' : ', who is deactivated and can be reactivated'}.`,
    });
  }
}
