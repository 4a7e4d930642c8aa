import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  deskResolutionSchema,
  deskTakeoverSchema,
  namedPersonSchema,
  type DeskTakeover,
  type NamedPerson,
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

@Controller('travel-desk')
export class TravelDeskController {
  constructor(private readonly desk: TravelDesk) {}

  @Get('owners')
  @Can('read', 'DeskTask', 'List those who can be given a task')
  @ApiOkResponse({ standardSchema: pageSchema(namedPersonSchema) })
  async owners(): Promise<Page<NamedPerson>> {
    return { items: await this.desk.owners(), next: null };
  }

  @Get('tasks')
  @Can('read', 'DeskTask', 'List the travel desk’s tasks; open ones by their deadline')
  @ApiOkResponse({ standardSchema: pageSchema(deskTaskSchema) })
  list(
    @SignedIn() caller: Caller,
    @Query({ schema: deskTasksQuerySchema }) query: DeskTasksQuery,
  ): Promise<Page<DeskTask>> {
    return this.desk.list(caller, query);
  }

  @Get('tasks/:id')
  @Can('read', 'DeskTask', 'Read a task')
  @ApiOkResponse({ standardSchema: deskTaskSchema })
  read(@SignedIn() caller: Caller, @Param('id') id: string): Promise<DeskTask> {
    return this.desk.read(caller, id);
  }

  @Post('tasks/:id/takeover')
  @HttpCode(200)
  @Can('write', 'DeskTask', 'Take a task, or give it to another admin')
  @ApiOkResponse({ standardSchema: deskTaskSchema })
  takeOver(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: deskTakeoverSchema }) { ownerId }: DeskTakeover,
  ): Promise<DeskTask> {
    return this.desk.assign(caller, id, ownerId);
  }

  @Post('tasks/:id/resolution')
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
