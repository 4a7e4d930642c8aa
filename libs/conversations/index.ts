export { ConversationRecord } from './conversation.entity.js';
export { Conversations } from './conversations.js';
export { ConversationsModule } from './conversations.module.js';
export { EventLog } from './event-log.js';
export { EventsGateway, SOCKET_EVENTS } from './events.gateway.js';
export { Inbox } from './inbox.js';
export { ModelAccess } from './model-access.js';
export { Recollection } from './recollection.js';
export { RunWorker, type Attempt } from './run-worker.js';
