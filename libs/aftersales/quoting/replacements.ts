import { Injectable } from '@nestjs/common';
import { Holdings, isSandbox, type BookingRecord } from '#bookings';
import type { Asked } from '#confirmations';
import type { BookedLeg, ChangeWish } from '#contracts';
import { People, type Caller } from '#people';
import { Clock } from '#platform';
import { Policies } from '#policies';
import { Checks } from '#purchases';
import { addDays, minutesBetween, type Instant, type TransportOffer, type Words } from '#travel';
import { Hindrance, orHindrance } from '../steps.js';
import { Changes } from './changes.js';
import { risksOf, type Onward } from './delays.js';
import { reviewLeg, type LegSetting } from './leg-review.js';
import { departureOf } from './rides.js';

type Ticket = BookingRecord & { item: BookedLeg };

interface Terms {
  /** When the held ride now arrives; null when it does not run. */
  delayedTo: Instant | null;
  isRuledOut(offer: TransportOffer): boolean;
  notices: Words[];
}

export interface Replacement {
  asked: Asked;
  leg: BookedLeg;
  /** Quotes the same change again. */
  wish: ChangeWish;
}

function rideOf(booking: BookingRecord | undefined): TransportOffer | null {
  return booking?.offer?.kind === 'transport' ? booking.offer : null;
}

/** For a ride that is late or does not run: what that puts at risk, and a change that mends it. */
@Injectable()
export class Replacements {
  constructor(
    private readonly changes: Changes,
    private readonly holdings: Holdings,
    private readonly checks: Checks,
    private readonly people: People,
    private readonly policies: Policies,
    private readonly clock: Clock,
  ) {}

  async risksOfArriving(ticket: Ticket, arrive: Instant): Promise<Words[]> {
    return risksOf(arrive, await this.onwardOf(await this.people.actingFor(ticket.ownerId), ticket));
  }

  /**
   * A change card for the ticket's owner, checked as any other, and reviewed; null when there is none. It stores nothing. In
   * place of a late ride it takes only one that puts nothing at risk; of a cancelled one, the next day's if it must.
   */
  async draft(ticket: Ticket, conversationId: string, terms: Terms): Promise<Replacement | null> {
    const { id: bookingId, item: held, ownerId } = ticket;
    const { delayedTo, notices } = terms;
    const traveller = await this.people.actingFor(ownerId);
    const onward = await this.onwardOf(traveller, ticket);
    const setting = await this.settingOf(traveller, ticket);
    const noticesFor = (offer: TransportOffer): Words[] => [...(reviewLeg(offer, setting) ?? []), ...notices];
    // A codeshare is the same aircraft under another number.
    const isSamePlane = ({ depart, arrive }: TransportOffer): boolean =>
      minutesBetween(depart, departureOf(held)) === 0 && minutesBetween(arrive, held.arrive ?? arrive) === 0;
    const accepts = (offer: TransportOffer): boolean =>
      offer.source.sandbox === isSandbox(ticket) &&
      offer.source.staleMinutes === undefined &&
      !isSamePlane(offer) &&
      !terms.isRuledOut(offer) &&
      reviewLeg(offer, setting) !== null &&
      (!delayedTo ||
        (minutesBetween(offer.arrive, delayedTo) > 0 &&
          risksOf(offer.arrive, { ...onward, offer }).length === 0));

    for (const date of delayedTo ? [null] : [null, addDays(held.date, 1)]) {
      const asked = await orHindrance(
        this.changes.draft(traveller, conversationId, { bookingId, date }, { accepts, noticesFor }),
      );
      if (asked instanceof Hindrance) continue;
      const leg = asked.card.items[0]?.item;
      if (leg?.kind === 'leg')
        return { asked, leg, wish: { bookingId, date: leg.date, service: leg.number } };
    }
    return null;
  }

  private async tripOf(traveller: Caller, { id }: Ticket): Promise<BookingRecord[]> {
    const journeys = await this.holdings.journeys(traveller);
    return journeys.find(({ bookings }) => bookings.some((each) => each.id === id))?.bookings ?? [];
  }

  private async settingOf(traveller: Caller, ticket: Ticket): Promise<LegSetting> {
    const { id, name, grade } = traveller.person;
    const trip = await this.tripOf(traveller, ticket);
    const own = trip.flatMap((booking) => [booking.id, booking.tripId, booking.requestId]);
    return {
      ...{ held: ticket.item, seats: ticket.quantity, now: this.clock.instant() },
      travellers: [{ id, name, grade, baseCity: null, preferences: [] }],
      policy: await this.policies.current(),
      commitments: await this.checks.otherTrips(
        traveller,
        trip.map(({ item }) => item),
        own,
      ),
    };
  }

  private async onwardOf(traveller: Caller, ticket: Ticket): Promise<Onward> {
    const { item: held } = ticket;
    const trip = await this.tripOf(traveller, ticket);
    const next = trip.find(
      ({ item }) => item.kind === 'leg' && minutesBetween(departureOf(held), departureOf(item)) > 0,
    );
    const buyer = await this.people.actingFor(ticket.buyerId ?? ticket.ownerId);
    return {
      ...{ held, offer: rideOf(ticket), nextOffer: rideOf(next) },
      after: next?.item.kind === 'leg' ? next.item : undefined,
      meetings: await this.changes.meetingsOf({ caller: buyer, traveller, booking: ticket }),
    };
  }
}
