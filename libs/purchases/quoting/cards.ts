import type { BookingRecord } from '#bookings';
import type { ConfirmationCard } from '#contracts';
import { Money, type Words } from '#travel';
import { bookedItemOf, type Line, type Quote } from './quote.js';

const WAYS: Record<Line['via'], Words | null> = {
  supplier: null,
  payment_link: {
    zh: '下单后需在供应商的页面付款，逾期订单失效。',
    en: 'Once it is ordered, it is paid on the supplier’s own page, or else it lapses.',
  },
  travel_desk: {
    zh: 'TripDesk 无法直接下单的项目将由差旅服务台代订，出票前不保证余位和价格。',
    en: 'What TripDesk cannot order itself, the travel desk buys by hand. Until then neither seat nor price is held.',
  },
};

/** The card that shows a quote. `replaced` is the booking that its items stand in for. */
export function cardOf(
  quote: Quote,
  { title, notices, replaced }: { title: Words; notices: Words[]; replaced?: BookingRecord },
): Omit<ConfirmationCard, 'id' | 'kind' | 'expiresAt'> {
  const { basis, basket, lines, travellers, requestId, costCentre } = quote;
  const { currency } = basket.total;
  const total = Money.sum(
    lines.map(({ cost }) => cost),
    currency,
  );
  const share = Money.sum(
    lines.flatMap(({ personalShare }) => personalShare ?? []),
    currency,
  );
  return {
    ...{ title, total, travellers, requestId, tripId: basis.tripId },
    items: lines.map(({ item, price, personalShare, terms, via, breaches }) => ({
      ...{
        action: 'book',
        item: bookedItemOf(item),
        quantity: item.quantity,
        price,
        fee: null,
        refund: null,
      },
      ...{
        personalShare,
        terms,
        via,
        breaches,
        bookingId: replaced?.id ?? null,
        replaces: replaced?.item ?? null,
      },
    })),
    payers: [
      { payer: 'company', amount: total.minus(share), costCentre },
      ...(share.minor > 0 ? [{ payer: 'traveller' as const, amount: share, costCentre: null }] : []),
    ],
    notices: [...notices, ...[...new Set(lines.map(({ via }) => via))].flatMap((via) => WAYS[via] ?? [])],
    wish: replaced ? null : basis.wish,
    sandbox: lines.some(({ item }) => item.offer.source.sandbox),
  };
}
