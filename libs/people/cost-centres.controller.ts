import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  costCentreCodeSchema,
  costCentreDetailsSchema,
  costCentreSchema,
  pageSchema,
  type CostCentre,
  type CostCentreDetails,
} from '#contracts';
import type { Page } from '#platform';
import { Can, SignedIn } from './access.guard.js';
import { Caller } from './caller.js';
import { CostCentres } from './cost-centres.js';

@Controller('cost-centres')
export class CostCentresController {
  constructor(private readonly costCentres: CostCentres) {}

  @Get()
  @Can('read', 'CostCentre', 'List the cost centres and their owners')
  @ApiOkResponse({ standardSchema: pageSchema(costCentreSchema) })
  async list(): Promise<Page<CostCentre>> {
    return { items: await this.costCentres.list(), next: null };
  }

  @Put(':code')
  @Can('write', 'CostCentre', 'Add a cost centre, or change its name or owner')
  @ApiOkResponse({ standardSchema: costCentreSchema })
  set(
    @SignedIn() caller: Caller,
    @Param('code', { schema: costCentreCodeSchema }) code: string,
    @Body({ schema: costCentreDetailsSchema }) details: CostCentreDetails,
  ): Promise<CostCentre> {
    return this.costCentres.set(code, details, caller);
  }
}
