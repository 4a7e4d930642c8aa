export { GroupBotsModule } from './group-bots.module.js';
