import { Body, Controller, Delete, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import {
  apiKeySchema,
  apiKeysQuerySchema,
  issuedApiKeySchema,
  newApiKeySchema,
  pageSchema,
  type ApiKey,
  type ApiKeysQuery,
  type IssuedApiKey,
  type NewApiKey,
} from '#contracts';
import type { Page } from '#platform';
import { Can, SignedIn } from '../access.guard.js';
import { Caller } from '../caller.js';
import { ApiKeys } from './api-keys.js';

@Controller('api-keys')
export class ApiKeysController {
  constructor(private readonly keys: ApiKeys) {}

  @Post()
  @Can('create', 'ApiKey', 'Issue an API key; only this answer holds its token')
  @ApiCreatedResponse({ standardSchema: issuedApiKeySchema })
  issue(
    @SignedIn() caller: Caller,
    @Body({ schema: newApiKeySchema }) wanted: NewApiKey,
  ): Promise<IssuedApiKey> {
    return this.keys.issue(caller, wanted);
  }

  @Get()
  @Can('read', 'ApiKey', 'List your API keys or, as an admin, everyone’s; the newest first')
  @ApiOkResponse({ standardSchema: pageSchema(apiKeySchema) })
  list(
    @SignedIn() caller: Caller,
    @Query({ schema: apiKeysQuerySchema }) query: ApiKeysQuery,
  ): Promise<Page<ApiKey>> {
    return this.keys.list(caller, query);
  }

  @Delete(':id')
  @HttpCode(204)
  @Can('revoke', 'ApiKey', 'Revoke an API key, and close its sockets')
  @ApiNoContentResponse()
  revoke(@SignedIn() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.keys.revoke(caller, id);
  }
}
