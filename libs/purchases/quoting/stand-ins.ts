import { alternatives, type Facts } from '#planner';
import type { Choice } from '#travel';
import type { Part } from './market.js';

const MOST_TRIED = 12;

/** The same trip with something else where the part was, the best first. Nothing else in it moves. */
export function standIns(choice: Choice, { slot, offerId }: Part, gone: string[], facts: Facts): Choice[] {
  const staying = slot.kind === 'leg' ? (choice.legs[slot.index] ?? []).filter((id) => id !== offerId) : [];
  return alternatives(facts, choice, slot)
    .filter(({ fits }) => fits)
    .map(({ offers }) => offers.map(({ id }) => id))
    .filter((ids) => !ids.some((id) => gone.includes(id)) && staying.every((id) => ids.includes(id)))
    .slice(0, MOST_TRIED)
    .map((ids) => ({
      legs: choice.legs.map((rides, index) => (slot.kind === 'leg' && index === slot.index ? ids : rides)),
      stays: choice.stays.map((stay) =>
        slot.kind === 'stay' && stay.stop === slot.index ? { ...stay, offerId: ids[0] ?? offerId } : stay,
      ),
    }));
}
