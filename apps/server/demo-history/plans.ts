import { randomUUID } from 'node:crypto';
import { searchesFor } from '#planner';
import type { Policy } from '#policy';
import { quotedBy, SANDBOX } from '#suppliers';
import {
  addDays,
  clockOf,
  dateOf,
  isReady,
  queryKey,
  tripBriefSchema,
  type Instant,
  type Offer,
  type Plan,
  type Query,
  type Source,
  type Traveller,
} from '#travel';
import { cheapestProposal, cityNamed } from '#trips';
import { roomOffers } from '../../sandbox/room-offers.js';
import { transportOffers } from '../../sandbox/transport-offers.js';
import { HOME, type WaitingTrip } from './story.js';

const HOTELS = 16;
const RIDES = 16;
const [MORNING, NOON, AFTERNOON] = ['08:00', '12:00', '14:00'];

/** A whole day's market would cost the first start several times as much. */
function fewOffers(query: Query, source: Source): Offer[] {
  if (query.kind === 'room') {
    return roomOffers(query, source)
      .filter(({ room }) => room === 'king')
      .slice(0, HOTELS);
  }
  const after = query.from.id === HOME ? MORNING : AFTERNOON;
  return transportOffers(query, source)
    .filter(({ depart, class: travelClass }) => clockOf(depart) >= after && travelClass !== 'business')
    .sort((a, b) => a.depart.localeCompare(b.depart))
    .slice(0, RIDES);
}

/**
 * The real planner's answer for a waiting trip, with the searches behind it. The offers are the sandbox's, taken
 * without its server, which an install with an inventory does not start. Null when they are sold out that day.
 */
export function samplePlan(
  { city, daysAhead, nights, wish }: WaitingTrip,
  traveller: Traveller,
  policy: Policy,
  now: Instant,
): { plan: Plan; searches: { id: string; key: string; offers: Offer[] }[] } | null {
  if (!wish) return null;
  const [home, there] = [cityNamed(HOME, 'origin'), cityNamed(city, 'destination')];
  const date = addDays(dateOf(now), daysAhead);
  const ride = { mode: wish.mode, highSpeed: wish.mode === 'train', class: wish.class };
  const brief = tripBriefSchema.parse({
    legs: [
      { ...ride, from: home, to: there, date, departAfter: MORNING, departBefore: NOON },
      {
        ...ride,
        from: there,
        to: home,
        date: addDays(date, nights),
        departAfter: AFTERNOON,
        arriveBy: '22:30',
      },
    ],
    lodging: { minStars: wish.minStars },
  });
  if (!isReady(brief)) throw new Error('A sample trip has its cities and days');
  const source = quotedBy(SANDBOX, now, home);
  const searches = searchesFor(brief).map(({ query }) => ({
    ...{ id: randomUUID(), key: queryKey(query) },
    offers: fewOffers(query, source),
  }));
  const proposal = cheapestProposal({
    ...{ brief, travellers: [traveller], policy, authorisation: null, commitments: [], wishScores: {}, now },
    offers: searches.flatMap(({ offers }) => offers),
  });
  if (!proposal) return null;
  const nothing = { relaxations: [], leftOut: [], dropped: [], notices: [] };
  return { plan: { status: 'planned', brief, proposals: [proposal], ...nothing, sandbox: true }, searches };
}
