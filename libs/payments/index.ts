export { EntryRecord } from './ledger/entry.entity.js';
export { Ledger, netOf, type Posting } from './ledger/ledger.js';
export { Payments } from './payments.js';
export { PaymentsModule } from './payments.module.js';
export type { Difference } from './reconciling/differences.js';
export { Reconciler } from './reconciling/reconciler.js';
