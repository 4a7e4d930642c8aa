import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiAcceptedResponse, ApiCreatedResponse, ApiOkResponse } from '@nestjs/swagger';
import type { z } from 'zod';
import {
  acceptedMessageSchema,
  conversationSchema,
  eventEnvelopeSchema,
  eventsQuerySchema,
  newMessageSchema,
  pageQuerySchema,
  pageSchema,
  recapQuerySchema,
  recapSchema,
  stoppedRunsSchema,
  stopRequestSchema,
  type Conversation,
  type EventEnvelope,
  type NewMessage,
  type PageQuery,
  type Recap,
  type RecapQuery,
  type StopRequest,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { pageOf, type Page } from '#platform';
import { Conversations } from './conversations.js';
import { EventLog } from './event-log.js';
import { Inbox } from './inbox.js';
import { Runs } from './runs.js';

@Controller('conversations')
export class ConversationsController {
  constructor(
    private readonly conversations: Conversations,
    private readonly inbox: Inbox,
    private readonly runs: Runs,
    private readonly log: EventLog,
  ) {}

  @Post()
  @Can('create', 'Conversation', 'Begin a conversation')
  @ApiCreatedResponse({ standardSchema: conversationSchema })
  create(@SignedIn() caller: Caller): Promise<Conversation> {
    return this.conversations.create(caller);
  }

  @Get()
  @Can('read', 'Conversation', 'List your conversations, the most recently active first')
  @ApiOkResponse({ standardSchema: pageSchema(conversationSchema) })
  list(
    @SignedIn() caller: Caller,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<Conversation>> {
    return this.conversations.list(caller, query);
  }

  @Get(':id')
  @Can('read', 'Conversation', 'Read a conversation')
  @ApiOkResponse({ standardSchema: conversationSchema })
  read(@SignedIn() caller: Caller, @Param('id') id: string): Promise<Conversation> {
    return this.conversations.open(caller, 'read', id);
  }

  @Post(':id/messages')
  @HttpCode(202)
  @Can('write', 'Conversation', 'Send a message; a repeated clientMessageId changes nothing')
  @ApiAcceptedResponse({ standardSchema: acceptedMessageSchema })
  send(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: newMessageSchema }) message: NewMessage,
  ): Promise<{ runId: string }> {
    return this.inbox.receive(caller, id, message);
  }

  @Post(':id/stop')
  @HttpCode(200)
  @Can('write', 'Conversation', 'Stop one unanswered message, or all of them')
  @ApiOkResponse({ standardSchema: stoppedRunsSchema })
  async stop(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: stopRequestSchema }) { clientMessageId }: StopRequest,
  ): Promise<{ runIds: string[] }> {
    const conversation = await this.conversations.open(caller, 'write', id);
    return { runIds: await this.runs.stop(conversation.id, clientMessageId) };
  }

  @Get(':id/recap')
  @Can('read', 'Conversation', 'Find where the latest messages begin, and what still holds from before them')
  @ApiOkResponse({ standardSchema: recapSchema })
  async recap(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Query({ schema: recapQuerySchema }) query: RecapQuery,
  ): Promise<Recap> {
    await this.conversations.open(caller, 'read', id);
    return this.log.recap(id, query);
  }

  @Get(':id/events')
  @Can('read', 'Conversation', 'Read the events after a number; `next` is the `after` of the following page')
  @ApiOkResponse({ standardSchema: pageSchema(eventEnvelopeSchema) })
  async events(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Query({ schema: eventsQuerySchema }) { after, limit }: z.infer<typeof eventsQuerySchema>,
  ): Promise<Page<EventEnvelope>> {
    await this.conversations.open(caller, 'read', id);
    return pageOf(await this.log.read(id, after, limit + 1), limit, ({ seq }) => String(seq));
  }
}
