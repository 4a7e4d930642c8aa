import { shownBooking } from '#bookings';
import { outlineOf, type BookedItem, type ConfirmationItem, type Selection, type TripItem } from '#contracts';
import {
  dateOf,
  isReady,
  stopsOf,
  type PlannedLeg,
  type PlannedStay,
  type ReadyBrief,
  type TripBrief,
} from '#travel';
import { isAlive, type Gathered } from './gathering.js';

type Chosen = Pick<Selection, 'legs' | 'stays'>;

/** The rides of a connection all carry their leg's cities; the stations say where one changes. */
function itemOf(planned: PlannedLeg | PlannedStay, brief: ReadyBrief): BookedItem | undefined {
  if ('stop' in planned) {
    const { name, room, checkIn, checkOut } = planned;
    const city = stopsOf(brief)[planned.stop]?.city;
    return city && { kind: 'stay', city, hotel: name, room, checkIn, checkOut };
  }
  const { mode, number, depart, arrive } = planned;
  const leg = brief.legs[planned.leg];
  const ends = leg && { from: leg.from, to: leg.to, fromHub: planned.from, toHub: planned.to };
  return (
    ends && { kind: 'leg', mode, number, class: planned.class, ...ends, date: dateOf(depart), depart, arrive }
  );
}

function replaces(booked: BookedItem, planned: BookedItem): boolean {
  if (booked.kind === 'leg' && planned.kind === 'leg') {
    const sameRoute = booked.from.id === planned.from.id && booked.to.id === planned.to.id;
    return booked.date === planned.date && (sameRoute || booked.number === planned.number);
  }
  if (booked.kind === 'leg' || planned.kind === 'leg') return false;
  return (
    booked.city.id === planned.city.id &&
    booked.checkIn <= planned.checkIn &&
    planned.checkOut <= booked.checkOut
  );
}

/** On one day, rides come before the night's hotel. */
function placeOf({ item }: TripItem): string {
  return `${outlineOf(item).startDate} ${item.kind === 'leg' ? (item.depart?.slice(11) ?? '') : 'night'}`;
}

/** The trip's bookings, what a card asks to buy, and as drafts whatever was chosen that neither stands for. */
export function timelineOf(
  { request, bookings }: Gathered,
  chosen: Chosen | undefined,
  brief: TripBrief | undefined,
  awaiting: (ConfirmationItem & { sandbox: boolean })[],
): TripItem[] {
  const booked = bookings.map(shownBooking).map((booking): TripItem => {
    const { item, status, price, quantity, sandbox } = booking;
    return { item, state: status, price, quantity, breaches: [], sandbox, booking };
  });
  const asked = awaiting.map(({ item, price, quantity, breaches, sandbox }): TripItem => {
    return { item, state: 'awaiting_confirmation', price, quantity, breaches, sandbox, booking: null };
  });
  const standing = [...bookings.filter(isAlive), ...asked];
  const state = request?.status === 'withdrawn' ? 'cancelled' : 'draft';
  const drafts = [...(chosen?.legs ?? []), ...(chosen?.stays ?? [])].flatMap((planned): TripItem[] => {
    const item = brief && isReady(brief) ? itemOf(planned, brief) : undefined;
    if (!item || standing.some((each) => replaces(each.item, item))) return [];
    const { price, quantity, breaches, source } = planned;
    const held = 'booked' in planned && planned.booked;
    return [
      {
        item,
        state: held ? 'confirmed' : state,
        price: held ? null : price,
        quantity,
        breaches,
        sandbox: source.sandbox,
        booking: null,
      },
    ];
  });
  return [...booked, ...asked, ...drafts].sort(
    (a, b) => Number(placeOf(a) > placeOf(b)) - Number(placeOf(a) < placeOf(b)),
  );
}
