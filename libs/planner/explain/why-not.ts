import { formatMinutes, inBoth, LABELS, Money, type Drop, type Offer, type Slot, type Words } from '#travel';
import { narrowed, nightsKey, type Chain, type Figures, type Option } from '../engine/chain.js';
import { pickRoutes } from '../engine/combine.js';
import { choiceOf, figuresOf, type Route } from '../engine/route.js';
import type { Facts } from '../facts.js';
import type { Candidate } from '../scoring/candidate.js';
import { CAUSES, WISHES, type Cause } from '../scoring/causes.js';
import { DRAWBACKS, type Drawbacks } from '../scoring/comfort.js';
import { isService } from '../scoring/leg-filter.js';
import { candidatesAt, chosenAmong, scoreCandidates, type Candidates } from '../scoring/score.js';

/** A smaller difference in a drawback's points is not worth a mention. */
const NOTABLE_POINTS = 15;

const LABEL_NAMES = {
  best: { zh: '推荐方案', en: 'the recommended plan' },
  cheapest: { zh: '最省钱的方案', en: 'the cheapest plan' },
  fastest: { zh: '最快的方案', en: 'the fastest plan' },
  preferred: { zh: '最合偏好的方案', en: 'the plan closest to your preferences' },
};

function isNamed(offer: Offer, name: string): boolean {
  if (offer.kind === 'transport') return isService(name, offer);
  const part = name.trim().toLowerCase();
  return (
    part.length > 1 &&
    [offer.hotel.name, offer.hotel.nameEn].some((each) => each?.toLowerCase().includes(part))
  );
}

function nameOf(offer: Offer): Words {
  if (offer.kind === 'transport') return inBoth(() => offer.number);
  return { zh: offer.hotel.name, en: offer.hotel.nameEn ?? offer.hotel.name };
}

function because(subject: Words, cause: Cause, detail?: Words): Words {
  const { zh, en } = CAUSES[cause];
  return {
    zh: `${subject.zh} ${zh}。${detail?.zh ?? ''}`,
    en: `${subject.en} ${en}.${detail ? ` ${detail.en}` : ''}`,
  };
}

/** The chain in which the slot must take one of these candidates. */
function forcing(candidates: Candidates, slot: Slot, named: Candidate[]): Chain {
  const wanted = new Set<Option>(named.map(({ option }) => option));
  const rivals = new Set<Option | undefined>(candidatesAt(candidates, slot).map(({ option }) => option));
  if (slot.kind === 'stay') rivals.add(candidates.chain.stops[slot.index]?.stays[nightsKey(null)]?.[0]);
  return {
    ...narrowed(candidates.chain, (option) => wanted.has(option) || !rivals.has(option)),
    budget: null,
  };
}

function differences(theirs: Figures, ours: Figures, currency: string): Words[] {
  const [dearer, slower] = [theirs.price - ours.price, theirs.minutes - ours.minutes];
  const price = inBoth((language) => new Money(Math.abs(dearer), currency).format(language));
  const time = inBoth((language) => formatMinutes(Math.abs(slower), language));
  return [
    dearer === 0
      ? { zh: '总价相同', en: 'costs the same' }
      : {
          zh: `总价${dearer > 0 ? '贵' : '便宜'} ${price.zh}`,
          en: `costs ${price.en} ${dearer > 0 ? 'more' : 'less'}`,
        },
    slower === 0
      ? { zh: '门到门用时相同', en: 'takes as long door to door' }
      : {
          zh: `门到门${slower > 0 ? '多' : '少'}${time.zh}`,
          en: `takes ${time.en} ${slower > 0 ? 'longer' : 'less'} door to door`,
        },
  ];
}

/** What is worse about a trip besides its price and time. */
function shortcomings(candidates: Candidates, theirs: Route, ours: Route): Words[] {
  const [their, our] = [chosenAmong(candidates, choiceOf(theirs)), chosenAmong(candidates, choiceOf(ours))];
  const excess = (valueOf: (candidate: Candidate) => number): number =>
    their.reduce((sum, each) => sum + valueOf(each), 0) - our.reduce((sum, each) => sum + valueOf(each), 0);
  const drawbacks = (Object.keys(DRAWBACKS) as (keyof Drawbacks)[])
    .map((name) => ({ name, points: excess((candidate) => candidate.drawbacks[name] ?? 0) }))
    .filter(({ points }) => points >= NOTABLE_POINTS)
    .sort((a, b) => b.points - a.points)
    .map(({ name }) => DRAWBACKS[name]);
  const lessLiked = -excess(({ option }) => option.preference);
  const liking = { zh: `偏好得分低 ${lessLiked} 分`, en: `scores ${lessLiked} points lower on preferences` };
  return [...drawbacks, ...(lessLiked > 0 ? [liking] : [])];
}

function comparison(
  subject: Words,
  candidates: Candidates,
  theirs: Route,
  ours: Route,
  currency: string,
): Words {
  const [their, our] = [figuresOf(theirs, candidates.chain), figuresOf(ours, candidates.chain)];
  const points = [...differences(their, our, currency), ...shortcomings(candidates, theirs, ours)];
  const en = new Intl.ListFormat('en-GB').format(points.map((point) => point.en));
  const tied = their.cost === our.cost;
  return {
    zh: `与推荐方案相比，选 ${subject.zh} 的最佳行程${points.map(({ zh }) => zh).join('，')}。${tied ? '两者得分相同。' : ''}`,
    en: `Against the recommended plan, the best trip with ${subject.en} ${en}.${tied ? ' The two score the same.' : ''}`,
  };
}

function countAlong({ legs, stays }: Route, count: 'concessions' | 'warnings'): number {
  return [...legs, ...stays].reduce((sum, option) => sum + option[count], 0);
}

function explain(
  candidates: Candidates,
  slot: Slot,
  named: [Candidate, ...Candidate[]],
  drops: readonly Drop[],
  currency: string,
): Words {
  const open = named.filter(({ excluded }) => !excluded);
  if (open.length === 0) {
    const { offers, excluded, breaches } =
      named.find((each) => !((each.excluded ?? '') in WISHES)) ?? named[0];
    const rule = excluded === 'blocked' ? breaches.find(({ effect }) => effect === 'block') : undefined;
    return because(nameOf(offers[0]), excluded ?? 'no_fit', rule?.text);
  }
  const picks = pickRoutes(candidates.chain, drops);
  const within = (route: Route | undefined): Candidate | undefined =>
    open.find(({ option }) => route && [...route.legs, ...route.stays].some((each) => each === option));
  const chain = forcing(candidates, slot, open);
  const forced = pickRoutes({ ...chain, budget: candidates.chain.budget }, drops)?.best;
  const candidate = within(picks?.best) ?? within(forced) ?? open[0] ?? named[0];
  const subject = nameOf(candidate.offers[0]);
  if (within(picks?.best)) {
    return { zh: `${subject.zh} 已经在推荐方案里。`, en: `${subject.en} is in the recommended plan.` };
  }

  const drop = drops.find(({ offerId }) => candidate.option.offerIds.includes(offerId));
  if (drop) {
    return {
      zh: `${subject.zh} 在审核时被换下：${drop.text.zh}。`,
      en: `The review set ${subject.en} aside: ${drop.text.en}.`,
    };
  }
  if (!forced) {
    const cheapest = pickRoutes(chain, drops)?.cheapest;
    if (!cheapest) return because(subject, 'no_fit');
    const total = new Money(figuresOf(cheapest, chain).price, currency);
    return because(subject, 'over_budget', {
      zh: `最低要 ${total.format('zh')}。`,
      en: `The least it would cost is ${total.format('en')}.`,
    });
  }
  const [breach] = candidate.breaches;
  const [reservation] = candidate.reservations;
  if (!picks || countAlong(forced, 'concessions') > countAlong(picks.best, 'concessions')) {
    return because(
      subject,
      reservation ?? 'no_fit',
      reservation === 'needs_approval' ? breach?.text : undefined,
    );
  }
  if (breach && countAlong(forced, 'warnings') > countAlong(picks.best, 'warnings')) {
    return because(subject, 'needs_approval', breach.text);
  }
  const { zh, en } = comparison(subject, candidates, forced, picks.best, currency);
  const label = LABELS.find((each) => within(picks[each]));
  return label
    ? { zh: `${zh}它在${LABEL_NAMES[label].zh}里。`, en: `${en} It is in ${LABEL_NAMES[label].en}.` }
    : { zh, en };
}

/** Why a train, flight or hotel is not in `best`, found by running the engine with it held in place. */
export function whyNot(facts: Facts, drops: readonly Drop[], name: string): Words {
  const candidates = scoreCandidates(facts);
  for (const { slot } of candidates.counts) {
    const [first, ...others] = candidatesAt(candidates, slot).filter(({ offers }) =>
      offers.some((offer) => isNamed(offer, name)),
    );
    if (first) return explain(candidates, slot, [first, ...others], drops, facts.policy.currency);
  }
  const aside = [...candidates.legs, ...candidates.stops]
    .flatMap(({ setAside }) => setAside)
    .find(({ offer }) => isNamed(offer, name));
  if (aside) return because(nameOf(aside.offer), aside.cause);
  return (
    candidates.refusal ?? {
      zh: `按这次行程的日期和路线查到的报价里没有“${name}”。`,
      en: `“${name}” is not among the offers found for this trip’s dates and route.`,
    }
  );
}
