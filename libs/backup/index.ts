export type { Contents } from './format.js';
export { checkBackup } from './reading.js';
export { restoreBackup, type Restored } from './restoring.js';
export { saveBackup } from './saving.js';
export { unwrapKeys, wrapKeys } from './wrapped-keys.js';
