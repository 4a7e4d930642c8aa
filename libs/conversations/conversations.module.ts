import { Module } from '@nestjs/common';
import { Abilities, PeopleModule } from '#people';
import { ConversationRecord } from './conversation.entity.js';
import { ConversationsController } from './conversations.controller.js';
import { Conversations } from './conversations.js';
import { EventLog } from './event-log.js';
import { EventRecord } from './event.entity.js';
import { EventsGateway } from './events.gateway.js';
import { Feeds } from './feeds.js';
import { Inbox } from './inbox.js';
import { Recollection } from './recollection.js';
import { RunWorker } from './run-worker.js';
import { JournalRecord, RunRecord } from './run.entity.js';
import { Runs } from './runs.js';

@Module({
  imports: [PeopleModule],
  controllers: [ConversationsController],
  providers: [Conversations, EventLog, EventsGateway, Feeds, Inbox, Runs, Recollection, RunWorker],
  exports: [EventLog, Recollection, RunWorker],
})
export class ConversationsModule {
  static readonly entities = [ConversationRecord, EventRecord, RunRecord, JournalRecord];

  constructor(abilities: Abilities) {
    abilities.add(({ id }) => [
      { action: ['create', 'read', 'write'], subject: 'Conversation', conditions: { ownerId: id } },
    ]);
  }
}
