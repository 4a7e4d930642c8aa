import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post } from '@nestjs/common';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import {
  botChangeSchema,
  botSchema,
  newBotSchema,
  pageSchema,
  trialSchema,
  type Bot,
  type BotChange,
  type NewBot,
  type Trial,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { DeskAlerts } from './desk-alerts.js';
import { GroupBots } from './group-bots.js';

@Controller('group-bots')
export class GroupBotsController {
  constructor(
    private readonly bots: GroupBots,
    private readonly alerts: DeskAlerts,
  ) {}

  @Get()
  @Can('read', 'Bot', 'List the group bots that hear of the travel desk’s tasks')
  @ApiOkResponse({ standardSchema: pageSchema(botSchema) })
  async list(): Promise<Page<Bot>> {
    return { items: await this.bots.list(), next: null };
  }

  @Post()
  @Can('write', 'Bot', 'Register a DingTalk, Feishu or WeCom group bot')
  @ApiCreatedResponse({ standardSchema: botSchema })
  add(@SignedIn() caller: Caller, @Body({ schema: newBotSchema }) bot: NewBot): Promise<Bot> {
    return this.bots.add(caller, bot);
  }

  @Patch(':id')
  @Can('write', 'Bot', 'Change a group bot')
  @ApiOkResponse({ standardSchema: botSchema })
  change(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: botChangeSchema }) change: BotChange,
  ): Promise<Bot> {
    return this.bots.change(caller, id, change);
  }

  @Delete(':id')
  @HttpCode(204)
  @Can('write', 'Bot', 'Remove a group bot, with its deliveries')
  @ApiNoContentResponse()
  remove(@SignedIn() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.bots.remove(caller, id);
  }

  @Post(':id/test')
  @HttpCode(200)
  @Can('write', 'Bot', 'Send a test message to its group')
  @ApiOkResponse({ standardSchema: trialSchema })
  test(@Param('id') id: string): Promise<Trial> {
    return this.alerts.test(id);
  }
}
