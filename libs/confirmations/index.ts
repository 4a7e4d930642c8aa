export { Confirmations } from './confirmations.js';
export { ConfirmationsModule } from './confirmations.module.js';
export type { Asked, ConfirmationKind, Executor } from './kinds.js';
