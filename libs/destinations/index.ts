export { briefOf } from './brief.js';
export { conditionsOf } from './conditions.js';
export { Guide } from './guide.js';
export { geocoded, isStreetAddress } from './locating.js';
export type { Briefing, Passport, Visit } from './visit.js';
export { visitsIn } from './visits.js';
