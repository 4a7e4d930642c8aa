import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { Suppliers } from '#connections';
import { pageSchema, setupStepSchema, type SetupStep } from '#contracts';
import { Can } from '#people';
import { Database, Settings, type Page } from '#platform';
import { Policies } from '#policies';
import { checklistOf, type InstallFacts } from './checklist.js';

const HEADCOUNT = `
  SELECT count(*) FILTER (WHERE NOT sample)::integer AS real, count(*) FILTER (WHERE sample)::integer AS samples,
         count(*) FILTER (WHERE manager_id IS NULL AND NOT 'admin' = ANY(roles))::integer AS unmanaged
  FROM people WHERE active`;

@Controller('setup')
export class SetupController {
  constructor(
    private readonly database: Database,
    private readonly policies: Policies,
    private readonly suppliers: Suppliers,
    private readonly settings: Settings,
  ) {}

  @Get()
  @Can('read', 'Setup', 'What a real install still needs')
  @ApiOkResponse({ standardSchema: pageSchema(setupStepSchema) })
  async checklist(): Promise<Page<SetupStep>> {
    const [people] = (await this.database.query(HEADCOUNT)) as [InstallFacts['people']];
    const items = checklistOf({
      people,
      policy: {
        version: (await this.policies.current()).version,
        latest: (await this.policies.latest()).version,
      },
      realSupplier: !(await this.suppliers.for(null)).sandbox,
      mail: Boolean(this.settings.mail),
      signOn: Boolean(this.settings.oidc),
      postgres: Boolean(this.settings.databaseUrl),
    });
    return { items, next: null };
  }
}
