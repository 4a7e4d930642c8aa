import { Injectable } from '@nestjs/common';
import { AuditLog } from '#audit';
import type { ListImport, ListPreview, ListReading } from '#contracts';
import { CostCentres, type Caller } from '#people';
import { Database } from '#platform';
import { mayImport, Policies, readOrRefuse } from '#policies';
import { readList, type TableFile } from '#tables';
import { deedOf } from '../profile.js';
import { Roster } from '../roster.js';
import { STAFF_LIST } from './columns.js';
import { planImport } from './plan.js';
import type { Company, Member } from './read-row.js';

/** The server keeps no upload: the file comes again with each correction, and with the import. */
@Injectable()
export class Importing {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
    private readonly policies: Policies,
    private readonly costCentres: CostCentres,
    private readonly audit: AuditLog,
  ) {}

  async preview(file: TableFile, reading: ListReading): Promise<ListPreview> {
    return planImport(await readOrRefuse(readList(file, STAFF_LIST, reading)), await this.company()).preview;
  }

  /** All or nothing. Gives what it did. */
  async apply(by: Caller, file: TableFile, options: ListImport): Promise<ListPreview> {
    const list = await readOrRefuse(readList(file, STAFF_LIST, options));
    return this.roster.locked(async () => {
      const { preview, changes, newCentres } = planImport(list, await this.company());
      if (!mayImport(preview, options)) return preview;
      await this.costCentres.addAll(by, newCentres);
      await this.roster.save(changes.map(({ after }) => after));
      await this.audit.recordAll(changes.map(({ before, after }) => deedOf(by, before, after)));
      const { add, change, refused } = preview.counts;
      await this.audit.record({
        by,
        area: 'people',
        action: 'staff.imported',
        subject: { type: 'StaffList', id: preview.fingerprint },
        summary: {
          zh: `导入了员工名单：新增 ${add} 人，修改 ${change} 人`,
          en: `Imported a staff list: ${add} added, ${change} changed`,
        },
        details: { added: add, changed: change, refused },
      });
      return preview;
    });
  }

  private async company(): Promise<Company> {
    return {
      people: await this.database.query<Member>(
        `SELECT id, name, email, staff_number AS "staffNumber", department, grade, manager_id AS "managerId",
                cost_centre AS "costCentre", base_city AS "baseCity", roles, active
         FROM people ORDER BY email`,
      ),
      grades: (await this.policies.current()).grades,
      costCentres: await this.costCentres.list(),
    };
  }
}
