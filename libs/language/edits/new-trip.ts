import type { TripBrief } from '#travel';
import { citiesOf, destinations, endDate, sameCity, startDate } from '../brief/route.js';
import { resolveDay, type Calendar } from '../sentence/calendar.js';
import type { Sentence } from '../sentence/sentence.js';
import { hasCue, refused, stated } from '../sentence/tokens.js';

/** A whole journey said afresh, with no word of changing or adding to the one in hand. */
export function startsAnotherTrip(
  trip: TripBrief,
  { tokens }: Sentence,
  calendar: Calendar,
  asking: boolean,
): boolean {
  if (hasCue(tokens, 'new_trip', 'repeat')) return true;
  const places = stated(tokens, 'place');
  const target = places.find(
    ({ role, places: [first] }) =>
      role !== 'from' && role !== 'near' && (role === 'to' || first?.kind === 'city'),
  );
  const [day] = stated(tokens, 'date');
  const lead = tokens.filter(({ start }) => start < (target?.start ?? 0));
  const amends =
    hasCue(tokens, 'change', 'keep') || hasCue(lead, 'then', 'back') || refused(tokens, 'place').length > 0;
  if (!target || amends || destinations(trip).length === 0) return false;

  const origin = places.find(({ role }) => role === 'from')?.places[0]?.city;
  const city = target.places[0]?.city;
  const [start, end] = [startDate(trip), endDate(trip)];
  const date = day && resolveDay(day.day, calendar, start ? { date: start, side: 'near' } : null);
  const during = Boolean(date && start && start <= date && date <= (end ?? start));
  if (origin && during && destinations(trip).some((stop) => sameCity(stop, origin))) return false;
  if (!citiesOf(trip).some((known) => sameCity(known, city)))
    return Boolean(day ?? origin) || (!asking && hasCue(tokens, 'hotel'));
  return Boolean(
    origin &&
    date &&
    start &&
    !(sameCity(origin, trip.legs[0]?.from) && date === start && tokens.length <= 6),
  );
}
