export { Drafts } from './drafts.js';
export { Policies } from './policies.js';
export { PoliciesModule } from './policies.module.js';
export { mayImport, readOrRefuse } from './lists.js';
export { jsonPart, ReadingAllowance, SentFile, TakesFile } from './uploads.js';
