import type { ItemBreach, RequestTerms } from '#contracts';
import {
  approvalRoute,
  beyondTolerance,
  priceTolerated,
  type ApprovalRoute,
  type Policy,
  type RequestFacts,
} from '#policy';
import { Money, type Instant, type Words } from '#travel';
import { citiesOf, samePurpose, spanOf } from '#trips';

const NO_COST: Words = { zh: '未填写费用的出差须经审批', en: 'a trip with no stated cost needs it' };
const REJECTED: Words = { zh: '此前被驳回', en: 'it was rejected before' };

function factsOf(policy: Policy, terms: RequestTerms, now: Instant): RequestFacts {
  return {
    total: terms.cost ?? new Money(0, policy.currency),
    cities: citiesOf(terms),
    breaches: terms.selection?.breaches ?? [],
    departs: spanOf(terms).start.at,
    now,
  };
}

/** Never automatic: where the chain asks for nobody, the manager is asked, for the reason given. */
export function routeToSomeone(
  policy: Policy,
  terms: RequestTerms,
  now: Instant,
  why = REJECTED,
): ApprovalRoute {
  const facts = factsOf(policy, terms, now);
  const askingFor = (chain: Policy['approvals']['chain']): ApprovalRoute =>
    approvalRoute({ ...policy, approvals: { ...policy.approvals, chain, autoApproveUpTo: null } }, facts);
  const route = askingFor(policy.approvals.chain);
  if (route.outcome !== 'automatic') return route;
  return { ...askingFor([{ role: 'manager' }]), steps: [{ role: 'manager', why }] };
}

/**
 * A request with no cost goes to those whom a cheap trip needs, and never to nobody. Those whom its real cost
 * calls for are asked once that is known.
 */
export function routeFor(policy: Policy, terms: RequestTerms, now: Instant): ApprovalRoute {
  return terms.cost
    ? approvalRoute(policy, factsOf(policy, terms, now))
    : routeToSomeone(policy, terms, now, NO_COST);
}

function breachesWith(effect: ItemBreach['effect'], { selection }: RequestTerms): ItemBreach[] {
  return selection?.breaches.filter((breach) => breach.effect === effect) ?? [];
}

function cited({ clause }: ItemBreach): Words {
  return {
    zh: `政策第${clause.version}版「${clause.title.zh}」`,
    en: `“${clause.title.en}” (policy version ${clause.version})`,
  };
}

/** What no approver can allow. */
export function blocksOf(terms: RequestTerms): Words[] {
  return breachesWith('block', terms).map((breach) => ({
    zh: `${breach.text.zh}${cited(breach).zh}不允许特批。`,
    en: `${breach.text.en} ${cited(breach).en} allows no exception.`,
  }));
}

function unexcepted(policy: Policy, approved: RequestTerms, asked: RequestTerms): Words[] {
  const exceptions = breachesWith('approval', approved);
  return breachesWith('approval', asked).flatMap((breach) => {
    const { clause, offerId, price, text } = breach;
    const granted = exceptions.filter((each) => each.clause.id === clause.id && each.offerId === offerId);
    if (granted.some((each) => priceTolerated(policy, each.price, price))) return [];
    const { zh, en } = cited(breach);
    const was = granted[0]?.price;
    return was
      ? {
          zh: `${zh}的特批价格是 ${was.format('zh')}，现为 ${price.format('zh')}，超出允许的浮动范围。`,
          en: `The exception to ${en} was for ${was.format('en')}; ${price.format('en')} is beyond the tolerance.`,
        }
      : { zh: `${text.zh}须按${zh}特批。`, en: `${text.en} It needs an exception to ${en}.` };
  });
}

/** An approval with no cost covers any cost that calls for nobody more than it did. */
function unapprovedCost(policy: Policy, approved: RequestTerms, cost: Money | null, now: Instant): Words[] {
  if (approved.cost || !cost) return [];
  const asked = routeFor(policy, approved, now).steps.map(({ role }) => role);
  return routeFor(policy, { ...approved, cost }, now)
    .steps.filter(({ role }) => !asked.includes(role))
    .slice(0, 1)
    .map(({ why }) => ({
      zh: `批准时未填写费用，现为 ${cost.format('zh')}：${why.zh}，需要更多人审批。`,
      en: `It was approved with no cost. At ${cost.format('en')} it needs more approvers, as ${why.en}.`,
    }));
}

/** Why an approval of `approved` does not stretch to `asked`; empty when it does. */
export function uncovered(
  policy: Policy,
  approved: RequestTerms,
  asked: RequestTerms,
  now: Instant,
): Words[] {
  const cities = citiesOf(approved).map(({ id }) => id);
  const causes = citiesOf(asked)
    .filter(({ id }) => !cities.includes(id))
    .map(({ name }) => ({ zh: `${name.zh}不在批准的行程内。`, en: `${name.en} was not approved.` }));
  if (asked.travellers > approved.travellers) {
    causes.push({
      zh: `人数由 ${approved.travellers} 人增至 ${asked.travellers} 人。`,
      en: `The travellers went from ${approved.travellers} to ${asked.travellers}.`,
    });
  }
  if (!samePurpose(approved, asked)) {
    causes.push({ zh: `事由原为“${approved.purpose}”。`, en: `The purpose was “${approved.purpose}”.` });
  }
  if (approved.costCentre !== null && asked.costCentre !== approved.costCentre) {
    causes.push({
      zh: `成本中心原为 ${approved.costCentre}。`,
      en: `The cost centre was ${approved.costCentre}.`,
    });
  }
  return [
    ...causes,
    ...beyondTolerance(policy, { ...approved, total: approved.cost }, { ...asked, total: asked.cost }),
    ...unapprovedCost(policy, approved, asked.cost, now),
    ...unexcepted(policy, approved, asked),
  ];
}
