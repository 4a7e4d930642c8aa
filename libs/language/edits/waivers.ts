import type { BriefLeg, TripBrief } from '#travel';
import type { Phrase } from '../sentence/phrases.js';
import { ofKind, type Demand } from '../sentence/tokens.js';
import type { Draft } from './draft.js';

const WAIVED: Record<
  Demand,
  { leg?: Partial<BriefLeg>; lodging?: Partial<TripBrief['lodging']>; trip?: Partial<TripBrief> }
> = {
  mode: { leg: { mode: null, highSpeed: false } },
  class: { leg: { class: null } },
  service: { leg: { service: null } },
  hubs: { leg: { fromHub: null, toHub: null } },
  hours: { leg: { departAfter: null, departBefore: null, arriveBy: null, arriveDay: 0 } },
  room: { lodging: { room: null } },
  stars: { lodging: { minStars: null } },
  distance: { lodging: { withinKm: null, near: null } },
  nightly: { lodging: { maxNightly: null } },
  budget: { trip: { budget: null } },
  pins: { trip: { pins: [] } },
  declined: { trip: { declined: [] } },
};

/** 房型不限, "any class is fine": of the leg that the phrase names, or else of every leg not yet booked. */
export function waiveDemands(draft: Draft, { tokens }: Phrase, named: BriefLeg | undefined): void {
  const { brief } = draft;
  for (const token of ofKind(tokens, 'waiver')) {
    const { leg, lodging, trip } = WAIVED[draft.use(token).demand];
    for (const one of named ? [named] : brief.legs) if (!one.booked) Object.assign(one, leg);
    Object.assign(brief.lodging, lodging);
    Object.assign(brief, trip);
  }
}
