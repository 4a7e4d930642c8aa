import type { Question, Setting } from '#language';
import type { TripBrief, Words } from '#travel';
import type { Errand } from '../../errand.js';
import type { Swap } from '../results.js';

/** What one message makes of the trip, before anything is assumed or searched. */
export interface Reading {
  brief: TripBrief;
  newTrip: boolean;
  /** To be asked before planning. */
  doubt: Question | null;
  swaps: Swap[];
  notices: Words[];
}

export function readingOf(brief: TripBrief): Reading {
  return { brief, newTrip: false, doubt: null, swaps: [], notices: [] };
}

export async function settingOf({ now, desk }: Errand): Promise<Setting> {
  return { now, baseCity: desk.traveller.baseCity, places: await desk.preferences.places() };
}
