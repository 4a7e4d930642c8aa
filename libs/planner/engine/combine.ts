import { z } from 'zod';
import { choiceSchema, labelSchema, type Drop, type Label } from '#travel';
import { narrowed, type Chain, type Option } from './chain.js';
import { edgesOf, type Goal } from './edges.js';
import { networkOf, within } from './network.js';
import { choiceOf, type Route } from './route.js';
import { bestRoute } from './search.js';

/** Raise it when a change to the engine must not be answered from a cache. */
const ENGINE_VERSION = 1;

/** Criteria are packed into one exact integer: each unit outweighs all that those below it can add up to. */
const ABOVE_COST = 2 ** 31;
const ABOVE_PREFERENCE = 2 ** 42;

/** Null when no trip fits. */
export const picksSchema = z.record(labelSchema, choiceSchema).nullable();
export type Picks = z.infer<typeof picksSchema>;

function idsOf(drops: readonly Drop[], verdict: Drop['verdict']): Set<string> {
  return new Set(drops.filter((drop) => drop.verdict === verdict).map(({ offerId }) => offerId));
}

function among(ids: Set<string>): (option: Option) => boolean {
  return ({ offerIds, pinned }) => ids.size > 0 && !pinned && offerIds.some((id) => ids.has(id));
}

export function pickRoutes(chain: Chain, drops: readonly Drop[]): Record<Label, Route> | null {
  const failed = among(idsOf(drops, 'fail'));
  const warned = among(idsOf(drops, 'warning'));
  const allowed = within(networkOf(narrowed(chain, (option) => !failed(option))), 'concessions');
  const budget = chain.budget ?? Infinity;
  const affordable = within(allowed, 'price', budget);
  if (affordable.links.length === 0) return null;

  const { rideCost } = chain;
  const { nodes, least } = affordable;
  const warnings = (option: Option): number => (option.warnings + Number(warned(option))) * ABOVE_PREFERENCE;
  const pick = (meritOf: Goal['meritOf'], perRideMinute = rideCost): Route | null =>
    bestRoute(edgesOf(affordable, { meritOf, perRideMinute }, budget - least), nodes, budget);
  const byCost: Goal = { meritOf: ({ cost }) => cost, perRideMinute: rideCost };

  const best = pick((option) => warnings(option) + option.cost);
  const cheapest = bestRoute(edgesOf(within(affordable, 'price'), byCost, 0), nodes, least);
  const fastest = pick(({ minutes, cost }) => minutes * ABOVE_COST + cost, ABOVE_COST + rideCost);
  const preferred = pick((option) => warnings(option) - option.preference * ABOVE_COST + option.cost);
  return best && cheapest && fastest && preferred && { best, cheapest, fastest, preferred };
}

/** The exact optimum for each label. The order of the offers and of the drops makes no difference. */
export function combine({ chain }: { chain: Chain }, drops: readonly Drop[]): Picks {
  const routes = pickRoutes(chain, drops);
  return (
    routes && {
      best: choiceOf(routes.best),
      cheapest: choiceOf(routes.cheapest),
      fastest: choiceOf(routes.fastest),
      preferred: choiceOf(routes.preferred),
    }
  );
}

/** All that `combine` depends on, as canonical text: equal text gives equal picks. */
export function engineInput({ chain }: { chain: Chain }, drops: readonly Drop[]): string {
  const dropped = [idsOf(drops, 'fail'), idsOf(drops, 'warning')].map((ids) => [...ids].sort());
  return JSON.stringify([ENGINE_VERSION, chain, dropped]);
}
