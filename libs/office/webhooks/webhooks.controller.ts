import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post } from '@nestjs/common';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import {
  newWebhookSchema,
  pageSchema,
  trialSchema,
  webhookChangeSchema,
  webhookSchema,
  webhookWithSecretSchema,
  type NewWebhook,
  type Trial,
  type Webhook,
  type WebhookChange,
  type WebhookWithSecret,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { Webhooks } from './webhooks.js';

@Controller('webhooks')
export class WebhooksController {
  constructor(private readonly webhooks: Webhooks) {}

  @Get()
  @Can('read', 'Webhook', 'List the webhooks')
  @ApiOkResponse({ standardSchema: pageSchema(webhookSchema) })
  async list(): Promise<Page<Webhook>> {
    return { items: await this.webhooks.list(), next: null };
  }

  @Post()
  @Can('write', 'Webhook', 'Register a webhook, and see its secret once')
  @ApiCreatedResponse({ standardSchema: webhookWithSecretSchema })
  add(
    @SignedIn() caller: Caller,
    @Body({ schema: newWebhookSchema }) webhook: NewWebhook,
  ): Promise<WebhookWithSecret> {
    return this.webhooks.add(caller, webhook);
  }

  @Patch(':id')
  @Can('write', 'Webhook', 'Change a webhook’s name, address or events')
  @ApiOkResponse({ standardSchema: webhookSchema })
  change(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: webhookChangeSchema }) change: WebhookChange,
  ): Promise<Webhook> {
    return this.webhooks.change(caller, id, change);
  }

  @Post(':id/secret')
  @HttpCode(200)
  @Can('write', 'Webhook', 'Replace a webhook’s secret, and see the new one once')
  @ApiOkResponse({ standardSchema: webhookWithSecretSchema })
  replaceSecret(@SignedIn() caller: Caller, @Param('id') id: string): Promise<WebhookWithSecret> {
    return this.webhooks.replaceSecret(caller, id);
  }

  @Delete(':id')
  @HttpCode(204)
  @Can('write', 'Webhook', 'Remove a webhook, with its deliveries')
  @ApiNoContentResponse()
  remove(@SignedIn() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.webhooks.remove(caller, id);
  }

  @Post(':id/test')
  @HttpCode(200)
  @Can('write', 'Webhook', 'Send it a signed `webhook.test` event')
  @ApiOkResponse({ standardSchema: trialSchema })
  test(@Param('id') id: string): Promise<Trial> {
    return this.webhooks.test(id);
  }
}
