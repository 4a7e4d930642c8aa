export { BookingRecord } from './booking.entity.js';
export { Bookings, shownBooking } from './bookings.js';
export { BookingsModule } from './bookings.module.js';
export { Holdings } from './holdings.js';
export { journeysOf } from './journeys.js';
export { PastBookings } from './past-bookings.js';
export { Recordings } from './recordings.js';
export { SampleBookings } from './sample-bookings.js';
