import type {
  BookedItem,
  Booking,
  FiledRequest,
  MyTrip,
  NewEvent,
  NewRequest,
  RecordedBooking,
  RequestChange,
  RequestDetail,
  RequestDraft,
  RequestPreview,
} from '#contracts';
import type { Offer, Words } from '#travel';

export type DraftEvent = Extract<NewEvent, { type: `draft.${string}` }>;

/** The records declined a call, for a reason that the traveller can act on. */
export class Declined extends Error {
  constructor(readonly words: Words) {
    super(words.en);
  }
}

/** The caller's travel requests and bookings. A call that is refused throws `Declined`. */
export interface Itineraries {
  /** Soonest first. */
  upcoming(): Promise<MyTrip[]>;
  /** Latest first, with those that were withdrawn. */
  past(): Promise<MyTrip[]>;
  request(id: string): Promise<RequestDetail>;
  preview(draft: RequestDraft): Promise<RequestPreview>;
  previewRecord(input: RecordedBooking): Promise<BookedItem>;
  /** None of these four does anything twice when it is repeated. */
  file(input: NewRequest): Promise<FiledRequest>;
  change(id: string, change: RequestChange): Promise<FiledRequest>;
  withdraw(id: string): Promise<RequestDetail>;
  record(input: RecordedBooking): Promise<Booking & { repeated: boolean }>;
  /** This conversation's latest, newest first. */
  draftEvents(): Promise<DraftEvent[]>;
}

/** What the caller holds for one trip. `id` is that of its commitment. */
export interface HeldJourney {
  id: string;
  bookings: { item: BookedItem; offer: Offer | null }[];
}
