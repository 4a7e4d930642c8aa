import { Injectable } from '@nestjs/common';
import { AuditLog, type Actor, type Deed } from '#audit';
import type { CostCentre, CostCentreDetails } from '#contracts';
import { Database, jsonParameter, Problem } from '#platform';
import { CostCentreRecord } from './cost-centre.entity.js';
import { Person } from './person.entity.js';

function deedOf(by: Actor, before: CostCentreRecord | null, { code, name, ownerId }: CostCentreRecord): Deed {
  const owner = ownerId
    ? { zh: '负责人为{person}', en: 'owned by {person}' }
    : { zh: '没有负责人', en: 'with no owner' };
  return {
    by,
    area: 'people',
    action: before ? 'cost_centre.changed' : 'cost_centre.added',
    subject: { type: 'CostCentre', id: code },
    personId: ownerId,
    summary: {
      zh: `${before ? '修改' : '添加'}了成本中心 ${code}，${owner.zh}`,
      en: `${before ? 'Changed' : 'Added'} the cost centre ${code}, ${owner.en}`,
    },
    details: { name, ...(before && { nameBefore: before.name, ownerIdBefore: before.ownerId }) },
  };
}

@Injectable()
export class CostCentres {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditLog,
  ) {}

  list(): Promise<CostCentre[]> {
    return this.database.query(
      `SELECT c.code, c.name,
              CASE WHEN p.id IS NOT NULL THEN json_build_object('id', p.id, 'name', p.name) END AS owner
       FROM cost_centres c LEFT JOIN people p ON p.id = c.owner_id ORDER BY c.code`,
    );
  }

  find(code: string): Promise<CostCentreRecord | null> {
    return this.database.manager.findOneBy(CostCentreRecord, { code });
  }

  ownedBy(ownerId: string): Promise<CostCentreRecord[]> {
    return this.database.manager.findBy(CostCentreRecord, { ownerId });
  }

  set(code: string, details: CostCentreDetails, by: Actor = 'system'): Promise<CostCentre> {
    return this.database.transaction(async () => {
      // The lock on changes to people, so that the owner is not being deactivated meanwhile.
      await this.database.lock('staff');
      const owner = await this.ownerAt(details.ownerEmail);
      await this.write(by, { code, name: details.name, ownerId: owner?.id ?? null });
      return { code, name: details.name, owner: owner && { id: owner.id, name: owner.name } };
    });
  }

  /** Adds these, with no owner. Hold the lock on changes to people, under which they were found to be new. */
  async addAll(by: Actor, centres: { code: string; name: string }[]): Promise<void> {
    await this.database.query(
      'INSERT INTO cost_centres (code, name) SELECT * FROM jsonb_to_recordset($1) AS given (code text, name text)',
      [jsonParameter(centres)],
    );
    await this.audit.recordAll(centres.map((centre) => deedOf(by, null, { ...centre, ownerId: null })));
  }

  /** Gives another owner, or none, to all that someone owns, and says how many they were. */
  async passOn(by: Actor, fromId: string, ownerId: string | null): Promise<number> {
    const owned = await this.ownedBy(fromId);
    for (const { code, name } of owned) await this.write(by, { code, name, ownerId });
    return owned.length;
  }

  private async write(by: Actor, centre: CostCentreRecord): Promise<void> {
    const { code, name, ownerId } = centre;
    const before = await this.find(code);
    if (before?.name === name && before.ownerId === ownerId) return;
    await this.database.manager.upsert(CostCentreRecord, centre, ['code']);
    await this.audit.record(deedOf(by, before, centre));
  }

  private async ownerAt(ownerEmail: string | null): Promise<Person | null> {
    const { manager } = this.database;
    const email = ownerEmail?.toLowerCase();
    const owner = email ? await manager.findOneBy(Person, { email, active: true }) : null;
    if (email && !owner) {
      throw Problem.invalid('ownerEmail', {
        zh: `没有邮箱为 ${email} 的在职人员`,
        en: `no active person has the address ${email}`,
      });
    }
    return owner;
  }
}
