import { duffel } from './duffel/duffel.js';
import type { Service } from './service.js';
import { variflight } from './variflight.js';

/** One line a service, in the order in which suppliers are preferred. */
// prettier-ignore
export const SERVICES: Service[] = [
  duffel,
  variflight,
];
