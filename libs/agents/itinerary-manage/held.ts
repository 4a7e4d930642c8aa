import { isPartOf, type BookedLeg, type BookedStay } from '#contracts';
import {
  dateOf,
  formatDate,
  inBoth,
  isReady,
  nightsBetween,
  type Offer,
  type ReadyBrief,
  type ReadyLeg,
  type TripBrief,
  type Words,
} from '#travel';
import type { Desk } from '../desk.js';

type Held<Item> = { item: Item; offer: Offer | null };

const LODGING_FIELD = 'lodging.wanted';
const legField = (index: number): string => `legs.${index}.booked`;

/** What was filled in from bookings last time is worked out afresh, since a day may have moved or a record gone. */
export function released(brief: TripBrief, before: TripBrief | undefined): TripBrief {
  const marked = (field: string): boolean =>
    before?.assumptions.some((each) => each.field === field) ?? false;
  const services =
    before?.legs.flatMap(({ service }, index) => (marked(legField(index)) ? service : [])) ?? [];
  const free = { booked: false, service: null, mode: null, class: null };
  return {
    ...brief,
    legs: brief.legs.map((leg) => (leg.booked && services.includes(leg.service) ? { ...leg, ...free } : leg)),
    lodging: marked(LODGING_FIELD) ? { ...brief.lodging, wanted: true } : brief.lodging,
  };
}

/** A plan needs the ticket's times and class: the record's own, or else the supplier's. */
async function isKnown({ item, offer }: Held<BookedLeg>, { supplier }: Desk): Promise<boolean> {
  if (offer) return true;
  const { from, to, date, mode, number } = item;
  const { offers } = await supplier.search({ kind: 'transport', from, to, date, mode });
  return offers.some(
    (each) =>
      each.kind === 'transport' && each.number === number && each.class === (item.class ?? each.class),
  );
}

function ticketFor(leg: ReadyLeg, tickets: Held<BookedLeg>[]): Held<BookedLeg> | undefined {
  // Another service that was asked for by number is a wish to replace the ticket.
  return tickets.find(
    ({ item }) =>
      item.from.id === leg.from.id &&
      item.to.id === leg.to.id &&
      item.date === leg.date &&
      item.number === (leg.service ?? item.number),
  );
}

function nightsOf({ legs, openStay }: ReadyBrief): { cityId: string; date: string }[] {
  const stops = legs.slice(1).map((next, index) => ({
    city: next.from,
    checkIn: legs[index]?.date ?? next.date,
    checkOut: next.date,
  }));
  return [...stops, ...(openStay ? [openStay] : [])].flatMap(({ city, checkIn, checkOut }) =>
    nightsBetween(checkIn, checkOut).map((date) => ({ cityId: city.id, date })),
  );
}

function withRooms(brief: ReadyBrief, stays: BookedStay[]): { brief: TripBrief; notices: Words[] } {
  const nights = brief.lodging.wanted ? nightsOf(brief) : [];
  const held = nights.filter(({ cityId, date }) =>
    stays.some(({ city, checkIn, checkOut }) => city.id === cityId && checkIn <= date && date < checkOut),
  );
  if (held.length === 0) return { brief, notices: [] };
  if (held.length === nights.length && brief.legs.length > 0) {
    const text = { zh: '酒店已经订好，不再安排住宿', en: 'Your hotel is booked, so no other is planned' };
    const assumptions = [...brief.assumptions, { field: LODGING_FIELD, text }];
    return { brief: { ...brief, lodging: { ...brief.lodging, wanted: false }, assumptions }, notices: [] };
  }
  const days = inBoth((language) =>
    held.map(({ date }) => formatDate(date, language)).join(language === 'zh' ? '、' : ', '),
  );
  const notice = {
    zh: `你已订了 ${days.zh} 晚上的酒店，而方案里的住宿也包含这几晚，请勿重复预订。`,
    en: `You already have a room on ${days.en}. The plan's hotel covers those nights too, so do not book them twice.`,
  };
  return { brief, notices: [notice] };
}

/** Makes a ticket on a leg's route and day that leg, and leaves out lodging when every night has a room. */
export async function withHeld(
  said: TripBrief,
  before: TripBrief | undefined,
  desk: Desk,
): Promise<{ brief: TripBrief; notices: Words[] }> {
  const brief = released(said, before);
  if (!isReady(brief)) return { brief, notices: [] };
  const bookings = (await desk.held()).flatMap((journey) => journey.bookings);
  const tickets = bookings.flatMap(({ item, offer }) => (item.kind === 'leg' ? { item, offer } : []));
  const legs: ReadyLeg[] = [];
  const assumptions = brief.assumptions.filter(({ field }) => !/\.(?:booked|wanted)$/.test(field));
  const notices: Words[] = [];
  for (const [index, leg] of brief.legs.entries()) {
    const ticket = leg.booked ? undefined : ticketFor(leg, tickets);
    if (ticket && (await isKnown(ticket, desk))) {
      const { number, mode } = ticket.item;
      legs.push({
        ...leg,
        booked: true,
        service: number,
        mode,
        class: ticket.item.class,
        eveningBefore: false,
      });
      assumptions.push({
        field: legField(index),
        text: { zh: `乘坐已订的 ${number}`, en: `Taking ${number}, which you have booked` },
      });
      continue;
    }
    legs.push(leg);
    if (!ticket) continue;
    notices.push({
      zh: `你已登记 ${ticket.item.number}，但查不到它的时刻，所以方案里另选了一程，请勿重复预订。重新登记并填上时间、席别和票价，就能按它来规划。`,
      en: `You have recorded ${ticket.item.number}, but no supplier lists it, so the plan shows another ride: do not book both. Record it again with its times, class and price to plan around it.`,
    });
  }
  const roomed = withRooms(
    { ...brief, legs, assumptions },
    bookings.flatMap(({ item }) => (item.kind === 'stay' ? item : [])),
  );
  return { brief: roomed.brief, notices: [...notices, ...roomed.notices] };
}

/** The tickets as they were bought, in place of what a supplier lists for the same services now. */
export async function withHeldOffers(offers: Offer[], brief: ReadyBrief, desk: Desk): Promise<Offer[]> {
  const keyOf = (offer: Offer): string | null =>
    offer.kind === 'transport' ? `${offer.number} ${dateOf(offer.depart)}` : null;
  const booked = brief.legs.flatMap(({ booked, service, date }) =>
    booked ? `${service ?? ''} ${date}` : [],
  );
  if (booked.length === 0) return offers;
  const own = (await desk.held())
    .flatMap(({ bookings }) => bookings.flatMap(({ offer }) => offer ?? []))
    .filter((offer) => booked.includes(keyOf(offer) ?? ''));
  const replaced = own.map(keyOf);
  return [...offers.filter((offer) => !replaced.includes(keyOf(offer))), ...own];
}

/** The ids of the commitments that are this very trip's bookings. */
export async function heldFor({ legs, openStay }: ReadyBrief, desk: Desk): Promise<string[]> {
  const destinations = [...legs.map(({ to }) => to), ...(openStay ? [openStay.city] : [])];
  const origin = legs[0]?.from ?? openStay?.city;
  const startDate = legs[0]?.date ?? openStay?.checkIn;
  const endDate = openStay?.checkOut ?? legs.at(-1)?.date;
  if (!origin || !startDate || !endDate) return [];
  const away = destinations.filter((city, index) => city.id !== origin.id || index === 0);
  const outline = { origin, destinations: away, startDate, endDate };
  return (await desk.held())
    .filter(({ bookings }) => bookings.some(({ item }) => isPartOf(item, outline)))
    .map(({ id }) => id);
}
