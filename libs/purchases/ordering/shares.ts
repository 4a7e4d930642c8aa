import { Money } from '#travel';

/**
 * A personal share once the travel desk has bought at `paid`. It is the excess of the confirmed price, so a saving
 * comes off it first; it never rises, since nobody confirmed more.
 */
export function shareAt(
  paid: Money,
  { price, personalShare: share }: { price: Money | null; personalShare: Money | null },
): Money | null {
  if (!share) return null;
  const confirmed = price?.currency === paid.currency && price.minor > paid.minor ? price : paid;
  // With no rate between the two currencies, it falls in proportion.
  const minor =
    share.currency === paid.currency
      ? Math.min(share.minor - (confirmed.minor - paid.minor), paid.minor)
      : Math.floor((share.minor * paid.minor) / Math.max(1, confirmed.minor));
  return minor > 0 ? new Money(minor, share.currency) : null;
}
