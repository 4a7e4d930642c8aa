export { Arrangers } from './arrangers.js';
export { Documents } from './documents.js';
export { TravellersModule } from './travellers.module.js';
