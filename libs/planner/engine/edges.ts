import type { LegOption, Option, StayOption } from './chain.js';
import type { Layover, Network } from './network.js';

/** One number to minimise. It adds along the chain. */
export interface Goal {
  meritOf(option: Option): number;
  /** The merit of a minute's ride to or from a hub. */
  perRideMinute: number;
}

export interface Edge {
  from: number;
  to: number;
  price: number;
  merit: number;
  /** Null while waiting. */
  option: LegOption | StayOption | null;
}

type Step = Omit<Edge, 'from' | 'to'>;

/** The stays that no other beats on both price and merit. `merits` are those of the stays alone. */
function unbeaten({ stays, hubIn, hubOut }: Layover, merits: number[], perRideMinute: number): Step[] {
  const steps: Step[] = [];
  let least = Infinity;
  for (let index = 0; index < stays.length; index += 1) {
    const stay = stays[index];
    const own = merits[index] ?? Infinity;
    if (!stay || own >= least) continue;
    const merit =
      own + perRideMinute * ((stay.ridesIn[hubIn] ?? Infinity) + (stay.ridesOut[hubOut] ?? Infinity));
    if (merit >= least) continue;
    if (steps.at(-1)?.price === stay.price) steps.pop();
    steps.push({ price: stay.price, merit, option: stay });
    least = merit;
  }
  return steps;
}

/** The network's links, in their order, weighed for one goal. */
export function edgesOf({ links }: Network, goal: Goal): Edge[] {
  const meritsByStays = new Map<StayOption[], number[]>();
  const stepsByLayover = new Map<Layover, Step[]>();
  const edges: Edge[] = [];
  for (const { from, to, leg, layover } of links) {
    if (!layover) {
      edges.push({ from, to, price: leg?.price ?? 0, merit: leg ? goal.meritOf(leg) : 0, option: leg });
      continue;
    }
    const merits = meritsByStays.get(layover.stays) ?? layover.stays.map((stay) => goal.meritOf(stay));
    const steps = stepsByLayover.get(layover) ?? unbeaten(layover, merits, goal.perRideMinute);
    meritsByStays.set(layover.stays, merits);
    stepsByLayover.set(layover, steps);
    for (const { price, merit, option } of steps) edges.push({ from, to, price, merit, option });
  }
  return edges;
}
