export { forgetConversations } from './forget-conversations.js';
export { Retention } from './retention.js';
export { RetentionModule } from './retention.module.js';
export { OPEN } from './still-open.js';
