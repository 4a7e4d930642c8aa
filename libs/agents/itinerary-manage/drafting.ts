import { randomUUID } from 'node:crypto';
import type { Draft, MyTrip, NewEvent, RecordedBooking, Wish } from '#contracts';
import { inBoth, type Words } from '#travel';
import { replied, type Errand } from '../errand.js';
import { inputOf } from './looking.js';
import { Declined, type Itineraries } from './ports.js';
import { applied, blanksOf } from './wish.js';
import { alreadyFiled, questionFor, SAYINGS, tripName, whatToChange } from './wording.js';

export function ask(wish: Wish, question: Words, { language }: Errand, choices: Words[] = []): NewEvent[] {
  return [{ type: 'draft.begun', data: { wish } }, replied(question, language, choices)];
}

function show(wish: Wish, draft: Draft): NewEvent[] {
  return [{ type: 'draft.shown', data: { id: randomUUID(), wish, draft } }];
}

function recordedOf({ details, bought }: Wish): RecordedBooking | null {
  const { origin, destinations, startDate, endDate, travellers, estimatedCost } = details;
  const [city] = destinations;
  if (!bought?.item || !city || !startDate) return null;
  const paid = { quantity: travellers ?? 1, price: estimatedCost };
  if (bought.item === 'hotel') {
    const stay = { kind: 'stay', city: city.id, hotel: bought.hotel, checkIn: startDate } as const;
    return endDate ? { ...stay, checkOut: endDate, ...paid } : null;
  }
  if (!origin || !bought.service) return null;
  const [departTime, arriveTime] = bought.times;
  const ride = { mode: bought.item, number: bought.service, class: bought.class, departTime, arriveTime };
  return { kind: 'leg', ...ride, from: origin.id, to: city.id, date: startDate, ...paid };
}

async function draftNew(said: Wish, itineraries: Itineraries, errand: Errand): Promise<NewEvent[]> {
  const { baseCity } = errand.desk.traveller;
  const goesHome = said.details.destinations[0]?.id === baseCity?.id;
  const origin = said.details.origin ?? (goesHome ? null : baseCity);
  const wish = { ...said, details: { ...said.details, origin } };
  const recorded = recordedOf(wish);
  if (recorded) {
    return show(wish, { action: 'record', input: recorded, item: await itineraries.previewRecord(recorded) });
  }
  const input = wish.action === 'file' ? inputOf(wish.details) : null;
  if (!input) return ask(wish, questionFor(blanksOf(wish), wish), errand);
  const preview = await itineraries.preview(input);
  if (preview.outcome !== 'unchanged' || !preview.requestId)
    return show(wish, { action: 'file', input, preview });
  const text = alreadyFiled(await itineraries.request(preview.requestId));
  return [{ type: 'draft.settled', data: { id: null, outcome: 'refused', text, tripId: preview.requestId } }];
}

async function draftChange(
  said: Wish,
  trip: MyTrip,
  itineraries: Itineraries,
  errand: Errand,
): Promise<NewEvent[]> {
  const before = await itineraries.request(trip.id);
  const { id: requestId, revision } = before;
  if (said.action === 'withdraw') {
    return show(said, { action: 'withdraw', requestId, before, confirmed: trip.confirmed });
  }
  // From here on the wish holds the whole request, so that a further message edits what the card shows.
  const wish = { ...said, details: applied(before, said), shift: null, endIsWeekday: false };
  const input = inputOf(wish.details);
  const preview = input && (await itineraries.preview({ ...input, requestId }));
  return !input || !preview || preview.outcome === 'unchanged'
    ? ask(wish, whatToChange(before), errand)
    : show(wish, { action: 'change', requestId, revision, before, input, preview });
}

/** A card for the wish, or else the one question that stands in its way. */
export async function draft(wish: Wish, itineraries: Itineraries, errand: Errand): Promise<NewEvent[]> {
  try {
    if (wish.action === 'file' || wish.action === 'record') return await draftNew(wish, itineraries, errand);
    const upcoming = await itineraries.upcoming();
    const trips = wish.requestIds.flatMap((id) => upcoming.find(({ requestId }) => requestId === id) ?? []);
    const [trip] = trips;
    if (!trip) return [replied(SAYINGS.noSuchRequest, errand.language)];
    if (trips.length === 1) return await draftChange(wish, trip, itineraries, errand);
    const choices = trips.map((each, index) =>
      inBoth((language) => `${index + 1}. ${tripName(each)[language]} · ${each.purpose ?? ''}`),
    );
    return ask({ ...wish, requestIds: trips.map(({ id }) => id) }, SAYINGS.whichRequest, errand, choices);
  } catch (error) {
    if (error instanceof Declined) return ask(wish, error.words, errand);
    throw error;
  }
}
