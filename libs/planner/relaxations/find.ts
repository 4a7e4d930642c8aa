import {
  exchange,
  Money,
  queryKey,
  type Drop,
  type LocalDate,
  type Query,
  type ReadyBrief,
  type Relaxation,
  type Words,
} from '#travel';
import { pickRoutes } from '../engine/combine.js';
import { figuresOf } from '../engine/route.js';
import type { Facts } from '../facts.js';
import { scoreCandidates, type Candidates } from '../scoring/score.js';
import { searchesFor } from '../searches.js';
import { dayChanges, loosenings, retreats, type Change, type Ladder } from './changes.js';
import { obstacleOf } from './obstacle.js';
import { plainAmount } from './replies.js';

const MOST_RELAXATIONS = 4;
/** Each trial scores every offer again. */
const MOST_PAIRS = 40;

/** Changes that work together, with the lowest total that they allow. */
interface Remedy {
  changes: Change[];
  total: Money;
}

/** The searches that `findRelaxations` needs beyond those of `searchesFor`. */
export function relaxationSearches(brief: ReadyBrief, today?: LocalDate): Query[] {
  const eitherMode = { ...brief, legs: brief.legs.map((leg) => ({ ...leg, mode: null })) };
  const made = new Set(searchesFor(brief, today).map(({ query }) => queryKey(query)));
  const queries = [eitherMode, ...dayChanges(brief).map((change) => change.apply(eitherMode))]
    .flatMap((changed) => searchesFor(changed, today))
    .map(({ query }) => query)
    .filter((query) => (query.kind === 'room' ? query.checkIn : query.date) >= (today ?? ''));
  const byKey = new Map(queries.map((query) => [queryKey(query), query]));
  return [...byKey].flatMap(([key, query]) => (made.has(key) ? [] : query));
}

function lowestTotal({ chain }: Candidates, drops: readonly Drop[], currency: string): Money | null {
  const routes = pickRoutes({ ...chain, budget: null }, drops);
  return routes && new Money(figuresOf(routes.cheapest, chain).price, currency);
}

/** The lowest rung that works, by bisection. */
function climb(ladder: Ladder, attempt: (change: Change) => Remedy | null): Remedy | null {
  let found: Remedy | null = null;
  let [low, high] = [0, ladder.length - 1];
  for (let rung = high; low <= high; rung = Math.floor((low + high) / 2)) {
    const change = ladder[rung];
    const remedy = change ? attempt(change) : null;
    if (remedy) [found, high] = [remedy, rung - 1];
    else low = rung + 1;
  }
  return found;
}

/** The budget, in whole units of its own currency, that covers `total`; null when it already does. */
function budgetChange(total: Money, { brief: { budget: asked }, policy }: Facts): Change | null {
  const covers = (budget: Money): boolean =>
    !total.exceeds(exchange(budget, total.currency, policy.exchangeRates) ?? total);
  if (!asked || covers(asked)) return null;
  const unit = Money.of(1, asked.currency);
  const needed = exchange(total, asked.currency, policy.exchangeRates) ?? asked;
  let budget = unit.times(Math.floor(Number(needed.amount)));
  while (!covers(budget)) budget = budget.plus(unit);
  const [more, plain] = [budget.minus(asked), plainAmount(budget)];
  return {
    constraint: 'budget',
    text: {
      zh: `预算增加 ${more.format('zh')}，到 ${budget.format('zh')}`,
      en: `Raise the budget by ${more.format('en')}, to ${budget.format('en')}`,
    },
    reply: { zh: `预算改成${plain.zh}`, en: `Make the budget ${plain.en}` },
    apply: (brief) => ({ ...brief, budget }),
  };
}

function together(parts: Words[]): Words {
  const inSentence = (text: string, index: number): string =>
    index > 0 ? text.charAt(0).toLowerCase() + text.slice(1) : text;
  return {
    zh: parts.map(({ zh }) => zh).join('，'),
    en: parts.map(({ en }, index) => inSentence(en, index)).join(', and '),
  };
}

function relaxationOf({ changes: own, total }: Remedy, facts: Facts): Relaxation {
  const changes = [...own, ...[budgetChange(total, facts) ?? []].flat()];
  const { zh, en } = together(changes.map(({ text }) => text));
  const { authorisation: request } = facts;
  const uncovered = ({ legs }: ReadyBrief): boolean =>
    legs.some(({ date }) => request && (date < request.startDate || date > request.endDate));
  const amended = uncovered(changes.reduce((brief, change) => change.apply(brief), facts.brief));
  return {
    constraint: changes[0]?.constraint ?? 'budget',
    text: {
      zh: `${zh}，即可成行，最低 ${total.format('zh')}。${amended ? '差旅单的日期也要修改。' : ''}`,
      en: `${en}: the trip then costs from ${total.format('en')}.${amended ? ' The travel request’s dates must change too.' : ''}`,
    },
    reply: together(changes.map(({ reply }) => reply)),
    total,
  };
}

function remediesFor(facts: Facts, drops: readonly Drop[], onlyOverBudget: boolean): Remedy[] {
  const attempt = (...changes: Change[]): Remedy | null => {
    const brief = changes.reduce((changed, change) => change.apply(changed), facts.brief);
    const total = lowestTotal(scoreCandidates({ ...facts, brief }), drops, facts.policy.currency);
    return total && !(onlyOverBudget && budgetChange(total, facts)) ? { changes, total } : null;
  };
  const singly = (ladders: Ladder[]): Remedy[] => ladders.flatMap((ladder) => climb(ladder, attempt) ?? []);
  if (onlyOverBudget) return singly(loosenings(facts));

  const ladders = [...loosenings(facts), ...dayChanges(facts.brief).map((change) => [change])];
  const singles = singly(ladders);
  if (singles.length > 0) return singles;
  const pairs = ladders.flatMap((one, index) =>
    ladders.slice(index + 1).map((other) => [one, other] as const),
  );
  for (const [one, other] of pairs.slice(0, MOST_PAIRS)) {
    const [first] = climb(one, (change) => attempt(change, ...other.slice(-1)))?.changes ?? [];
    const remedy = first && climb(other, (change) => attempt(first, change));
    if (remedy) return [remedy];
  }
  return singly(retreats(facts.brief));
}

/**
 * For a brief that no trip fits: what binds, and the smallest changes that work. Each is proven by
 * running the engine with it, so `facts` should hold the answers to `relaxationSearches`. Never empty.
 */
export function findRelaxations(facts: Facts, drops: readonly Drop[]): Relaxation[] {
  const candidates = scoreCandidates(facts);
  if (candidates.refusal)
    return [{ constraint: 'limit', text: candidates.refusal, reply: null, total: null }];

  const total = lowestTotal(candidates, drops, facts.policy.currency);
  const overBudget = total !== null && budgetChange(total, facts) !== null;
  const obstacle = overBudget
    ? { constraint: 'budget', text: { zh: '没有方案在预算之内。', en: 'No trip is within the budget.' } }
    : obstacleOf(candidates, facts.brief, drops);
  // When trips exist and fit the budget, the review turned them down, and the engine can prove no remedy.
  const remedies = total && !overBudget ? [] : remediesFor(facts, drops, overBudget);
  const [first, ...others] = [...(overBudget ? [{ changes: [], total }] : []), ...remedies]
    .slice(0, MOST_RELAXATIONS)
    .map((remedy) => relaxationOf(remedy, facts));
  if (!first) return [{ ...obstacle, reply: null, total: null }];
  const text = { zh: obstacle.text.zh + first.text.zh, en: `${obstacle.text.en} ${first.text.en}` };
  return [{ ...first, text }, ...others];
}
