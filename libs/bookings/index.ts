export { BookingRecord, BookingStepRecord, type Assessment } from './booking.entity.js';
export { HELD, TRANSITIONS } from './booking-steps.js';
export {
  Bookings,
  isSandbox,
  shownBooking,
  type BookingChanges,
  type BookingMove,
  type StepNote,
} from './bookings.js';
export { BookingsModule } from './bookings.module.js';
export { Holdings } from './holdings.js';
export { journeysOf } from './journeys.js';
export { PastBookings } from './past-bookings.js';
export { asOffer, recordedItem } from './recorded-items.js';
export { Recordings } from './recordings.js';
export { SampleBookings } from './sample-bookings.js';
export { alreadyBooked, Slots } from './slots.js';
