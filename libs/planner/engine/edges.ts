import type { LegOption, Option, StayOption } from './chain.js';
import type { Layover, Network } from './network.js';
import type { Contender, StayTable } from './stay-table.js';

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

/** The network's links, in their order, weighed for one goal. `spare` is the budget less the lowest total. */
export function edgesOf({ links }: Network, goal: Goal, spare: number): Edge[] {
  const meritsByTable = new Map<StayTable, Float64Array>();
  const contendersByLayover = new Map<Layover, Contender[]>();
  const contendersAt = ({ table, hubIn, hubOut }: Layover): Contender[] => {
    const merits =
      meritsByTable.get(table) ?? new Float64Array(table.affordable(spare).map((stay) => goal.meritOf(stay)));
    meritsByTable.set(table, merits);
    return table.unbeaten(hubIn, hubOut, merits, goal.perRideMinute);
  };

  const edges: Edge[] = [];
  for (const { from, to, leg, layover } of links) {
    if (!layover) {
      edges.push({ from, to, price: leg?.price ?? 0, merit: leg ? goal.meritOf(leg) : 0, option: leg });
      continue;
    }
    const contenders = contendersByLayover.get(layover) ?? contendersAt(layover);
    contendersByLayover.set(layover, contenders);
    for (const { merit, option } of contenders) edges.push({ from, to, price: option.price, merit, option });
  }
  return edges;
}
