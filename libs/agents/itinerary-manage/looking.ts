import type { MyTrip, NewEvent, NewRequest, RequestDetail, Wish } from '#contracts';
import type { Pointer } from '#language';
import { joined, type Language, type Words } from '#travel';
import { replied } from '../errand.js';
import type { Itineraries } from './ports.js';
import { detailsOf } from './wish.js';
import { SAYINGS, statusOf, tripName } from './wording.js';

const MOST_SHOWN = 10;

export function pointedAt(trips: MyTrip[], { city, from, to }: Pointer): MyTrip[] {
  return trips.filter(
    ({ origin, destinations, startDate, endDate }) =>
      (!city || [origin, ...destinations].some(({ id }) => id === city.id)) &&
      (!from || from <= endDate) &&
      (!to || startDate <= to),
  );
}

/** Null while a field that a request needs is missing. */
export function inputOf({ origin, destinations, ...details }: Wish['details']): NewRequest | null {
  const [destination, ...more] = destinations.map(({ id }) => id);
  const { startDate, endDate, purpose, travellers, costCentre, estimatedCost } = details;
  if (!origin || !destination || !startDate || !endDate || !purpose) return null;
  const route = { origin: origin.id, destination, moreDestinations: more };
  return { ...route, startDate, endDate, purpose, travellers: travellers ?? 1, costCentre, estimatedCost };
}

async function requestsOf(trips: MyTrip[], itineraries: Itineraries): Promise<RequestDetail[]> {
  const ids = trips.flatMap(({ requestId }) => requestId ?? []).slice(0, MOST_SHOWN);
  return Promise.all(ids.map((id) => itineraries.request(id)));
}

async function conflictsOf(request: RequestDetail, itineraries: Itineraries): Promise<Words[]> {
  const input = inputOf(detailsOf(request));
  if (!input || request.status === 'rejected') return [];
  const { conflicts } = await itineraries.preview({ ...input, requestId: request.id });
  const name = tripName(request);
  return conflicts.map(({ text }) => ({ zh: `${name.zh}：${text.zh}。`, en: `${name.en}: ${text.en}.` }));
}

/** Answers a message that changes nothing. */
export async function lookUp(
  action: 'list' | 'status' | 'conflicts',
  which: Pointer,
  itineraries: Itineraries,
  language: Language,
): Promise<NewEvent[]> {
  const pointed = (which.city ?? which.from) !== null;
  const upcoming = pointedAt(await itineraries.upcoming(), which);
  const listed = (trips: MyTrip[]): NewEvent[] =>
    trips.length > 0 ? [{ type: 'trips.listed', data: { items: trips.slice(0, MOST_SHOWN) } }] : [];

  if (action === 'conflicts') {
    const requests = await requestsOf(upcoming, itineraries);
    const found = (await Promise.all(requests.map((request) => conflictsOf(request, itineraries)))).flat();
    if (found.length > 0) return [replied(joined(found, '\n'), language)];
    // Asked about certain days, whatever is on them is the answer.
    const busy = which.from ? pointedAt(await itineraries.upcoming(), { ...which, city: null }) : [];
    const taken = { zh: '那几天你已有下面的行程。', en: 'On those days you already have the following.' };
    return [replied(busy.length > 0 ? taken : SAYINGS.noConflicts, language), ...listed(busy)];
  }

  const trips = upcoming.length === 0 && pointed ? pointedAt(await itineraries.past(), which) : upcoming;
  if (action === 'status') {
    const statuses = (await requestsOf(trips, itineraries)).map(statusOf);
    return [
      statuses.length > 0
        ? replied(joined(statuses, '\n'), language)
        : replied(SAYINGS.noSuchRequest, language, [SAYINGS.file]),
    ];
  }
  if (trips.length === 0)
    return [replied(pointed ? SAYINGS.noSuchTrip : SAYINGS.noTrips, language, [SAYINGS.file])];
  const count = {
    zh: `找到 ${trips.length} 个行程。`,
    en: `You have ${trips.length} ${trips.length === 1 ? 'trip' : 'trips'}.`,
  };
  const more = {
    zh: `这里是前 ${MOST_SHOWN} 个，其余见“我的行程”。`,
    en: `These are the first ${MOST_SHOWN}; the rest are in My trips.`,
  };
  return [replied(joined([count, ...(trips.length > MOST_SHOWN ? [more] : [])]), language), ...listed(trips)];
}
