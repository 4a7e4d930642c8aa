import { createHash } from 'node:crypto';

/** Chance that repeats: the same seed gives the same throws, in every process. */
export class Dice {
  private state: number;

  constructor(...seed: (string | number)[]) {
    this.state = createHash('sha256').update(seed.join('|')).digest().readUInt32BE() || 1;
  }

  /** From `low` up to, but not including, `high`. */
  between(low: number, high: number): number {
    // Marsaglia's 32-bit xorshift.
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return low + ((this.state >>> 0) / 2 ** 32) * (high - low);
  }

  /** Both ends included. */
  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return inTurn(choices, this.whole(0, choices.length - 1));
  }
}

/** Goes round the choices, starting again after the last. */
export function inTurn<T>(choices: readonly T[], turn: number): T {
  const choice = choices[turn % choices.length];
  if (choice === undefined) throw new RangeError('There is nothing to choose from');
  return choice;
}
