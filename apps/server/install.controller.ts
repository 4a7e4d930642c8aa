import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { Models, Suppliers } from '#connections';
import { installSchema, type Install } from '#contracts';
import { Public } from '#people';
import { WaysIn } from '#sign-on';
import { DemoCompany } from './demo.js';

@Controller('install')
export class InstallController {
  constructor(
    private readonly suppliers: Suppliers,
    private readonly demo: DemoCompany,
    private readonly models: Models,
    private readonly waysIn: WaysIn,
  ) {}

  @Get()
  @Public('What this install runs on')
  @ApiOkResponse({ standardSchema: installSchema })
  async describe(): Promise<Install> {
    return {
      model: (await this.models.current())?.name ?? null,
      sandbox: (await this.suppliers.for(null)).sandbox,
      sampleAccounts: await this.demo.emails(),
      signOn: this.waysIn.describe(),
    };
  }
}
