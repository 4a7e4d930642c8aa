import { Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  pageSchema,
  replaySchema,
  supplierCallDetailSchema,
  supplierCallQuerySchema,
  supplierCallSchema,
  type Replay,
  type SupplierCall,
  type SupplierCallDetail,
  type SupplierCallQuery,
} from '#contracts';
import { Can } from '#people';
import type { Page } from '#platform';
import { Calls } from './calls.js';
import { Replays } from './replays.js';

@Controller('supplier-calls')
export class CallsController {
  constructor(
    private readonly calls: Calls,
    private readonly replays: Replays,
  ) {}

  @Get()
  @Can('read', 'SupplierCall', 'List calls to outside services, newest first')
  @ApiOkResponse({ standardSchema: pageSchema(supplierCallSchema) })
  list(@Query({ schema: supplierCallQuerySchema }) query: SupplierCallQuery): Promise<Page<SupplierCall>> {
    return this.calls.list(query);
  }

  @Get(':id')
  @Can('read', 'SupplierCall', 'Read a call’s request and answer, masked')
  @ApiOkResponse({ standardSchema: supplierCallDetailSchema })
  detail(@Param('id') id: string): Promise<SupplierCallDetail> {
    return this.calls.detail(id);
  }

  @Post(':id/replay')
  @HttpCode(200)
  @Can('read', 'SupplierCall', 'Feed the logged answers to the adapter again, sending nothing')
  @ApiOkResponse({ standardSchema: replaySchema })
  replay(@Param('id') id: string): Promise<Replay> {
    return this.replays.of(id);
  }
}
