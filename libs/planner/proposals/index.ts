export { comparePlans } from './changes.js';
export { noticesFor } from './notices.js';
export { groupPicks, proposalsFor } from './proposals.js';
