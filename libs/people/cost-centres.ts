import { Injectable } from '@nestjs/common';
import type { CostCentre, CostCentreDetails } from '#contracts';
import { Database, Problem } from '#platform';
import { CostCentreRecord } from './cost-centre.entity.js';
import { Person } from './person.entity.js';

@Injectable()
export class CostCentres {
  constructor(private readonly database: Database) {}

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

  async set(code: string, { name, ownerEmail }: CostCentreDetails): Promise<CostCentre> {
    const { manager } = this.database;
    const email = ownerEmail?.toLowerCase();
    const owner = email ? await manager.findOneBy(Person, { email, active: true }) : null;
    if (email && !owner) {
      throw new Problem(400, 'invalid_input', {
        zh: `ownerEmail: 没有邮箱为 ${email} 的在职人员`,
        en: `ownerEmail: no active person has the address ${email}`,
      });
    }
    await manager.upsert(CostCentreRecord, { code, name, ownerId: owner?.id ?? null }, ['code']);
    return { code, name, owner: owner && { id: owner.id, name: owner.name } };
  }
}
