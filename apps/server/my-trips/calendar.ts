import ical, { ICalEventStatus, ICalEventTransparency, type ICalEventData } from 'ical-generator';
import {
  BOOKING_STATUS_NAMES,
  itemName,
  outlineOf,
  type BookedItem,
  type BookingDetail,
  type BookingStatus,
} from '#contracts';
import { hubName } from '#gazetteer';
import {
  addDays,
  className,
  clockOf,
  dateOf,
  formatDate,
  type Instant,
  type Language,
  type Words,
} from '#travel';

const SANDBOX: Words = { zh: '[沙盒]', en: '[Sandbox]' };
const REFERENCE: Words = { zh: '订单号', en: 'Reference' };
const DEPARTS: Words = { zh: '出发（当地时间）', en: 'Departs (local time)' };
const ARRIVES: Words = { zh: '到达（当地时间）', en: 'Arrives (local time)' };
const CHECK_OUT: Words = { zh: '退房', en: 'Check-out' };

const STATUSES: Record<BookingStatus, ICalEventStatus> = {
  awaiting_payment: ICalEventStatus.TENTATIVE,
  ordering: ICalEventStatus.TENTATIVE,
  with_travel_desk: ICalEventStatus.TENTATIVE,
  confirmed: ICalEventStatus.CONFIRMED,
  failed: ICalEventStatus.CANCELLED,
  cancelled: ICalEventStatus.CANCELLED,
};

/** Suppliers' and people's text may hold control characters, which the format has no escape for. */
function joined(parts: (string | null | false)[], separator: string): string {
  return parts.flatMap((part) => (part ? part.replace(/\p{Cc}+/gu, ' ') : [])).join(separator);
}

/** Rides are in UTC, which every calendar shows on its own clock. Days belong to no zone, and the last is left out. */
function timesOf(item: BookedItem): Pick<ICalEventData, 'start' | 'end' | 'allDay'> {
  if (item.kind === 'leg' && item.depart) {
    return { start: new Date(item.depart), end: item.arrive ? new Date(item.arrive) : null };
  }
  const end = item.kind === 'stay' ? item.checkOut : addDays(item.date, 1);
  return { allDay: true, start: new Date(outlineOf(item).startDate), end: new Date(end) };
}

function linesOf(item: BookedItem, language: Language): (string | null)[] {
  if (item.kind === 'stay') return [`${CHECK_OUT[language]}: ${formatDate(item.checkOut, language)}`];
  const call = (what: Words, at: Instant | null, hub: string | null): string | null =>
    at &&
    joined(
      [`${what[language]}:`, formatDate(dateOf(at), language), clockOf(at), hub && hubName(hub)[language]],
      ' ',
    );
  return [
    call(DEPARTS, item.depart, item.fromHub),
    call(ARRIVES, item.arrive, item.toHub),
    item.class && className(item.mode, item.class)[language],
  ];
}

function eventOf(booking: BookingDetail, language: Language): ICalEventData {
  const { id, item, status, reference, seats, travellers, sandbox, history, updatedAt } = booking;
  const standing = BOOKING_STATUS_NAMES[status][language];
  const place =
    item.kind === 'leg' ? [item.fromHub, item.from.name[language]] : [item.hotel, item.city.name[language]];
  const busy = item.kind === 'leg' && STATUSES[status] !== ICalEventStatus.CANCELLED;
  const lines = [
    ...linesOf(item, language),
    joined([...travellers.map(({ name }) => name), ...seats], ' · '),
    reference && `${REFERENCE[language]}: ${reference}`,
  ];
  return {
    // The same id with a higher sequence replaces the event of an earlier import.
    id: `${id}@tripdesk`,
    sequence: history.length,
    stamp: new Date(updatedAt),
    ...timesOf(item),
    status: STATUSES[status],
    transparency: busy ? ICalEventTransparency.OPAQUE : ICalEventTransparency.TRANSPARENT,
    // Not every calendar shows an event's status, so the title says it too.
    summary: joined(
      [sandbox && SANDBOX[language], status !== 'confirmed' && `[${standing}]`, itemName(item)[language]],
      ' ',
    ),
    location: joined(place, ', '),
    description: joined(lines, '\n'),
  };
}

/** An iCalendar file (RFC 5545) with one event for each booking. */
export function calendarOf(bookings: BookingDetail[], language: Language): string {
  const events = bookings.map((booking) => eventOf(booking, language));
  // The library leaves the last line without its ending.
  return `${ical({ prodId: '//TripDesk//Itinerary//EN', events }).toString()}\r\n`;
}
