import { z } from 'zod';
import type { PresentedPlan } from '#contracts';
import type { Policy } from '#policy';
import type { Cache, Exchange } from '#runtime';
import type { Supplier } from '#suppliers';
import {
  tripBriefSchema,
  type Authorisation,
  type Commitment,
  type Instant,
  type SearchResult,
  type Traveller,
} from '#travel';
import type { AftersalesDesk } from './booking/aftersales/port.js';
import type { BookingDesk } from './booking/ports.js';
import type { DestinationDesk } from './destination/port.js';
import type { Colleagues, Plans } from './itinerary-plan/ports.js';
import type { Preferences } from './preferences/port.js';
import type { HeldJourney, Itineraries } from './itinerary-manage/ports.js';

export const tripSchema = z.object({
  id: z.string(),
  /** From 1; each change of the brief adds one. */
  revision: z.int(),
  brief: tripBriefSchema,
});
export type Trip = z.infer<typeof tripSchema>;

/** The caller's trips, seen from one conversation. */
export interface Trips {
  current(): Promise<Trip | null>;
  /** Creates the trip at revision 1, else replaces the revision before. It becomes the conversation's current trip. */
  saveBrief(trip: Trip): Promise<void>;
  savePlan(plan: PresentedPlan & { id: string }): Promise<void>;
  /** Approved travel requests that have not ended, soonest first. */
  authorisations(): Promise<Authorisation[]>;
  /** What the caller is bound to elsewhere. Plans that were only looked at do not count. */
  commitments(): Promise<Commitment[]>;
}

export interface StoredSearch {
  id: string;
  tripId: string;
  /** The `queryKey` of what was asked. */
  key: string;
  searchedAt: Instant;
  result: SearchResult;
}

/** Suppliers' answers, kept as they were given. */
export interface Offers {
  save(search: StoredSearch): Promise<void>;
  find(searchId: string): Promise<StoredSearch | null>;
  latest(tripId: string, key: string): Promise<StoredSearch | null>;
}

export interface Conversation {
  /** The messages before this one, oldest first, each with the gist of its answer. */
  history(): Promise<Exchange[]>;
  /** The agent that answered last. */
  activeAgent(): Promise<string | null>;
  setActiveAgent(name: string): Promise<void>;
}

/**
 * All that the agents can reach, already bound to one caller and one conversation: no tool takes a
 * person's id. The server backs it with its modules, and the command with memory.
 */
export interface Desk {
  /** Their preferences can change within a run: read `preferences`. */
  traveller: Omit<Traveller, 'preferences'>;
  policy: Policy;
  supplier: Supplier;
  conversation: Conversation;
  trips: Trips;
  plans: Plans;
  colleagues: Colleagues;
  preferences: Preferences;
  /** Null where there is no database, as in the command. */
  itineraries: Itineraries | null;
  /** The caller's tickets and rooms, for trips that have not ended. */
  held(): Promise<HeldJourney[]>;
  booking: BookingDesk;
  aftersales: AftersalesDesk;
  destination: DestinationDesk;
  offers: Offers;
  cache: Cache;
}
