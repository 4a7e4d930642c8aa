import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { ToolUse } from '#runtime';
import type { TripBrief } from '#travel';
import type { Trip } from '../desk.js';
import { announce, type Errand } from '../errand.js';

/** Words that were not understood change nothing, so they make no revision and leave no tab stale. */
export function saveTrip(current: Trip | null, brief: TripBrief, use: ToolUse<Errand>): Trip {
  if (current && isDeepStrictEqual({ ...current.brief, unread: [] }, { ...brief, unread: [] })) {
    return { ...current, brief };
  }
  const trip = { id: current?.id ?? randomUUID(), revision: (current?.revision ?? 0) + 1, brief };
  use.write(() => use.context.desk.trips.saveBrief(trip));
  announce(use, { type: 'brief.updated', data: { tripId: trip.id, revision: trip.revision, brief } });
  return trip;
}
