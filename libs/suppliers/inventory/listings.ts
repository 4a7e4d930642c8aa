/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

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
