export { ConversationRecord } from './conversation.entity.js';
export { ConversationsModule } from './conversations.module.js';
export { EventLog } from './event-log.js';
export { EventsGateway } from './events.gateway.js';
export { Recollection } from './recollection.js';
export { RunWorker, type Attempt } from './run-worker.js';
