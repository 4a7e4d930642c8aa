import type { BookingRecord } from '#bookings';
import { shareRefund, type ConfirmationCard, type ConfirmationItem } from '#contracts';
import type { Policy } from '#policy';
import { amount } from '#purchases';
import { Money, type Words } from '#travel';
import type { Step } from '../steps.js';
import { about, refundOf } from '../wording.js';
import { inPolicyCurrency } from './compliance.js';

export interface Quoted {
  booking: BookingRecord;
  step: Step;
}

const BY_HAND: Words = {
  zh: 'TripDesk 无法直接办理，确认后由差旅服务台处理，办完之前原预订仍然有效。费用到时才能确定，未计入合计。',
  en: 'TripDesk cannot do this itself. The travel desk will, and until then the booking stands. What it costs is not known yet, and is not in the total.',
};

/** What a step costs in all, in the policy's currency; below zero it is paid back. The desk's are left out. */
function dueFor({ quote }: Step, policy: Policy): Money {
  if (!quote) return new Money(0, policy.currency);
  return inPolicyCurrency('due' in quote ? quote.due : quote.refund.times(-1), policy);
}

/** The traveller's part of what is due. */
function shareDue({ booking, step }: Quoted): number {
  if (!step.quote) return 0;
  if (step.action === 'change')
    return (step.to.personalShare?.minor ?? 0) - (booking.personalShare?.minor ?? 0);
  const { personalShare, price } = booking;
  return personalShare && price ? -shareRefund(personalShare, price, step.quote.fee).minor : 0;
}

function itemOf({ booking, step }: Quoted): ConfirmationItem {
  const common = {
    ...{ action: step.action, bookingId: booking.id, quantity: booking.quantity },
    price: step.action === 'change' ? step.to.price : step.price,
    fee: step.quote?.fee ?? null,
    via: step.quote ? ('supplier' as const) : ('travel_desk' as const),
  };
  if (step.action === 'cancel') {
    const refund = step.quote?.refund ?? null;
    return {
      ...common,
      item: step.item,
      replaces: null,
      refund,
      personalShare: null,
      terms: null,
      breaches: [],
    };
  }
  const { quote, to } = step;
  return {
    ...{ ...common, item: to.item, replaces: step.item, refund: quote && refundOf(quote) },
    ...{ personalShare: to.personalShare, terms: quote?.terms ?? null, breaches: to.breaches },
  };
}

function owedText(share: Money): Words {
  const { zh, en } = amount(share);
  return {
    zh: `超出标准的 ${zh} 由个人承担：公司先行垫付，记为你应付公司的款项。`,
    en: `${en} over the policy is yours to pay. The company advances it, and records it as owed by you.`,
  };
}

/** It lasts no longer than the first of its quotes. */
export function cardOf(
  quoted: [Quoted, ...Quoted[]],
  { title, notices, policy }: { title: Words; notices: Words[]; policy: Policy },
): Omit<ConfirmationCard, 'id' | 'kind' | 'expiresAt'> & { expiresAt?: string } {
  const [{ tripId, requestId, costCentre }] = [quoted[0].booking];
  const steps = quoted.map(({ step }) => step);
  const total = Money.sum(
    steps.map((step) => dueFor(step, policy)),
    policy.currency,
  );
  const share = new Money(
    quoted.reduce((sum, each) => sum + shareDue(each), 0),
    policy.currency,
  );
  const travellers = new Map(
    quoted.flatMap(({ booking }) => booking.travellers).map((each) => [each.id, each]),
  );
  return {
    ...{ title, total, tripId, requestId, wish: null },
    travellers: [...travellers.values()].map((traveller) => ({ ...traveller, document: null })),
    items: quoted.map(itemOf),
    payers: [
      { payer: 'company', amount: total.minus(share), costCentre },
      ...(share.minor === 0 ? [] : [{ payer: 'traveller' as const, amount: share, costCentre: null }]),
    ],
    notices: [
      ...notices,
      ...steps.map((step) => about(step.item, step.quote?.reason ?? BY_HAND)),
      ...(share.minor > 0 ? [owedText(share)] : []),
    ],
    expiresAt: steps
      .flatMap(({ quote }) => quote?.expiresAt ?? [])
      .sort((a, b) => Date.parse(a) - Date.parse(b))[0],
    sandbox: quoted.some(({ booking }) => booking.offer?.source.sandbox),
  };
}
