import {
  compareText,
  crossingMinutes,
  nightsKey,
  nightsOf,
  type Chain,
  type LegOption,
  type StayOption,
  type StopOptions,
} from './chain.js';

/** The stays open to one kind of arrival and one kind of departure. */
export interface Layover {
  /** Cheapest first. Layovers over the same nights share this array. */
  stays: StayOption[];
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

/** Rooms over the same nights fit the same trips, so only those with the fewest concessions matter. */
function contenders(stays: StayOption[]): StayOption[] {
  const fewest = stays.reduce((least, { concessions }) => Math.min(least, concessions), Infinity);
  return stays
    .filter(({ concessions }) => concessions === fewest)
    .sort((a, b) => a.price - b.price || compareText(a.key, b.key));
}

/** Sweeps each hub's departures in time order, and opens a new gate whenever more arrivals are in time. */
function gatesAfter(platforms: Platform[], stop: StopOptions, onward: LegOption[]): Gate[] {
  const staysByNights = new Map(Object.entries(stop.stays).map(([key, stays]) => [key, contenders(stays)]));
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
      const stays = staysByNights.get(nightsKey(nightsOf(arrival, departure))) ?? [];
      const layover = { stays, hubIn: arrival.hub, hubOut: departure.hub };
      const crossing = crossingMinutes(stop, arrival, departure);
      return stays.length > 0 ? [{ platform, layover, crossing, inTime: 0 }] : [];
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

function fullNetwork({ legs, stops }: Chain): Network {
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

/** The network of the trips with the fewest concessions, whatever they cost. No links: no trip. */
export function networkOf(chain: Chain): Network {
  const { nodes, links } = fullNetwork(chain);
  const concessions = ({ leg, layover }: Link): number => (leg ?? layover?.stays[0])?.concessions ?? 0;
  const before = new Float64Array(nodes).fill(Infinity, 1);
  const after = new Float64Array(nodes).fill(Infinity, 0, -1);
  const upTo = (link: Link): number => (before[link.from] ?? Infinity) + concessions(link);
  const onFrom = (link: Link): number => after[link.to] ?? Infinity;
  for (const link of links) before[link.to] = Math.min(before[link.to] ?? Infinity, upTo(link));
  for (const link of links.toReversed()) {
    after[link.from] = Math.min(after[link.from] ?? Infinity, concessions(link) + onFrom(link));
  }
  const fewest = after[0] ?? Infinity;
  return {
    nodes,
    links: fewest < Infinity ? links.filter((link) => upTo(link) + onFrom(link) === fewest) : [],
  };
}
