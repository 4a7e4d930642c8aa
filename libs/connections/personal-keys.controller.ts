import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import {
  connectionTestSchema,
  newPersonalKeySchema,
  pageSchema,
  personalKeySchema,
  type ConnectionTest,
  type NewPersonalKey,
  type PersonalKey,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { PersonalKeys } from './personal-keys.js';
import { Trials } from './trials.js';

@Controller('personal-keys')
export class PersonalKeysController {
  constructor(
    private readonly keys: PersonalKeys,
    private readonly trials: Trials,
  ) {}

  @Get()
  @Can('read', 'PersonalKey', 'List the connections that take a key of your own, all on one page')
  @ApiOkResponse({ standardSchema: pageSchema(personalKeySchema) })
  async list(@SignedIn() caller: Caller): Promise<Page<PersonalKey>> {
    return { items: await this.keys.list(caller), next: null };
  }

  @Put(':connectionId')
  @Can('write', 'PersonalKey', 'Set or replace your own key for a connection')
  @ApiOkResponse({ standardSchema: personalKeySchema })
  set(
    @SignedIn() caller: Caller,
    @Param('connectionId') connectionId: string,
    @Body({ schema: newPersonalKeySchema }) { key }: NewPersonalKey,
  ): Promise<PersonalKey> {
    return this.keys.set(caller, connectionId, key);
  }

  @Delete(':connectionId')
  @HttpCode(204)
  @Can('write', 'PersonalKey', 'Remove your own key')
  @ApiNoContentResponse()
  remove(@SignedIn() caller: Caller, @Param('connectionId') connectionId: string): Promise<void> {
    return this.keys.remove(caller, connectionId);
  }

  @Post(':connectionId/test')
  @HttpCode(200)
  @Can('write', 'PersonalKey', 'Make a real call with your own key')
  @ApiOkResponse({ standardSchema: connectionTestSchema })
  test(@SignedIn() caller: Caller, @Param('connectionId') connectionId: string): Promise<ConnectionTest> {
    return this.trials.ofPerson(caller, connectionId);
  }
}
