import { LABELS, type Choice } from '#travel';
import {
  crossingMinutes,
  nightsKey,
  nightsOf,
  type Chain,
  type Figures,
  type StayOption,
} from '../../libs/planner/engine/chain.js';
import type { Picks } from '../../libs/planner/engine/combine.js';
import { choiceOf, type Route } from '../../libs/planner/engine/route.js';

const ABOVE_COST = 2 ** 31;

/** The rooms over one span of nights, a column for each figure. */
interface Columns {
  stays: StayOption[];
  price: Int32Array;
  minutes: Int32Array;
  cost: Int32Array;
  preference: Int32Array;
  ridesIn: Int32Array[];
  ridesOut: Int32Array[];
}

function columnsOf(stays: StayOption[]): Columns {
  const column = (figure: (stay: StayOption) => number | undefined): Int32Array =>
    Int32Array.from(stays, (stay) => figure(stay) ?? 0);
  const byHub = (end: 'ridesIn' | 'ridesOut'): Int32Array[] =>
    (stays[0]?.[end] ?? []).map((_, hub) => column((stay) => stay[end][hub]));
  return {
    stays,
    price: column(({ price }) => price),
    minutes: column(({ minutes }) => minutes),
    cost: column(({ cost }) => cost),
    preference: column(({ preference }) => preference),
    ridesIn: byHub('ridesIn'),
    ridesOut: byHub('ridesOut'),
  };
}

/** The least merit so far for each label, with the engine's rule for ties: price, then keys. */
class Leaders {
  readonly merits = new Float64Array(LABELS.length).fill(Infinity);
  private readonly holders: { route: Route; tieBreak: string }[] = [];

  challenge(label: number, merit: number, price: number, route: Route): void {
    const keys = [route.legs[0], route.stays[0], route.legs[1]].map((option) => option?.key);
    const tieBreak = [String(price).padStart(16, '0'), ...keys].join('\0');
    if (merit === this.merits[label] && tieBreak >= (this.holders[label]?.tieBreak ?? '')) return;
    this.merits[label] = merit;
    this.holders[label] = { route, tieBreak };
  }

  picks(): Picks {
    const [best, cheapest, fastest, preferred] = this.holders.map(({ route }): Choice => choiceOf(route));
    return best && cheapest && fastest && preferred ? { best, cheapest, fastest, preferred } : null;
  }
}

/** The innermost loop: integer sums and comparisons, with nothing allocated. */
function tryRooms(
  legs: Figures,
  { price: prices, minutes, cost: costs, preference }: Columns,
  ridesIn: Int32Array,
  ridesOut: Int32Array,
  chain: Chain,
  merits: Float64Array,
  challenge: (label: number, merit: number, room: number) => void,
): void {
  // `| 0` keeps the sums in 32-bit registers.
  const [fares, legMinutes, legCost] = [legs.price | 0, legs.minutes | 0, legs.cost | 0];
  const [legPreference, rideCost, budget] = [
    legs.preference | 0,
    chain.rideCost | 0,
    (chain.budget ?? 2 ** 31 - 1) | 0,
  ];
  const bar = (label: number): number =>
    Math.min(Math.ceil((merits[label] ?? 0) / ABOVE_COST), 2 ** 31 - 1) | 0;
  const costBar = Math.min(merits[0] ?? 0, 2 ** 31 - 1) | 0;
  const [priceBar, minutesBar] = [bar(1), bar(2)];
  for (let room = 0; room < prices.length; room += 1) {
    const price = fares + (prices[room] ?? 0);
    if (price > budget) continue;
    const rides = (ridesIn[room] ?? 0) + (ridesOut[room] ?? 0);
    const cost = legCost + (costs[room] ?? 0) + rides * rideCost;
    const time = legMinutes + (minutes[room] ?? 0) + rides;
    const byPreference = cost - (legPreference + (preference[room] ?? 0)) * ABOVE_COST;
    if (cost <= costBar) challenge(0, cost, room);
    if (price <= priceBar) challenge(1, price * ABOVE_COST + cost, room);
    if (time <= minutesBar) challenge(2, time * ABOVE_COST + cost, room);
    if (byPreference <= (merits[3] ?? 0)) challenge(3, byPreference, room);
  }
}

/**
 * The baseline: one pass over every outbound, return and room of a return trip, on typed arrays, for
 * all four labels at once. It assumes a policy with no rules, so no concessions and no warnings.
 */
export function enumerate(chain: Chain): { picks: Picks; combinations: number } {
  const [outbounds = [], returns = [], ends = []] = chain.legs;
  const [stop, home] = chain.stops;
  const [wayHome] = home?.stays[nightsKey(null)] ?? [];
  if (!stop || !wayHome || chain.stops.length !== 2) throw new Error('Only a return trip can be enumerated');
  const spans = new Map(Object.entries(stop.stays).map(([key, stays]) => [key, columnsOf(stays)]));
  const { rideCost } = chain;
  const leaders = new Leaders();
  let combinations = 0;

  for (const out of outbounds) {
    for (const back of returns) {
      if (out.arrival.at + crossingMinutes(stop, out.arrival, back.departure) > back.departure.by) continue;
      const rooms = spans.get(nightsKey(nightsOf(out.arrival, back.departure)));
      const [ridesIn, ridesOut] = [rooms?.ridesIn[out.arrival.hub], rooms?.ridesOut[back.departure.hub]];
      if (!rooms || !ridesIn || !ridesOut) continue;
      const lastRide = wayHome.ridesIn[back.arrival.hub] ?? NaN;
      const fares = out.price + back.price;
      const legMinutes = out.minutes + back.minutes + wayHome.minutes + lastRide;
      const legCost = out.cost + back.cost + wayHome.cost + lastRide * rideCost;
      const legPreference = out.preference + back.preference;
      const legs = { price: fares, minutes: legMinutes, cost: legCost, preference: legPreference };
      combinations += rooms.stays.length;
      tryRooms(legs, rooms, ridesIn, ridesOut, chain, leaders.merits, (label, merit, room) => {
        if (merit > (leaders.merits[label] ?? 0)) return;
        const route = { legs: [out, back, ...ends], stays: [...rooms.stays.slice(room, room + 1), wayHome] };
        leaders.challenge(label, merit, fares + (rooms.price[room] ?? 0), route);
      });
    }
  }
  return { picks: leaders.picks(), combinations };
}
