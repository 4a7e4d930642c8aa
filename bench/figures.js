export function percentile(values, share) {
  if (values.length === 0) throw new Error('Nothing was measured');
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);
export const p95 = (values) => percentile(values, 0.95);
export const rounded = (value, digits = 1) => Number(value.toFixed(digits));

/** In milliseconds. */
export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** What each side gave, by its name. The order turns about, so that drift and warm caches favour none. */
export async function interleaved(sides, { warmUps, rounds }) {
  const names = Object.keys(sides);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = -warmUps; round < rounds; round += 1) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) {
      const result = await sides[name](round + warmUps);
      if (round >= 0) results[name].push(result);
    }
  }
  return results;
}
