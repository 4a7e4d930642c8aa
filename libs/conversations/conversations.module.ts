import { Module } from '@nestjs/common';
import { Abilities, PeopleModule } from '#people';
import { Answers } from './answers.js';
import { ConversationRecord } from './conversation.entity.js';
import { ConversationsController } from './conversations.controller.js';
import { Conversations } from './conversations.js';
import { EventLog } from './event-log.js';
import { EventRecord } from './event.entity.js';
import { EventsGateway } from './events.gateway.js';
import { Feeds } from './feeds.js';
import { Inbox } from './inbox.js';
import { ModelAccess } from './model-access.js';
import { ModelUseRecord } from './model-use.entity.js';
import { Recollection } from './recollection.js';
import { RunWorker } from './run-worker.js';
import { JournalRecord, RunRecord } from './run.entity.js';
import { Runs } from './runs.js';
import { TracesController } from './traces.controller.js';
import { Traces } from './traces.js';

@Module({
  imports: [PeopleModule],
  controllers: [ConversationsController, TracesController],
  providers: [
    Answers,
    Conversations,
    EventLog,
    EventsGateway,
    Feeds,
    Inbox,
    ModelAccess,
    Runs,
    Recollection,
    RunWorker,
    Traces,
  ],
  exports: [Answers, Conversations, EventLog, Inbox, ModelAccess, Recollection, RunWorker],
})
export class ConversationsModule {
  static readonly entities = [ConversationRecord, EventRecord, RunRecord, JournalRecord, ModelUseRecord];

  constructor(abilities: Abilities) {
    abilities.add(({ id }) => [
      { action: ['create', 'read', 'write'], subject: 'Conversation', conditions: { ownerId: id } },
    ]);
    abilities.add(({ roles }) => (roles.includes('admin') ? [{ action: 'inspect', subject: 'Run' }] : []));
  }
}
