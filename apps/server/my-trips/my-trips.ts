import { Injectable } from '@nestjs/common';
import { RequestDetails } from '#approvals';
import { BookingRecord, Bookings, shownBooking } from '#bookings';
import { Confirmations } from '#confirmations';
import { itemName, type MyTrip, type MyTripDetail, type MyTripsQuery, type RequestDetail } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, Problem, readPage, type Page } from '#platform';
import { dateOf } from '#travel';
import { RequestRecord, TravelRequests, Trips } from '#trips';
import { gather, summaryOf, type Gathered } from './gathering.js';
import { timelineOf } from './timeline.js';

/** A person's requests, plans and bookings, seen as trips. */
@Injectable()
export class MyTrips {
  constructor(
    private readonly database: Database,
    private readonly trips: Trips,
    private readonly requests: TravelRequests,
    private readonly details: RequestDetails,
    private readonly bookings: Bookings,
    private readonly confirmations: Confirmations,
    private readonly clock: Clock,
  ) {}

  async all(caller: Caller, when: MyTripsQuery['when']): Promise<MyTrip[]> {
    const today = dateOf(this.clock.instant(caller.person.baseCity?.zone));
    // A withdrawn trip stays in view while tickets or rooms are still held for it.
    const isOver = ({ stage, endDate, confirmed }: MyTrip): boolean =>
      endDate < today || (stage === 'withdrawn' && confirmed === 0);
    const trips = (await this.gathered(caller))
      .map(summaryOf)
      .sort((a, b) => (a.startDate + a.id < b.startDate + b.id ? -1 : 1));
    return when === 'upcoming'
      ? trips.filter((trip) => !isOver(trip))
      : trips.filter((trip) => isOver(trip) && trip.stage !== 'planned').reverse();
  }

  async list(caller: Caller, { when, ...query }: MyTripsQuery): Promise<Page<MyTrip>> {
    const trips = await this.all(caller, when);
    return readPage<MyTrip>(
      query,
      ({ startDate, id }) => ({ at: new Date(startDate), id }),
      (after, take) => {
        const last = after && dateOf(after.at.toISOString()) + after.id;
        const follows = ({ startDate, id }: MyTrip): boolean =>
          last === null || (when === 'upcoming' ? startDate + id > last : startDate + id < last);
        return Promise.resolve(trips.filter(follows).slice(0, take));
      },
    );
  }

  /** By the id of its request, of its planned trip or of any of its bookings, so that an old link still opens. */
  async read(caller: Caller, id: string): Promise<MyTripDetail> {
    const all = await this.gathered(caller);
    const trip =
      all.find((each) => each.id === id) ??
      all.find(({ plan, bookings }) => plan?.tripId === id || bookings.some((booking) => booking.id === id));
    if (!trip) throw Problem.notFound({ zh: '行程', en: 'trip' });
    const request = trip.request && (await this.details.of(trip.request));
    const selection = request?.selection;
    const plan = selection ? await this.trips.plan(caller, 'read', selection.planId) : trip.plan;
    const plannedIn = await this.requests.conversationOf(plan?.tripId ?? null);
    const cards = plannedIn ? await this.confirmations.inView(caller, plannedIn) : [];
    const awaiting = cards
      .filter(({ status, tripId }) => status === 'pending' && tripId === plan?.tripId)
      .flatMap(({ items, sandbox }) =>
        items.flatMap((item) => (item.action === 'book' ? { ...item, sandbox } : [])),
      );
    return {
      ...summaryOf(trip),
      request,
      items: timelineOf(trip, selection ?? plan?.proposals[0], plan?.brief, awaiting),
      history: await this.historyOf(request, trip),
      conversationId: plannedIn ?? trip.request?.conversationId ?? null,
    };
  }

  private async historyOf(request: RequestDetail | null, trip: Gathered): Promise<MyTripDetail['history']> {
    const ofRequest = (request?.history ?? []).map(({ at, by, text, comment, policyVersion }) => ({
      at,
      by,
      text,
      comment,
      policyVersion,
    }));
    const ofBookings = (await this.bookings.withHistory(trip.bookings.map(shownBooking))).flatMap(
      ({ item, history }) => {
        const name = itemName(item);
        return history.map(({ at, by, text: { zh, en } }) => ({
          at,
          by,
          text: { zh: `${name.zh}：${zh}`, en: `${name.en}: ${en}` },
          comment: null,
          policyVersion: null,
        }));
      },
    );
    return [...ofRequest, ...ofBookings].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  }

  private async gathered(caller: Caller): Promise<Gathered[]> {
    const own = { ownerId: caller.person.id };
    const [requests, plans, bookings] = await Promise.all([
      this.database.manager.find(RequestRecord, {
        where: caller.where('read', 'TravelRequest', own),
        order: { startDate: 'ASC', id: 'ASC' },
      }),
      this.trips.recentPlans(caller, null),
      this.database.manager.findBy(BookingRecord, caller.where('read', 'Booking', own)),
    ]);
    return gather(requests, plans, bookings);
  }
}
