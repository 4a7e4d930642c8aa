export * from './agent.js';
export { HOOKS } from './hooks/index.js';
export * from './journal.js';
export { runAgent } from './loop.js';
export { MemoryRunStore } from './memory-store.js';
export type { Hook, Log, Run } from './run.js';
export { lastOutput, outputOf, type Move, type RunState } from './state.js';
export * from './tool.js';
