import type { Pin, Slot } from './brief.js';
import type { Proposal } from './plan.js';

export function sameSlot(a: Slot, b: Slot): boolean {
  return a.kind === b.kind && a.index === b.index;
}

/** The newest pin comes last. */
export function withPin(pins: Pin[], pin: Pin): Pin[] {
  return [...pins.filter(({ slot }) => !sameSlot(slot, pin.slot)), pin];
}

export function offerIdsAt({ legs, stays }: Proposal, { kind, index }: Slot): string[] {
  const items =
    kind === 'leg' ? legs.filter(({ leg }) => leg === index) : stays.filter(({ stop }) => stop === index);
  return items.map(({ offerId }) => offerId);
}
