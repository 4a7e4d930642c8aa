import { randomUUID } from 'node:crypto';
import type { ApprovalRecord } from '#approvals';
import { asOffer, recordedItem, type Assessment, type BookingRecord } from '#bookings';
import { outlineOf, type NamedPerson, type RecordedBooking, type RequestTerms } from '#contracts';
import { lowestLogicalFare, nightBreaches, rideBreaches, type Policy } from '#policy';
import {
  addDays,
  daysBetween,
  instantAt,
  Money,
  type Breach,
  type Instant,
  type LocalDate,
  type Offer,
} from '#travel';
import { cityNamed, type RequestRecord } from '#trips';
import { HOME, type SampleTrip } from './story.js';

const SUPPLIER = 'sample';
const DEPARTS = ['09:00', '17:00'];
const FIRST_CLASS_TIMES = 1.6;
const FILED_DAYS_BEFORE_BOOKING = 2;

export interface SampleTraveller extends NamedPerson {
  grade: string;
  costCentre: string;
  purpose: string;
  manager: NamedPerson;
}

const yuan = (amount: number): Money => Money.of(Math.round(amount), 'CNY');

function itemsOf({ route, startDate, endDate, nightly, premium, firstClass }: SampleTrip): RecordedBooking[] {
  const { city, mode, fare } = route;
  const seat = firstClass ? 'first' : 'second';
  const leg = (way: 0 | 1): RecordedBooking => ({
    ...{ kind: 'leg', mode, number: route.numbers[way] ?? '', class: mode === 'flight' ? 'economy' : seat },
    ...(way === 0 ? { from: HOME, to: city, date: startDate } : { from: city, to: HOME, date: endDate }),
    ...{ departTime: DEPARTS[way], arriveTime: route.arrives[way] },
    price: yuan(fare * (firstClass ? FIRST_CLASS_TIMES : 1) + (way === 0 ? premium : 0)),
  });
  const stay = { city, hotel: '示例酒店 Sample Hotel', checkIn: startDate, checkOut: endDate };
  return [leg(0), { kind: 'stay', ...stay, price: yuan(nightly * daysBetween(startDate, endDate)) }, leg(1)];
}

/** By the company's real policy, against one rival that is cheaper by `premium`. */
function assessed(offer: Offer, premium: number, policy: Policy, grade: string, now: Instant): Assessment {
  const clausesOf = (breaches: Breach[]): Assessment['broken'] => [
    ...new Map(breaches.map(({ clause }) => [clause.id, clause])).values(),
  ];
  if (offer.kind === 'room') {
    const breaches = offer.nights.flatMap(({ date }) => nightBreaches(policy, grade, offer, date));
    return { broken: clausesOf(breaches), fares: null };
  }
  const context = { now, alternatives: [{ ...offer, price: offer.price.minus(yuan(premium)) }] };
  return {
    broken: clausesOf(rideBreaches(policy, grade, offer, context)),
    fares: { chosen: offer.price, lowest: lowestLogicalFare(policy, grade, offer, context) },
  };
}

/**
 * One trip as it would have been stored. No supplier holds its bookings, so those of a trip that is not over count as
 * made elsewhere, where nobody is offered a change.
 */
export function recordsOf(
  trip: SampleTrip,
  { id: ownerId, name, grade, costCentre, purpose, manager }: SampleTraveller,
  policy: Policy,
  today: LocalDate,
): { request: RequestRecord; approval: ApprovalRecord; bookings: BookingRecord[] } {
  const { route, startDate, endDate, bookedOn, rejected } = trip;
  const origin = cityNamed(HOME, 'origin');
  const bookedAt = instantAt(bookedOn, '15:00', origin.zone);
  const askedAt = new Date(instantAt(addDays(bookedOn, -FILED_DAYS_BEFORE_BOOKING), '09:30', origin.zone));
  const decidedAt = new Date(askedAt.getTime() + trip.minutesToDecide * 60_000);
  const items = itemsOf(trip);
  const terms: RequestTerms = {
    ...{ origin, destinations: [cityNamed(route.city, 'destination')], startDate, endDate, purpose },
    ...{ travellers: 1, costCentre, selection: null },
    cost: Money.sum(
      items.flatMap(({ price }) => price ?? []),
      'CNY',
    ),
  };
  const [requestId, status] = [randomUUID(), rejected ? 'rejected' : 'approved'] as const;
  const approved = rejected ? null : terms;
  return {
    request: {
      ...{ ...terms, id: requestId, ownerId, status, revision: 1, bookedFirst: false },
      ...{ approvedTerms: approved, standingTerms: approved, tripId: null, conversationId: null },
      ...{ createdAt: askedAt, updatedAt: decidedAt },
    },
    approval: {
      ...{ id: randomUUID(), requestId, ownerId, revision: 1, position: 0, status, reminded: false },
      roles: ['manager'],
      why: { zh: '每次出差都需审批', en: 'every trip needs it' },
      ...{ approverIds: [manager.id], travellerIds: [ownerId], policyVersion: policy.version },
      ...{ dossier: { terms, changes: [], conflicts: [] }, askedAt, decidedById: manager.id, decidedAt },
      comment: rejected ? '示例：改为视频会议 Sample: make it a video call' : null,
    },
    bookings: (rejected ? [] : items).map((input, at) => {
      const [item, price] = [recordedItem(input, bookedAt), input.price ?? null];
      const offer = asOffer(item, price, 1, bookedAt);
      const days = outlineOf(item);
      return {
        ...{ id: randomUUID(), ownerId, requestId, tripId: null, status: 'confirmed', sample: true },
        ...{ item, offer, price, startDate: days.startDate, endDate: days.endDate, costCentre },
        ...{ travellers: [{ id: ownerId, name }], quantity: 1, seats: [] },
        assessment: offer && assessed(offer, at === 0 ? trip.premium : 0, policy, grade, bookedAt),
        supplier: endDate < today ? SUPPLIER : null,
        ...{ reference: null, orderId: null, terms: null, personalShare: null },
        ...{ paymentLink: null, purchaseId: null, buyerId: null, conversationId: null },
        ...{ createdAt: new Date(bookedAt), updatedAt: new Date(bookedAt) },
      };
    }),
  };
}
