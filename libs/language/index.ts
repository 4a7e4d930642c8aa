export { completeBrief, type Completion } from './brief/complete.js';
export type { Question } from './brief/questions.js';
export type { Ask } from './edits/asks.js';
export type { Intent } from './intent.js';
export type { SavedPlace } from './recognisers/places.js';
export { reviseBrief, type Revision } from './revise.js';
export { languageOf } from './sentence/text.js';
export type { Setting } from './setting.js';
export { understand, type Understanding } from './understand.js';
