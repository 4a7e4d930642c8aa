import { Injectable } from '@nestjs/common';
import { Declined, type Desk, type DraftEvent } from '#agents';
import { Filing, RequestDetails } from '#approvals';
import { Holdings, Recordings } from '#bookings';
import { myTripsEvents, recordedBookingSchema, requestDraftSchema } from '#contracts';
import type { Caller } from '#people';
import { Database, parseInput, Problem } from '#platform';
import { MyTrips } from './my-trips.js';

const DRAFT_TYPES: DraftEvent['type'][] = ['draft.begun', 'draft.shown', 'draft.settled'];
/** A click on a card older than these is answered as one on a replaced card. */
const RECALLED_DRAFT_EVENTS = 20;

async function declining<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Problem && error.status < 500 ? new Declined(error.words) : error;
  }
}

/** The part of a desk that reaches requests and bookings. */
@Injectable()
export class ItineraryDesks {
  constructor(
    private readonly database: Database,
    private readonly trips: MyTrips,
    private readonly filing: Filing,
    private readonly details: RequestDetails,
    private readonly recordings: Recordings,
    private readonly holdings: Holdings,
  ) {}

  open(caller: Caller, conversationId: string): Pick<Desk, 'itineraries' | 'held'> {
    const { trips, filing, details, recordings } = this;
    // Previews too, so that a key without the scope is told at once, and not after a draft.
    const writing = <T>(subject: string, work: () => T | Promise<T>): Promise<T> =>
      declining(() => {
        caller.must('write', subject);
        return work();
      });
    return {
      held: () => this.holdings.journeys(caller),
      itineraries: {
        upcoming: () => trips.all(caller, 'upcoming'),
        past: () => trips.all(caller, 'past'),
        request: (id) => declining(() => details.read(caller, id)),
        preview: (draft) =>
          writing('TravelRequest', () =>
            filing.preview(caller, parseInput(requestDraftSchema, draft, 'request')),
          ),
        previewRecord: (input) =>
          writing('Booking', () => recordings.preview(parseInput(recordedBookingSchema, input, 'booking'))),
        file: (input) => writing('TravelRequest', () => filing.file(caller, input, conversationId)),
        change: (id, change) =>
          writing('TravelRequest', () => filing.change(caller, id, change, conversationId)),
        withdraw: (id) => writing('TravelRequest', () => filing.withdraw(caller, id)),
        record: (input) => writing('Booking', () => recordings.record(caller, input)),
        draftEvents: () => this.draftEvents(conversationId),
      },
    };
  }

  private async draftEvents(conversationId: string): Promise<DraftEvent[]> {
    const events = await this.database.query<{ type: DraftEvent['type']; data: unknown }>(
      'SELECT type, data FROM events WHERE conversation_id = $1 AND type = ANY($2) ORDER BY seq DESC LIMIT $3',
      [conversationId, DRAFT_TYPES, RECALLED_DRAFT_EVENTS],
    );
    return events.map(({ type, data }) => ({ type, data: myTripsEvents[type].parse(data) }) as DraftEvent);
  }
}
