export * from './desk.js';
export type { Cache } from '#runtime';
