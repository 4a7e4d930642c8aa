import type { Words } from '#travel';

/** A policy, table, grade or place that cannot be used, with the cause. */
export class PolicyError extends Error {
  override name = 'PolicyError';

  constructor(readonly words: Words) {
    super(words.en);
  }
}
