import type { BookingObstacle } from '#contracts';
import { Problem } from '#platform';
import type { Words } from '#travel';

/** Why a trip cannot be bought as things stand. It stops a draft, and voids a card at the click. */
export class Obstacle extends Problem {
  readonly shown: BookingObstacle;

  constructor(needs: BookingObstacle['needs'], text: Words, more: Partial<BookingObstacle> = {}) {
    super(409, `needs_${needs}`, text);
    this.shown = { needs, text, requestId: null, documents: [], ...more };
  }
}

export const PLAN_AGAIN: Words = { zh: '请重新规划行程。', en: 'Plan the trip again.' };
