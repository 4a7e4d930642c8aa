import type { Service } from './service.js';

/** One line a service, in the order in which suppliers are preferred. */
// prettier-ignore
export const SERVICES: Service[] = [
];
