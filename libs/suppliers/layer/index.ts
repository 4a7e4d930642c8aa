export { allowanceOf, MemoryAccounts, type Accounts, type AccountState } from './account.js';
export * from './calls.js';
export { SupplierLayer } from './combined.js';
export { NoAnswer } from './exchange.js';
export { openLine } from './line.js';
export type { Member } from './member.js';
export { salesOpenOn } from './presale.js';
export { replay, replayLine } from './replay.js';
export { enquiring, traced } from './trace.js';
