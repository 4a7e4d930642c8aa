import { BOOKING_STATUS_NAMES, itemName, outlineOf, type BookedItem, type Booking } from '#contracts';
import { hubName } from '#gazetteer';
import type { ItineraryQuestion } from '#language';
import {
  className,
  clockOf,
  dateOf,
  daysBetween,
  formatDate,
  formatMinutes,
  inBoth,
  minutesBetween,
  type Language,
  type Money,
  type PlannedStay,
  type Words,
} from '#travel';
import type { Errand } from '../errand.js';
import type { StoredPlan } from '../itinerary-plan/ports.js';

const BOOKED: Words = { zh: '你的预订：', en: 'From your bookings:' };
const PLANNED: Words = {
  zh: '推荐方案（尚未预订）：',
  en: 'In the recommended option, which is not booked:',
};
const NO_MORE: Words = {
  zh: '记录里只有这些，别的请向酒店或承运人确认。',
  en: 'The record says no more than this. For the rest, ask the hotel or the carrier.',
};
const WITHIN: Words = { zh: '交通和住宿都在标准内', en: 'tickets and rooms are within policy' };
const TERMS_LATER: Words = {
  zh: '退改规则要向供应商现查。点“预订此方案”后会列在确认卡片上，确认之前不会下单。',
  en: 'The terms come from the supplier with today’s price. Press “Book this option” to see them on the card; nothing is ordered until you confirm.',
};
const NO_TERMS: Words = { zh: '供应商未说明退改规则', en: 'the supplier states no terms' };
const SANDBOX: Words = { zh: '以上为沙盒数据。', en: 'These are sandbox figures.' };

interface Row {
  item: BookedItem;
  price: Money | null;
  notes: Words[];
  sandbox: boolean;
}

function notesOn({ breakfast, kmToMeeting: km }: PlannedStay): Words[] {
  const meal = breakfast ? { zh: '含早餐', en: 'with breakfast' } : { zh: '不含早餐', en: 'no breakfast' };
  return [
    breakfast === null ? { zh: '是否含早餐未说明', en: 'breakfast not stated' } : meal,
    ...(km === null
      ? []
      : [{ zh: `距会场 ${km.toFixed(1)} 公里`, en: `${km.toFixed(1)} km from the meeting` }]),
  ];
}

function plannedRows({ brief, proposals: [best] }: StoredPlan): Row[] {
  const rides = (best?.legs ?? []).flatMap((ride): Row[] => {
    const { from, to } = brief.legs[ride.leg] ?? {};
    if (!from || !to) return [];
    const ends = { from, to, fromHub: ride.from, toHub: ride.to, date: dateOf(ride.depart) };
    return [
      { item: { ...ride, ...ends, kind: 'leg' }, price: ride.price, notes: [], sandbox: ride.source.sandbox },
    ];
  });
  const rooms = (best?.stays ?? []).flatMap((stay): Row[] => {
    const city = brief.legs[stay.stop]?.to ?? brief.openStay?.city;
    if (!city) return [];
    const item = {
      ...stay,
      kind: 'stay',
      city,
      hotel: stay.name,
      hotelEn: stay.nameEn ?? undefined,
    } as const;
    return [{ item, price: stay.price, notes: notesOn(stay), sandbox: stay.source.sandbox }];
  });
  return [...rides, ...rooms];
}

/** A booking does not record breakfast or distance, but the plan that it came from does. */
function bookedRow({ item, price, status, seats, sandbox }: Booking, plan: StoredPlan | null): Row {
  const stay = plan?.proposals
    .flatMap(({ stays }) => stays)
    .find(({ name, room }) => item.kind === 'stay' && name === item.hotel && room === item.room);
  const notes = [...(stay ? notesOn(stay) : []), ...seats.map((seat) => inBoth(() => seat))];
  return { item, price, notes: [...notes, BOOKING_STATUS_NAMES[status]], sandbox };
}

function factsOf(item: BookedItem, language: Language): (string | null)[] {
  const name = itemName(item)[language];
  if (item.kind === 'stay')
    return [`${formatDate(item.checkIn, language)} – ${formatDate(item.checkOut, language)}`, name];
  const { depart, arrive, fromHub, toHub } = item;
  const day = formatDate(item.date, language);
  const seat = item.class && className(item.mode, item.class)[language];
  if (!depart || !arrive || !fromHub || !toHub) return [day, name, depart && clockOf(depart), seat];
  const days = daysBetween(dateOf(depart), dateOf(arrive));
  const lands = days === 0 ? clockOf(arrive) : `${formatDate(dateOf(arrive), language)} ${clockOf(arrive)}`;
  const way = `${clockOf(depart)} ${hubName(fromHub)[language]} → ${lands} ${hubName(toHub)[language]}`;
  return [day, item.number, way, formatMinutes(minutesBetween(depart, arrive), language), seat];
}

function asked(rows: Row[], { about, direction, mode, service, cities, to, date }: ItineraryQuestion): Row[] {
  const place = ({ item }: Row): string =>
    outlineOf(item).startDate + (item.kind === 'leg' ? `0${item.depart ?? ''}` : '1');
  const inOrder = rows.toSorted((a, b) => place(a).localeCompare(place(b)));
  const home = inOrder.flatMap(({ item }) => (item.kind === 'leg' ? item.from.id : []))[0];
  return inOrder.filter(({ item }) => {
    const { origin, destinations, startDate, endDate } = outlineOf(item);
    if (date && (date < startDate || date > endDate)) return false;
    if (about === 'cost') return cities.length === 0 && !mode && !service && !direction;
    if (!cities.every(({ id }) => [origin, ...destinations].some((city) => city.id === id))) return false;
    if (item.kind === 'stay') return about === 'stay';
    const way = item.to.id === home ? 'return' : 'outbound';
    // 几点到深圳 is not about the flight that leaves it.
    if (to && item.to.id !== to.id) return false;
    return (
      about === 'ride' &&
      (mode ?? item.mode) === item.mode &&
      (service ?? item.number) === item.number &&
      (direction ?? way) === way
    );
  });
}

/** The review's own findings, option by option. Some are about the trip and no item, such as a missing request. */
function complianceOf({ proposals }: StoredPlan, language: Language): string {
  const lines = proposals.map(({ total, legs, stays, review }, index) => {
    const findings = review.dimensions.flatMap((each) => (each.name === 'policy' ? each.findings : []));
    const clean = [...legs, ...stays].every(({ breaches }) => breaches.length === 0);
    const verdicts = [...(clean ? [WITHIN] : []), ...findings.map(({ text }) => text)];
    const option = { zh: `方案 ${index + 1}`, en: `Option ${index + 1}` };
    return [option[language], total.format(language), ...verdicts.map((each) => each[language])].join(' · ');
  });
  return lines.join('\n');
}

function termsOf(bookings: Booking[], language: Language): string {
  const lines = bookings.map(
    ({ item, terms }) => `${itemName(item)[language]} · ${(terms?.text ?? NO_TERMS)[language]}`,
  );
  return [...lines, ...(bookings.some(({ sandbox }) => sandbox) ? [SANDBOX[language]] : [])].join('\n');
}

function totalOf(rows: Row[]): Words[] {
  const prices = rows.flatMap(({ price }) => price ?? []);
  if (prices.length < rows.length || new Set(prices.map(({ currency }) => currency)).size !== 1) return [];
  const total = prices.reduce((sum, price) => sum.plus(price));
  return [{ zh: `合计 ${total.format('zh')}。`, en: `${total.format('en')} in all.` }];
}

/**
 * Answers from the bookings of the trip in hand, else from its plan; with no trip in hand, from all that are to come.
 * Null when nothing there is what the question speaks of.
 */
export async function answerAbout(
  question: ItineraryQuestion,
  { desk, now }: Errand,
): Promise<{ text: Words; booked: boolean } | null> {
  const trip = await desk.trips.current();
  const plan = trip && (await desk.plans.latest(trip.id));
  const held = (await desk.booking.recentBookings()).filter(
    ({ status, item, tripId }) =>
      status !== 'cancelled' &&
      status !== 'failed' &&
      (trip ? tripId === trip.id : question.about !== 'cost' && outlineOf(item).endDate >= dateOf(now)),
  );
  const booked = held.length > 0;
  const current = plan?.revision === trip?.revision ? plan : null;
  if (question.about === 'policy')
    return current && { text: inBoth((language) => complianceOf(current, language)), booked };
  if (question.about === 'terms') {
    if (booked) return { text: inBoth((language) => termsOf(held, language)), booked };
    return current && { text: TERMS_LATER, booked };
  }
  const all = booked ? held.map((booking) => bookedRow(booking, plan)) : current ? plannedRows(current) : [];
  const rows = asked(all, question);
  if (rows.length === 0) return null;
  const lines = [
    booked ? BOOKED : PLANNED,
    ...rows.map(({ item, price, notes }) =>
      inBoth((language) =>
        [...factsOf(item, language), price?.format(language), ...notes.map((note) => note[language])]
          .filter(Boolean)
          .join(' · '),
      ),
    ),
    ...(question.about === 'cost' ? totalOf(rows) : []),
    ...(question.beyond ? [NO_MORE] : []),
    ...(rows.some(({ sandbox }) => sandbox) ? [SANDBOX] : []),
  ];
  return { text: inBoth((language) => lines.map((line) => line[language]).join('\n')), booked };
}
