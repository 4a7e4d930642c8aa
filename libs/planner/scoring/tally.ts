import { groupBy, type LeftOut, type Slot } from '#travel';
import type { Candidate, SetAside } from './candidate.js';
import { CAUSES, type Cause } from './causes.js';

export interface SlotCount {
  slot: Slot;
  /** Rides, connections or rooms. */
  offered: number;
  usable: number;
  /** The rest, commonest first. */
  causes: [Cause, number][];
}

/** A last resort counts as left out when its slot has something better. A room counts once, whatever its nights. */
export function countSlot(slot: Slot, scored: { candidates: Candidate[]; setAside: SetAside[] }): SlotCount {
  const fewest = scored.candidates.reduce(
    (least, { excluded, option }) => (excluded ? least : Math.min(least, option.concessions)),
    Infinity,
  );
  const causeOf = ({ excluded, option, reservations }: Candidate): Cause | null =>
    excluded ?? (option.concessions > fewest ? (reservations.at(-1) ?? null) : null);
  const fates = [
    ...Array.from(groupBy(scored.candidates, ({ option }) => option.key).values(), (spans) =>
      spans.map(causeOf).reduce((first, other) => other && first),
    ),
    ...scored.setAside.map(({ cause }) => cause),
  ];
  const counts = new Map<Cause, number>();
  for (const cause of fates) if (cause) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  return {
    slot,
    offered: fates.length,
    usable: fates.filter((cause) => cause === null).length,
    causes: [...counts].sort(([, a], [, b]) => b - a),
  };
}

export function leftOutOf(counts: SlotCount[]): LeftOut[] {
  const totals = new Map<Cause, number>();
  for (const [cause, count] of counts.flatMap(({ causes }) => causes)) {
    if (cause !== 'not_pinned') totals.set(cause, (totals.get(cause) ?? 0) + count);
  }
  return [...totals]
    .sort(([, a], [, b]) => b - a)
    .map(([cause, count]) => {
      const { zh, en } = CAUSES[cause];
      return {
        cause,
        count,
        text: {
          zh: `${count} 项报价${zh}`,
          en: count === 1 ? `1 offer ${en}` : `${count} offers, each of which ${en}`,
        },
      };
    });
}
