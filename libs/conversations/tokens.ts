import type { Usage } from '#runtime';

/** What a provider charges for. Cached tokens are a part of the input. */
export function tokensOf(calls: { usage: Usage }[] = []): number {
  return calls.reduce((sum, { usage }) => sum + usage.input + usage.output + usage.reasoning, 0);
}
