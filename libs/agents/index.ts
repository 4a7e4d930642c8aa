export { answerMessage, type Message } from './answer-message.js';
export type { Desk, StoredSearch, Trip } from './desk.js';
export { memoryDesk } from './memory-desk.js';
export { AGENT_NAMES } from './names.js';
export { understandMessage } from './understand-message.js';
export { alternativesTo } from './itinerary-plan/alternatives.js';
export { Declined, type DraftEvent } from './itinerary-manage/ports.js';
export { briefsFor } from './destination/briefs.js';
