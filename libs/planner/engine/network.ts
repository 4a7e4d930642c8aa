import {
  crossingMinutes,
  nightsKey,
  nightsOf,
  type Chain,
  type LegOption,
  type StopOptions,
} from './chain.js';
import { StayTable } from './stay-table.js';

/** The stays open to one kind of arrival and one kind of departure. */
export interface Layover {
  /** Layovers over the same nights share one table. */
  table: StayTable;
  hubIn: number;
  hubOut: number;
}

/** Riding a leg, spending a stop or, with neither, waiting for a later departure. */
export interface Link {
  from: number;
  to: number;
  leg: LegOption | null;
  layover: Layover | null;
}

/**
 * Every feasible trip is one path from node 0 to the last node. Services that leave the rest of the
 * trip the same choices share a node, which is why nothing is enumerated.
 */
export interface Network {
  nodes: number;
  /** Every link into a node comes before every link out of it. */
  links: Link[];
}

/** Arrivals at one hub that need the same first night, earliest first. */
interface Platform {
  legs: [LegOption, ...LegOption[]];
  /** By how many of the arrivals are in time for them. */
  exits: Map<number, { gate: Gate; layover: Layover }[]>;
}

/** Departures from one hub that end the same nights and can be reached from the same arrivals. */
type Gate = LegOption[];

function grouped(
  legs: LegOption[],
  keyOf: (leg: LegOption) => string,
  timeOf: (leg: LegOption) => number,
): [LegOption, ...LegOption[]][] {
  const groups = new Map<string, [LegOption, ...LegOption[]]>();
  for (const leg of legs.toSorted((a, b) => timeOf(a) - timeOf(b))) {
    const key = keyOf(leg);
    const group = groups.get(key);
    if (group) group.push(leg);
    else groups.set(key, [leg]);
  }
  return [...groups.values()];
}

/** Sweeps each hub's departures in time order, and opens a new gate whenever more arrivals are in time. */
function gatesAfter(platforms: Platform[], stop: StopOptions, onward: LegOption[]): Gate[] {
  const tables = new Map(Object.entries(stop.stays).map(([key, stays]) => [key, new StayTable(stays)]));
  const gates: Gate[] = [];
  const groups = grouped(
    onward,
    ({ departure }) => `${departure.hub} ${departure.date} ${departure.smallHours}`,
    ({ departure }) => departure.by,
  );
  for (const group of groups) {
    const { departure } = group[0];
    const feeders = platforms.flatMap((platform) => {
      const { arrival } = platform.legs[0];
      const table = tables.get(nightsKey(nightsOf(arrival, departure)));
      if (!table || table.stays.length === 0) return [];
      const layover = { table, hubIn: arrival.hub, hubOut: departure.hub };
      return { platform, layover, crossing: crossingMinutes(stop, arrival, departure), inTime: 0 };
    });
    let gate: Gate = [];
    for (const leg of group) {
      let widened = false;
      for (const feeder of feeders) {
        const latest = leg.departure.by - feeder.crossing;
        while ((feeder.platform.legs[feeder.inTime]?.arrival.at ?? Infinity) <= latest) {
          feeder.inTime += 1;
          widened = true;
        }
      }
      if (widened) {
        gates.push((gate = []));
        for (const { platform, layover, inTime } of feeders) {
          const exits = platform.exits.get(inTime) ?? [];
          exits.push({ gate, layover });
          if (inTime > 0) platform.exits.set(inTime, exits);
        }
      }
      gate.push(leg);
    }
  }
  return gates;
}

export function networkOf({ legs, stops }: Chain): Network {
  const links: Link[] = [];
  let nodes = 1;
  let boarding = new Map(legs[0]?.map((leg) => [leg, 0]));
  for (const [index, stop] of stops.entries()) {
    const platforms = grouped(
      [...boarding.keys()],
      ({ arrival }) => `${arrival.hub} ${arrival.firstNight}`,
      ({ arrival }) => arrival.at,
    ).map((group): Platform => ({ legs: group, exits: new Map() }));
    const gates = new Map(gatesAfter(platforms, stop, legs[index + 1] ?? []).map((gate) => [gate, nodes++]));
    for (const platform of platforms) {
      let attached = 0;
      for (const [inTime, exits] of [...platform.exits].sort(([a], [b]) => a - b)) {
        const node = nodes++;
        if (attached > 0) links.push({ from: node - 1, to: node, leg: null, layover: null });
        for (const leg of platform.legs.slice(attached, inTime)) {
          links.push({ from: boarding.get(leg) ?? 0, to: node, leg, layover: null });
        }
        for (const { gate, layover } of exits) {
          links.push({ from: node, to: gates.get(gate) ?? 0, leg: null, layover });
        }
        attached = inTime;
      }
    }
    boarding = new Map();
    for (const [gate, node] of gates) for (const leg of gate) boarding.set(leg, node);
  }
  for (const [leg, from] of boarding) links.push({ from, to: nodes, leg, layover: null });
  return { nodes: nodes + 1, links };
}

/** The links of the trips whose `figure` is at most `limit`, or else the least of all; and that least. */
export function within(
  { nodes, links }: Network,
  figure: 'concessions' | 'price',
  limit?: number,
): Network & { least: number } {
  const own = links.map(({ leg, layover }) => (leg ?? layover?.table.stays[0])?.[figure] ?? 0);
  const before = new Float64Array(nodes).fill(Infinity, 1);
  const after = new Float64Array(nodes).fill(Infinity, 0, -1);
  links.forEach(({ from, to }, index) => {
    before[to] = Math.min(before[to] ?? Infinity, (before[from] ?? Infinity) + (own[index] ?? 0));
  });
  const least = before[nodes - 1] ?? Infinity;
  const most = Math.min(limit ?? least, Number.MAX_VALUE);
  const kept: Link[] = [];
  links.toReversed().forEach((link, back) => {
    const onwards = (own[links.length - 1 - back] ?? 0) + (after[link.to] ?? Infinity);
    after[link.from] = Math.min(after[link.from] ?? Infinity, onwards);
    if ((before[link.from] ?? Infinity) + onwards <= most) kept.push(link);
  });
  return { nodes, links: kept.reverse(), least };
}
