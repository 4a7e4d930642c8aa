import { Injectable } from '@nestjs/common';
import type { Desk } from '#agents';
import { Bookings } from '#bookings';
import { Confirmations } from '#confirmations';
import type { Caller } from '#people';
import { Drafts } from './drafts.js';
import { Presales } from './presales.js';

/** What BookingAgent can reach. Nothing here can answer a card. */
@Injectable()
export class BookingDesks {
  constructor(
    private readonly drafts: Drafts,
    private readonly confirmations: Confirmations,
    private readonly bookings: Bookings,
    private readonly presales: Presales,
  ) {}

  open(caller: Caller, conversationId: string): Desk['booking'] {
    return {
      draft: async (wish) => {
        if (!caller.can('prepare', 'Confirmation')) {
          const text = caller.refusal('prepare', 'Confirmation').words;
          return { needs: 'scope', text, requestId: null, documents: [] };
        }
        const draft = await this.drafts.draft(caller, conversationId, wish);
        return 'needs' in draft ? draft : { card: draft.card, save: () => this.confirmations.save(draft) };
      },
      cardsInView: () => this.confirmations.inView(caller, conversationId),
      promptToPlan: (tripId, leg, opensOn) =>
        this.presales.remindToPlan({ buyerId: caller.person.id, conversationId, tripId }, leg, opensOn),
      recentBookings: async () => (await this.bookings.list(caller, { limit: 200 })).items,
    };
  }
}
