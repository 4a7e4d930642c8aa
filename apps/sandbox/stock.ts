import type { Dice } from './dice.js';

const SOLD_OUT = 0.05;
const SCARCE = 0.12;

/** Seats or rooms left: now and then none or only a few, else up to `most`. */
export function stockLeft(dice: Dice, most: number): number {
  const luck = dice.between(0, 1);
  if (luck < SOLD_OUT) return 0;
  return luck < SOLD_OUT + SCARCE ? dice.whole(1, 3) : dice.whole(4, most);
}
