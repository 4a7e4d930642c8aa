import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  deskResolutionSchema,
  deskTaskSchema,
  deskTasksQuerySchema,
  pageSchema,
  type DeskResolution,
  type DeskTask,
  type DeskTasksQuery,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { TravelDesk } from './travel-desk.js';

@Controller('travel-desk/tasks')
export class TravelDeskController {
  constructor(private readonly desk: TravelDesk) {}

  @Get()
  @Can('read', 'DeskTask', 'List the travel desk’s tasks; open ones by their deadline')
  @ApiOkResponse({ standardSchema: pageSchema(deskTaskSchema) })
  list(
    @SignedIn() caller: Caller,
    @Query({ schema: deskTasksQuerySchema }) query: DeskTasksQuery,
  ): Promise<Page<DeskTask>> {
    return this.desk.list(caller, query);
  }

  @Get(':id')
  @Can('read', 'DeskTask', 'Read a task')
  @ApiOkResponse({ standardSchema: deskTaskSchema })
  read(@SignedIn() caller: Caller, @Param('id') id: string): Promise<DeskTask> {
    return this.desk.read(caller, id);
  }

  @Post(':id/takeover')
  @HttpCode(200)
  @Can('write', 'DeskTask', 'Become the owner of a task')
  @ApiOkResponse({ standardSchema: deskTaskSchema })
  takeOver(@SignedIn() caller: Caller, @Param('id') id: string): Promise<DeskTask> {
    return this.desk.takeOver(caller, id);
  }

  @Post(':id/resolution')
  @HttpCode(200)
  @Can('write', 'DeskTask', 'Close a task, saying what was done or that it was not')
  @ApiOkResponse({ standardSchema: deskTaskSchema })
  resolve(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: deskResolutionSchema }) resolution: DeskResolution,
  ): Promise<DeskTask> {
    return this.desk.resolve(caller, id, resolution);
  }
}
