import type { BookingRecord } from '#bookings';
import { nightBreaches, rideBreaches, type GradeName, type Policy } from '#policy';
import { orderItemOf } from '#purchases';
import type { OrderItem } from '#suppliers';
import {
  distinctBy,
  exchange,
  Money,
  nightsBetween,
  sentences,
  type Breach,
  type Instant,
  type TransportOffer,
} from '#travel';
import { Hindrance } from '../steps.js';
import { about } from '../wording.js';

/** The policy as it binds one booking's travellers. */
export interface Rules {
  policy: Policy;
  /** One for each seat or room. */
  grades: GradeName[];
  now: Instant;
}

export function inPolicyCurrency(money: Money, { currency, exchangeRates }: Policy): Money {
  const exchanged = exchange(money, currency, exchangeRates);
  if (exchanged) return exchanged;
  throw new Hindrance({
    zh: `公司没有 ${money.currency} 兑 ${currency} 的汇率，请联系管理员。`,
    en: `The company has no exchange rate from ${money.currency} to ${currency}. Ask an admin to add one.`,
  });
}

/** One list for each seat, or for each room on each night. */
function breachesOf(
  item: OrderItem,
  { policy, grades, now }: Rules,
  alternatives: TransportOffer[],
): Breach[][] {
  return grades.flatMap((grade) =>
    item.kind === 'transport'
      ? [rideBreaches(policy, grade, item.offer, { now, alternatives })]
      : nightsBetween(item.checkIn, item.checkOut).map((night) =>
          nightBreaches(policy, grade, item.offer, night),
        ),
  );
}

/** Two clauses that are broken by the same price overlap, so the larger excess covers both. */
function shareOf(breaches: Breach[][], policy: Policy): Money | null {
  const excessIn = (each: Breach[]): number =>
    Math.max(
      0,
      ...each.map(({ effect, excess }) =>
        effect === 'pay_excess' && excess ? inPolicyCurrency(excess, policy).minor : 0,
      ),
    );
  const minor = breaches.reduce((sum, each) => sum + excessIn(each), 0);
  return minor > 0 ? new Money(minor, policy.currency) : null;
}

/** An exception that the booking has carries over to the same class or room. A change cannot get a new one. */
export function judged(
  booking: BookingRecord,
  item: OrderItem,
  rules: Rules,
  alternatives: TransportOffer[] = [],
): { breaches: Breach[]; personalShare: Money | null } {
  const found = breachesOf(item, rules, alternatives);
  const held = booking.offer && orderItemOf(booking);
  const sameClass =
    held?.kind !== 'transport' || item.kind !== 'transport' || held.offer.class === item.offer.class;
  const excepted = held && sameClass ? breachesOf(held, rules, alternatives).flat() : [];
  const barred = found
    .flat()
    .find(
      ({ effect, clause }) =>
        effect === 'block' ||
        (effect === 'approval' && !excepted.some((each) => each.clause.id === clause.id)),
    );
  if (barred) {
    const { title, version } = barred.clause;
    const why = {
      zh: `按政策第${version}版「${title.zh}」不能这样改；如需特批，请取消后重新规划并提交审批。`,
      en: `“${title.en}” (policy version ${version}) does not allow this change. To ask for an exception, cancel, plan again and submit that plan.`,
    };
    throw new Hindrance(about(booking.item, sentences(barred.text, why)));
  }
  return {
    breaches: distinctBy(found.flat(), ({ text }) => text.en),
    personalShare: shareOf(found, rules.policy),
  };
}
