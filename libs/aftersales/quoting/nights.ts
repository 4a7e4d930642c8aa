import type { BookedLeg, BookedStay } from '#contracts';
import { addDays, clockOf, dateOf, type LocalDate } from '#travel';

const SMALL_HOURS_END = '06:00';

/** Whoever arrives in the small hours needs the room of the evening before. */
function firstNightAfter({ arrive, date }: BookedLeg): LocalDate {
  return arrive ? addDays(dateOf(arrive), clockOf(arrive) < SMALL_HOURS_END ? -1 : 0) : date;
}

/** The stay once a ride that begins or ends it has moved; null when it is not touched. It may have no nights left. */
export function stayAround(stay: BookedStay, was: BookedLeg, is: BookedLeg): BookedStay | null {
  if (stay.city.id === was.from.id && stay.checkOut === was.date && is.date !== was.date)
    return { ...stay, checkOut: is.date };
  const [before, after] = [firstNightAfter(was), firstNightAfter(is)];
  return stay.city.id === was.to.id && stay.checkIn === before && after !== before
    ? { ...stay, checkIn: after }
    : null;
}
