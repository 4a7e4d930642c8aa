import type { Booking, ChangeWish } from '#contracts';
import type { Words } from '#travel';
import type { Draft } from '../ports.js';

/** It quotes and reads. A quote is a card, or the words that say why there is none. */
export interface AftersalesDesk {
  /** What the caller holds for each trip that has not ended, in the order of travel. */
  bookedTrips(): Promise<Booking[][]>;
  quoteCancellation(bookingIds: string[]): Promise<Draft | Words>;
  quoteChange(wish: ChangeWish): Promise<Draft | Words>;
}

const NEEDS_SERVER: Words = { zh: '退改需要 TripDesk 服务器。', en: 'Changes need the TripDesk server.' };

/** For a desk with no server behind it. */
export const noAftersales: AftersalesDesk = {
  bookedTrips: () => Promise.resolve([]),
  quoteCancellation: () => Promise.resolve(NEEDS_SERVER),
  quoteChange: () => Promise.resolve(NEEDS_SERVER),
};
