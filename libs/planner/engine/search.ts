import { compareText, type LegOption, type StayOption } from './chain.js';
import type { Edge } from './edges.js';
import type { Route } from './route.js';

/** Bounds are computed in floating point; this much slack keeps rounding from cutting off an optimum. */
const ROUNDING = 1e-13;
/** Any rate gives a valid bound, so stopping early costs only speed. */
const MOST_RATE_TRIALS = 30;

interface Point {
  price: number;
  merit: number;
}

/** The rest of a trip, from some node to the end. */
interface Tail extends Point {
  option: LegOption | StayOption | null;
  rest: Tail | null;
}

interface Reach extends Point {
  /** The least weight from the start to each node. */
  weights: Float64Array;
}

/** Shortest paths from the start under a mix of merit and price, with the totals of the one to the end. */
function reach(edges: Edge[], nodes: number, perMerit: number, perPrice: number): Reach {
  const weights = new Float64Array(nodes).fill(Infinity, 1);
  const via = new Array<Edge | undefined>(nodes);
  for (const edge of edges) {
    const weight = (weights[edge.from] ?? Infinity) + perMerit * edge.merit + perPrice * edge.price;
    if (weight < (weights[edge.to] ?? Infinity)) {
      weights[edge.to] = weight;
      via[edge.to] = edge;
    }
  }
  let [price, merit] = [0, 0];
  for (let edge = via[nodes - 1]; edge; edge = via[edge.from]) {
    price += edge.price;
    merit += edge.merit;
  }
  return { weights, price, merit };
}

/**
 * A Lagrangian bound. At any `rate` of merit per unit of price, a trip within the budget that matches
 * a known one has `merit + rate × price ≤ ceiling`. The rate is moved until the bound is tightest.
 */
function bound(
  edges: Edge[],
  nodes: number,
  budget: number,
  cheapest: Point,
): { rate: number; ceiling: number; weights: Float64Array } {
  let latest = reach(edges, nodes, 1, 0);
  if (latest.price <= budget) return { rate: 0, ceiling: latest.merit, weights: latest.weights };
  let [within, beyond]: [Point, Point] = [cheapest, latest];
  let rate = 0;
  for (let trial = 0; trial < MOST_RATE_TRIALS; trial += 1) {
    rate = Math.max(0, (within.merit - beyond.merit) / (beyond.price - within.price));
    latest = reach(edges, nodes, 1, rate);
    const known = latest.price <= budget ? within : beyond;
    if (latest.price === known.price && latest.merit === known.merit) break;
    if (known === within) within = latest;
    else beyond = latest;
  }
  const slack = ROUNDING * (Math.abs(within.merit) + Math.abs(beyond.merit) + rate * beyond.price) + 0.5;
  return { rate, ceiling: within.merit + rate * budget + slack, weights: latest.weights };
}

function compareKeys(a: Tail | null, b: Tail | null): number {
  if (!a?.option || !b?.option) return 0;
  return compareText(a.option.key, b.option.key) || compareKeys(a.rest, b.rest);
}

/** The tails that no other beats on both price and merit, cheapest first. */
function unbeaten(tails: Tail[]): Tail[] {
  let least = Infinity;
  return tails
    .sort((a, b) => a.price - b.price || a.merit - b.merit || compareKeys(a, b))
    .filter(({ merit }) => {
      const better = merit < least;
      if (better) least = merit;
      return better;
    });
}

function routeOf(tail: Tail): Route {
  const route: Route = { legs: [], stays: [] };
  for (let step: Tail | null = tail; step?.option; step = step.rest) {
    if ('arrival' in step.option) route.legs.push(step.option);
    else route.stays.push(step.option);
  }
  return route;
}

/**
 * The path of least merit within the budget; ties go to the lower price, then to the lower keys in
 * travel order. It works back from the end, keeping at each node only the tails that are unbeaten
 * and that the best possible start could still turn into a winner.
 */
export function bestRoute(edges: Edge[], nodes: number, budget: number): Route | null {
  const cheapest = reach(edges, nodes, 0, 1);
  if (edges.length === 0 || cheapest.price > budget) return null;
  const { rate, ceiling, weights } = bound(edges, nodes, budget, cheapest);

  const found = new Array<Tail[] | undefined>(nodes);
  const settled = new Array<Tail[] | undefined>(nodes);
  found[nodes - 1] = [{ price: 0, merit: 0, option: null, rest: null }];
  for (const { from, to, price, merit, option } of edges.toReversed()) {
    const tails = found[to];
    if (!tails) continue;
    const priceLeft = budget - (cheapest.weights[from] ?? Infinity) - price;
    const weightLeft = ceiling - (weights[from] ?? Infinity) - merit - rate * price;
    for (const rest of (settled[to] ??= unbeaten(tails))) {
      if (rest.price > priceLeft) break;
      if (rest.merit + rate * rest.price > weightLeft) continue;
      const tail = option ? { price: price + rest.price, merit: merit + rest.merit, option, rest } : rest;
      (found[from] ??= []).push(tail);
    }
  }
  const winner = unbeaten(found[0] ?? []).at(-1);
  return winner ? routeOf(winner) : null;
}
