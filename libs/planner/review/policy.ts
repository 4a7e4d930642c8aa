import {
  exchange,
  type Breach,
  type Effect,
  type Finding,
  type Money,
  type Offer,
  type Words,
} from '#travel';
import type { Facts } from '../facts.js';
import { breachesOfRide, breachesOfStay, breachesOfTrip } from './breaches.js';
import { inPolicyCurrency, purchasesOf, totalOf, type Purchase } from './cost.js';
import { failure, warning, type Check } from './findings.js';
import type { Trip } from './trip.js';
import { offerName } from './wording.js';

const CONSEQUENCES: Record<Effect, Words> = {
  warn: { zh: '仅作提醒', en: 'advice only' },
  pay_excess: { zh: '超出部分自付', en: 'you pay the excess' },
  approval: { zh: '需要特批', en: 'needs an exception' },
  block: { zh: '不可预订', en: 'cannot be booked' },
};

/** The finding's code is the kind of rule, such as `nightly_cap`. */
function findingOf(breach: Breach, atFault: Offer[], { policy }: Facts, subject?: Words): Finding {
  const { clause, effect, text } = breach;
  const code = policy.rules.find(({ id }) => id === clause.id)?.kind ?? clause.id;
  // A request is needed to book, not to plan: the plan is what the traveller files it with.
  const filedLater = code === 'request_required';
  const consequence = filedLater
    ? { zh: '', en: '' }
    : { zh: `：${CONSEQUENCES[effect].zh}`, en: `: ${CONSEQUENCES[effect].en}` };
  const lead =
    subject && !text.zh.includes(subject.zh)
      ? { zh: `${subject.zh}：`, en: `${subject.en}: ` }
      : { zh: '', en: '' };
  const report = effect === 'block' && !filedLater ? failure : warning;
  const finding = report(code, atFault, {
    zh: `${lead.zh}${text.zh.replace(/。$/, '')}（政策第${clause.version}版「${clause.title.zh}」${consequence.zh}）`,
    en: `${lead.en}${text.en.replace(/\.$/, '')} (policy version ${clause.version}, “${clause.title.en}”${consequence.en})`,
  });
  return { ...finding, breach };
}

function noRate(from: string, to: string): Words {
  return {
    zh: `公司没有 ${from} 兑 ${to} 的汇率`,
    en: `The company has no exchange rate from ${from} to ${to}`,
  };
}

function* unexchangeable({ offer, price }: Purchase, facts: Facts): Generator<Finding> {
  if (inPolicyCurrency(price, facts)) return;
  const text = noRate(price.currency, facts.policy.currency);
  yield failure('no_exchange_rate', [offer], {
    zh: `${text.zh}，${price.format('zh')} 无法计入总价`,
    en: `${text.en}, so ${price.format('en')} cannot be added to the total`,
  });
}

function* overBudget(total: Money, { brief: { budget }, policy }: Facts): Generator<Finding> {
  if (!budget) return;
  const limit = exchange(budget, total.currency, policy.exchangeRates);
  if (!limit) {
    const text = noRate(budget.currency, total.currency);
    yield warning('budget_unchecked', [], {
      zh: `${text.zh}，无法核对预算`,
      en: `${text.en}, so the budget was not checked`,
    });
  } else if (total.exceeds(limit)) {
    const excess = total.minus(limit);
    yield failure('over_budget', [], {
      zh: `总价 ${total.format('zh')}，比 ${budget.format('zh')} 的预算多 ${excess.format('zh')}`,
      en: `The total of ${total.format('en')} is ${excess.format('en')} over the budget of ${budget.format('en')}`,
    });
  }
}

function wholeTrip(trip: Trip, facts: Facts): Finding[] {
  const total = totalOf(trip, facts);
  if (!total) return [];
  return [
    ...overBudget(total, facts),
    ...breachesOfTrip(total, trip, facts).map((breach) => findingOf(breach, [], facts)),
  ];
}

function itemFindings(trip: Trip, facts: Facts, wanted: (offer: Offer) => boolean): Finding[] {
  const rides = trip.legs.flat().filter(wanted);
  const stays = trip.stays.filter(({ offer }) => wanted(offer));
  return [
    ...rides.flatMap((ride) =>
      breachesOfRide(ride, trip, facts).map((breach) => findingOf(breach, [ride], facts)),
    ),
    ...stays.flatMap((stay) =>
      breachesOfStay(stay, trip, facts).map((breach) =>
        findingOf(breach, [stay.offer], facts, offerName(stay.offer)),
      ),
    ),
    ...purchasesOf(trip, facts).flatMap((purchase) =>
      wanted(purchase.offer) ? [...unexchangeable(purchase, facts)] : [],
    ),
  ];
}

export const policy: Check = {
  findings: (trip, facts) => [...itemFindings(trip, facts, () => true), ...wholeTrip(trip, facts)],

  about: (offerId, trip, facts) => itemFindings(trip, facts, ({ id }) => id === offerId),

  passed(_trip, { brief: { budget }, policy: { version } }) {
    return {
      zh: `符合差旅政策第${version}版${budget ? `，且在 ${budget.format('zh')} 的预算内` : ''}`,
      en: `Within version ${version} of the travel policy${budget ? `, and the budget of ${budget.format('en')}` : ''}`,
    };
  },
};
