import { Controller, Get, Query, StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiProduces } from '@nestjs/swagger';
import {
  approvalsReportSchema,
  complianceReportSchema,
  modelsReportSchema,
  reportExportSchema,
  reportOutlineSchema,
  reportQuerySchema,
  savingsReportSchema,
  spendReportSchema,
  whereaboutsReportSchema,
  type ApprovalsReport,
  type ComplianceReport,
  type ModelsReport,
  type ReportExport,
  type ReportOutline,
  type ReportQuery,
  type SavingsReport,
  type SpendReport,
  type WhereaboutsReport,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { FILE_TYPES } from '#tables';
import { approvalsReport } from './approval-times.js';
import { complianceReport } from './compliance.js';
import { exportReports } from './export/export.js';
import { modelsReport } from './model-use.js';
import { savingsReport } from './savings.js';
import { spendReport } from './spend.js';
import { Views } from './view.js';
import { whereaboutsReport } from './whereabouts.js';

const QUERY = { schema: reportQuerySchema };
const TODAY = { schema: reportQuerySchema.pick({ zone: true, realOnly: true }) };

@Controller('reports')
export class ReportsController {
  constructor(private readonly views: Views) {}

  @Get()
  @Can('read', 'Report', 'Say which days and whose figures the caller’s reports cover')
  @ApiOkResponse({ standardSchema: reportOutlineSchema })
  async outline(@SignedIn() caller: Caller, @Query(QUERY) query: ReportQuery): Promise<ReportOutline> {
    const { coverage, period } = await this.views.open(caller, query);
    return { ...coverage, today: period.today };
  }

  @Get('spend')
  @Can('read', 'Report', 'Report spend by month, department, cost centre and route')
  @ApiOkResponse({ standardSchema: spendReportSchema })
  async spend(@SignedIn() caller: Caller, @Query(QUERY) query: ReportQuery): Promise<SpendReport> {
    return spendReport(await this.views.open(caller, query));
  }

  @Get('compliance')
  @Can('read', 'Report', 'Report the compliance rate and the most broken clauses')
  @ApiOkResponse({ standardSchema: complianceReportSchema })
  async compliance(@SignedIn() caller: Caller, @Query(QUERY) query: ReportQuery): Promise<ComplianceReport> {
    return complianceReport(await this.views.open(caller, query));
  }

  @Get('savings')
  @Can('read', 'Report', 'Report savings missed against the lowest logical fare')
  @ApiOkResponse({ standardSchema: savingsReportSchema })
  async savings(@SignedIn() caller: Caller, @Query(QUERY) query: ReportQuery): Promise<SavingsReport> {
    return savingsReport(await this.views.open(caller, query));
  }

  @Get('approvals')
  @Can('read', 'Report', 'Report how long approvals take')
  @ApiOkResponse({ standardSchema: approvalsReportSchema })
  async approvals(@SignedIn() caller: Caller, @Query(QUERY) query: ReportQuery): Promise<ApprovalsReport> {
    return approvalsReport(await this.views.open(caller, query));
  }

  @Get('models')
  @Can('read', 'Report', 'Report model tokens and their cost')
  @ApiOkResponse({ standardSchema: modelsReportSchema })
  async models(@SignedIn() caller: Caller, @Query(QUERY) query: ReportQuery): Promise<ModelsReport> {
    return modelsReport(await this.views.open(caller, query));
  }

  @Get('whereabouts')
  @Can('read', 'Report', 'Report who is where today')
  @ApiOkResponse({ standardSchema: whereaboutsReportSchema })
  async whereabouts(
    @SignedIn() caller: Caller,
    @Query(TODAY) query: ReportQuery,
  ): Promise<WhereaboutsReport> {
    return whereaboutsReport(await this.views.open(caller, query));
  }

  @Get('export')
  @Can('read', 'Report', 'Download the reports as a workbook, or one table as CSV')
  @ApiProduces(...Object.values(FILE_TYPES))
  @ApiOkResponse({ schema: { type: 'string', format: 'binary' } })
  async download(
    @SignedIn() caller: Caller,
    @Query({ schema: reportExportSchema }) query: ReportExport,
  ): Promise<StreamableFile> {
    const { bytes, type, name } = await exportReports(await this.views.open(caller, query), query);
    return new StreamableFile(bytes, { type, disposition: `attachment; filename="${name}"` });
  }
}
