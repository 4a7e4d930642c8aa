import type { Words } from '#travel';

export interface Parcel {
  /** The same at every attempt, so that the receiver can tell a repeat. */
  id: string;
  endpointId: string | null;
  body: string;
}

export type Outcome =
  | { status: 'delivered' }
  /** Not tried, to keep within a rate limit. It costs no attempt. */
  | { status: 'held'; forMs: number }
  /** `final` when trying again cannot help. `waitMs` is the least pause that the receiver wants. */
  | { status: 'refused'; error: Words; final?: boolean; waitMs?: number };

/** Takes one channel's messages to the outside. */
export interface Courier {
  /** Whether a body is kept after delivery, so that it can be sent again. */
  keepsBodies: boolean;
  carry(parcel: Parcel, stopping: AbortSignal): Promise<Outcome>;
}

/** After each failed attempt, in seconds: 24 hours in all. */
const PAUSES = [5, 55, 240, 1500, 5400, 14_400, 28_800, 36_000];

/** Null when the attempts are used up. A receiver's own wish counts up to the longest pause. */
export function pauseMsAfter(attempts: number, wantedMs = 0): number | null {
  const seconds = PAUSES[attempts - 1];
  if (seconds === undefined) return null;
  return Math.max(seconds * 1000, Math.min(wantedMs, Math.max(...PAUSES) * 1000));
}
