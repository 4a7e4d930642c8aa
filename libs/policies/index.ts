export { Drafts } from './drafts.js';
export { Policies } from './policies.js';
export { PoliciesModule } from './policies.module.js';
