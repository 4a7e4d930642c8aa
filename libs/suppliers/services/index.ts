import { railway12306 } from './12306/index.js';
import { amap } from './amap/amap.js';
import { duffel } from './duffel/duffel.js';
import { orizn } from './orizn.js';
import { registeredMcp } from './registered/registered.js';
import { rollinggo } from './rollinggo/index.js';
import type { Service } from './service.js';
import { tuniu } from './tuniu/index.js';
import { variflight } from './variflight.js';
import { wttr } from './wttr.js';

/** One line a service, in the order in which suppliers are preferred. */
// prettier-ignore
export const SERVICES: Service[] = [
  tuniu,
  duffel,
  rollinggo,
  railway12306,
  variflight,
  amap,
  wttr,
  orizn,
  registeredMcp,
];
