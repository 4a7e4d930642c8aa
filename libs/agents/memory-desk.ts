import { memoryCache, type Exchange } from '#runtime';
import type { Authorisation, Commitment, Traveller } from '#travel';
import { noAftersales } from './booking/aftersales/port.js';
import { noBooking } from './booking/ports.js';
import type { Desk, StoredSearch, Trip } from './desk.js';
import { noDestinations } from './destination/port.js';
import { memoryColleagues, memoryPlans, type Colleague, type StoredPlan } from './itinerary-plan/ports.js';
import { memoryPreferences, type OwnPlace } from './preferences/port.js';
import type { HeldJourney } from './itinerary-manage/ports.js';

export type DeskContents = Pick<Desk, 'policy' | 'supplier'> & {
  traveller: Traveller;
  authorisations?: Authorisation[];
  commitments?: Commitment[];
  held?: HeldJourney[];
  history?: Exchange[];
  colleagues?: Colleague[];
  places?: OwnPlace[];
  destination?: Desk['destination'];
};

/** One conversation with no database behind it. */
export function memoryDesk({
  authorisations = [],
  commitments = [],
  held = [],
  history = [],
  colleagues = [],
  places = [],
  destination = noDestinations,
  ...desk
}: DeskContents): Desk {
  let current: Trip | null = null;
  let activeAgent: string | null = null;
  const plans: StoredPlan[] = [];
  const searches: StoredSearch[] = [];
  return {
    ...desk,
    conversation: {
      history: () => Promise.resolve(history),
      activeAgent: () => Promise.resolve(activeAgent),
      setActiveAgent(name) {
        activeAgent = name;
        return Promise.resolve();
      },
    },
    trips: {
      current: () => Promise.resolve(current),
      saveBrief(trip) {
        current = trip;
        return Promise.resolve();
      },
      savePlan(plan) {
        plans.push(plan);
        return Promise.resolve();
      },
      authorisations: () => Promise.resolve(authorisations),
      commitments: () => Promise.resolve(commitments),
    },
    plans: memoryPlans(plans),
    colleagues: memoryColleagues(colleagues),
    preferences: memoryPreferences(desk.traveller.preferences, places),
    itineraries: null,
    held: () => Promise.resolve(held),
    booking: noBooking,
    aftersales: noAftersales,
    destination,
    offers: {
      save(search) {
        searches.push(search);
        return Promise.resolve();
      },
      find: (searchId) => Promise.resolve(searches.find(({ id }) => id === searchId) ?? null),
      latest: (tripId, key) =>
        Promise.resolve(searches.findLast((each) => each.tripId === tripId && each.key === key) ?? null),
    },
    cache: memoryCache(),
  };
}
