import type { Booking, BookingObstacle, BookingWish, Confirmation, ConfirmationCard } from '#contracts';
import type { LocalDate, ReadyLeg } from '#travel';

export interface Draft {
  card: ConfirmationCard;
  /** Makes the card answerable. Call it in the write that commits with the card's event. */
  save(): Promise<void>;
}

/** It drafts and reads. No agent has a way to confirm, or to buy. */
export interface BookingDesk {
  draft(wish: BookingWish): Promise<Draft | BookingObstacle>;
  /** The conversation's cards that can still be answered, oldest first; without any, its last card. */
  cardsInView(): Promise<Confirmation[]>;
  /** On `opensOn`, asks the person to plan again, for a leg whose trains nobody lists yet. Call it in a write. */
  promptToPlan(tripId: string, leg: ReadyLeg, opensOn: LocalDate): Promise<void>;
  /** Newest first. */
  recentBookings(): Promise<Booking[]>;
}

/** For a desk with no server behind it. */
export const noBooking: BookingDesk = {
  draft: () =>
    Promise.resolve({
      needs: 'patience',
      text: { zh: '预订需要 TripDesk 服务器。', en: 'Booking needs the TripDesk server.' },
      requestId: null,
      documents: [],
    }),
  cardsInView: () => Promise.resolve([]),
  promptToPlan: () => Promise.resolve(),
  recentBookings: () => Promise.resolve([]),
};
