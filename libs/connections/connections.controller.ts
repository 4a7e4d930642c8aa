import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post } from '@nestjs/common';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import {
  connectionChangeSchema,
  connectionSchema,
  connectionTestSchema,
  newConnectionSchema,
  pageSchema,
  serviceSchema,
  type Connection,
  type ConnectionChange,
  type ConnectionTest,
  type NewConnection,
  type ServiceView,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { Catalogue } from './catalogue.js';
import { Connections } from './connections.js';
import { Trials } from './trials.js';

@Controller()
export class ConnectionsController {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly connections: Connections,
    private readonly trials: Trials,
  ) {}

  @Get('services')
  @Can('read', 'Connection', 'List the outside services that can be connected, all on one page')
  @ApiOkResponse({ standardSchema: pageSchema(serviceSchema) })
  services(): Page<ServiceView> {
    return { items: this.catalogue.describe(), next: null };
  }

  @Get('connections')
  @Can('read', 'Connection', 'List the connections, without their keys, all on one page')
  @ApiOkResponse({ standardSchema: pageSchema(connectionSchema) })
  async list(): Promise<Page<Connection>> {
    return { items: await this.connections.list(), next: null };
  }

  @Post('connections')
  @Can('write', 'Connection', 'Connect an outside service')
  @ApiCreatedResponse({ standardSchema: connectionSchema })
  add(
    @SignedIn() caller: Caller,
    @Body({ schema: newConnectionSchema }) connection: NewConnection,
  ): Promise<Connection> {
    return this.connections.add(caller, connection);
  }

  @Patch('connections/:id')
  @Can('write', 'Connection', 'Change a connection, or set or remove its key')
  @ApiOkResponse({ standardSchema: connectionSchema })
  change(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: connectionChangeSchema }) change: ConnectionChange,
  ): Promise<Connection> {
    return this.connections.change(caller, id, change);
  }

  @Delete('connections/:id')
  @HttpCode(204)
  @Can('write', 'Connection', 'Remove a connection with its keys')
  @ApiNoContentResponse()
  remove(@SignedIn() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.connections.remove(caller, id);
  }

  @Post('connections/:id/test')
  @HttpCode(200)
  @Can('write', 'Connection', 'Make a real call with the company’s key')
  @ApiOkResponse({ standardSchema: connectionTestSchema })
  test(@Param('id') id: string): Promise<ConnectionTest> {
    return this.trials.ofCompany(id);
  }
}
