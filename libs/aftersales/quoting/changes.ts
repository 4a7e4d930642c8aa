import { Injectable } from '@nestjs/common';
import { Bookings, Holdings, type BookingRecord } from '#bookings';
import { Confirmations, type Asked } from '#confirmations';
import type { BookedLeg, ChangeWish } from '#contracts';
import { People, type Caller } from '#people';
import { Clock } from '#platform';
import { Policies } from '#policies';
import type { Policy } from '#policy';
import {
  isReady,
  minutesBetween,
  sentences,
  stopsOf,
  type TimedMeeting,
  type TransportOffer,
  type Words,
} from '#travel';
import { Trips } from '#trips';
import { CHANGE, Hindrance, orHindrance } from '../steps.js';
import { about } from '../wording.js';
import { Amendments } from './amendments.js';
import { Cancellations } from './cancellations.js';
import { cardOf, type Quoted } from './cards.js';
import type { Rules } from './compliance.js';
import { stayAround } from './nights.js';
import { Rebooking } from './rebooking.js';
import { departureOf, type RideSetting } from './rides.js';

const TITLE: Words = { zh: '确认变更', en: 'Confirm this change' };
const OVER: Words = {
  zh: '这趟行程已经结束，或这项预订已不再有效。',
  en: 'The trip is over, or this booking no longer stands.',
};
const ROOM_STAYS: Words = {
  zh: '注意：这张卡片不改动这家酒店，住宿需另行安排。',
  en: 'Take care: this card leaves that hotel as it is, so the nights need arranging separately.',
};
const TICKET_FIRST: Words = {
  zh: '差旅服务台改好车票或机票后才会改动酒店；届时费用若有变化，会再请你确认。',
  en: 'The hotel is altered only once the travel desk has changed the ticket. If its figures differ by then, you are asked again.',
};

function noRoom({ from: { name } }: BookedLeg): Words {
  return {
    zh: `注意：在${name.zh}多出的夜晚没有订酒店，需要的话请另订。`,
    en: `Take care: no room is booked for the added nights in ${name.en}. Book one if you need it.`,
  };
}

/** One change in the making. */
interface Changing {
  caller: Caller;
  traveller: Caller;
  booking: BookingRecord;
  /** All that the traveller holds for the trip, in the order of travel. */
  trip: BookingRecord[];
  wish: ChangeWish;
  policy: Policy;
  accepts: RideSetting['accepts'];
}

interface Rearranged {
  quoted: [Quoted, ...Quoted[]];
  warnings: Words[];
}

/** Turns a wish to change into one card: the booking, the nights that move with it, and the travel request. */
@Injectable()
export class Changes {
  constructor(
    private readonly bookings: Bookings,
    private readonly holdings: Holdings,
    private readonly rebooking: Rebooking,
    private readonly cancellations: Cancellations,
    private readonly amendments: Amendments,
    private readonly confirmations: Confirmations,
    private readonly people: People,
    private readonly policies: Policies,
    private readonly trips: Trips,
    private readonly clock: Clock,
  ) {}

  /** It changes nothing and stores nothing. */
  async draft(
    caller: Caller,
    conversationId: string,
    wish: ChangeWish,
    {
      accepts,
      noticesFor,
    }: Pick<RideSetting, 'accepts'> & { noticesFor?: (ride: TransportOffer) => Words[] } = {},
  ): Promise<Asked> {
    const booking = await this.bookings.open(caller, 'write', wish.bookingId);
    const traveller = await this.people.actingFor(booking.ownerId);
    const journeys = await this.holdings.journeys(traveller);
    const trip = journeys.find(({ bookings }) => bookings.some(({ id }) => id === booking.id))?.bookings;
    if (!trip) throw new Hindrance(about(booking.item, OVER));
    const policy = await this.policies.current();

    const { quoted, warnings } = await this.rearranged({
      caller,
      traveller,
      booking,
      trip,
      wish,
      policy,
      accepts,
    });
    const steps = quoted.map(({ step }) => step);
    const [{ step: first }] = quoted;
    const ride = first.action === 'change' ? first.to.offer : null;
    const preface = ride?.kind === 'transport' && noticesFor ? noticesFor(ride) : [];
    const { amendment, notices } = await this.amendments.propose(traveller, trip, steps, policy);
    return this.confirmations.prepare(CHANGE, {
      ...{ ownerId: caller.person.id, conversationId, subject: booking.id },
      card: cardOf(quoted, { title: TITLE, notices: [...warnings, ...preface, ...notices], policy }),
      payload: { steps, amendment, travellerId: booking.ownerId, policyVersion: policy.version },
    });
  }

  private async rearranged(changing: Changing): Promise<Rearranged> {
    const { booking, trip, wish, policy, accepts } = changing;
    const { item: held, quantity: seats } = booking;
    const rules = await this.rulesFor(booking, policy);
    if (held.kind === 'stay') {
      const wanted = {
        ...held,
        checkIn: wish.checkIn ?? held.checkIn,
        checkOut: wish.checkOut ?? held.checkOut,
      };
      return { quoted: [{ booking, step: await this.rebooking.stay(booking, wanted, rules) }], warnings: [] };
    }
    const legs = trip.flatMap(({ item }) => (item.kind === 'leg' ? item : []));
    const lead = (leg: BookedLeg): number => minutesBetween(departureOf(held), departureOf(leg));
    const setting = {
      ...{ held, seats, wish, accepts, now: rules.now, meetings: await this.meetingsOf(changing) },
      before: legs.findLast((leg) => lead(leg) < 0),
      after: legs.find((leg) => lead(leg) > 0),
    };
    const { step, warnings } = await this.rebooking.ride(booking, setting, rules);
    const rearranged: Rearranged = { quoted: [{ booking, step }], warnings };
    if (step.to.item.kind !== 'leg') return rearranged;
    const [was, is] = [held, step.to.item];
    const stays = trip.flatMap((each) => {
      const wanted = each.item.kind === 'stay' && stayAround(each.item, was, is);
      return wanted && changing.caller.can('write', 'Booking', each) ? { booking: each, wanted } : [];
    });
    for (const { booking: stay, wanted } of stays) {
      const quoted = await orHindrance<Quoted>(
        wanted.checkIn < wanted.checkOut
          ? this.rebooking
              .stay(stay, wanted, await this.rulesFor(stay, policy))
              .then((step) => ({ booking: stay, step }))
          : this.cancellations.quote(stay),
      );
      if (quoted instanceof Hindrance) warnings.push(sentences(quoted.words, ROOM_STAYS));
      else rearranged.quoted.push(quoted);
    }
    if (!step.quote && rearranged.quoted.length > 1) warnings.push(TICKET_FIRST);
    const lodged = stays.some(({ wanted }) => wanted.city.id === was.from.id);
    if (setting.before && is.date > was.date && !lodged) warnings.push(noRoom(was));
    return rearranged;
  }

  async meetingsOf({
    caller,
    booking: { tripId },
    traveller,
  }: Pick<Changing, 'caller' | 'booking' | 'traveller'>): Promise<TimedMeeting[]> {
    const plan =
      tripId &&
      ((await this.trips.latestPlan(caller, tripId)) ?? (await this.trips.latestPlan(traveller, tripId)));
    return plan && isReady(plan.brief) ? stopsOf(plan.brief).flatMap(({ meetings }) => meetings) : [];
  }

  /** Those who are not known by name travel as the owner. */
  private async rulesFor({ ownerId, travellers, quantity }: BookingRecord, policy: Policy): Promise<Rules> {
    const seats = Array.from({ length: quantity }, (_, seat) =>
      this.people.get(travellers[seat]?.id ?? ownerId),
    );
    return {
      policy,
      grades: (await Promise.all(seats)).map(({ grade }) => grade),
      now: this.clock.instant(),
    };
  }
}
