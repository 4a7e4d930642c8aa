import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  pageQuerySchema,
  pageSchema,
  runSummarySchema,
  runTraceSchema,
  type PageQuery,
  type RunSummary,
  type RunTrace,
} from '#contracts';
import { Can } from '#people';
import type { Page } from '#platform';
import { Traces } from './traces.js';

@Controller('runs')
export class TracesController {
  constructor(private readonly traces: Traces) {}

  @Get()
  @Can('inspect', 'Run', "List everyone's runs, the newest first")
  @ApiOkResponse({ standardSchema: pageSchema(runSummarySchema) })
  list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<RunSummary>> {
    return this.traces.list(query);
  }

  @Get(':id')
  @Can('inspect', 'Run', "Read a run's steps by its trace id, with secrets and ID numbers masked")
  @ApiOkResponse({ standardSchema: runTraceSchema })
  read(@Param('id') id: string): Promise<RunTrace> {
    return this.traces.read(id);
  }
}
