import { Controller, Get, Inject } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { installSchema, type Install } from '#contracts';
import { ModelAccess } from '#conversations';
import { Public } from '#people';
import { COMPANY, type Company } from './company.js';
import { DemoCompany } from './demo.js';

@Controller('install')
export class InstallController {
  constructor(
    @Inject(COMPANY) private readonly company: Company,
    private readonly demo: DemoCompany,
    private readonly models: ModelAccess,
  ) {}

  @Get()
  @Public('What this install runs on')
  @ApiOkResponse({ standardSchema: installSchema })
  async describe(): Promise<Install> {
    return {
      model: this.models.name,
      sandbox: this.company.supplier.sandbox,
      sampleAccounts: await this.demo.emails(),
    };
  }
}
