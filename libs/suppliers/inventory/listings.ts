import { groupBy } from '#travel';

/** One of each listing. Where a file repeats one at several prices, the lowest that is not sold out stands. */
export function cheapestOfEach<T extends { key: string; price: { minor: number }; left: number | null }>(
  listings: readonly T[],
): T[] {
  const before = (one: T, other: T): boolean =>
    (Number(one.left === 0) - Number(other.left === 0) || one.price.minor - other.price.minor) < 0;
  return [...groupBy(listings, ({ key }) => key).values()].map((repeats) =>
    repeats.reduce((best, each) => (before(each, best) ? each : best)),
  );
}
