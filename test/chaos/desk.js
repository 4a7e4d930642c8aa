import { bookingsOf } from './api.js';
import { isOrderFor } from './audit.js';

/**
 * Does what the travel desk would when a supplier without keys leaves an order in doubt: asks the supplier, and
 * closes the task with the truth. Gives the ids of the bookings that it found were never ordered.
 */
export async function workTheDesk({ people, sandbox, ordering }) {
  const { admin } = people;
  const bookings = await bookingsOf(people);
  const neverOrdered = [];
  const tasks = (await admin.list('/travel-desk/tasks')).filter(
    ({ title }) => !title.en.endsWith('(sample)'),
  );
  const ofKind = (wanted) => tasks.filter(({ kind }) => kind === wanted);

  for (const { id, kind, bookingId } of [...ofKind('verify'), ...ofKind('cancel')]) {
    // Closing one task can settle another of the same booking.
    if ((await admin.get(`/travel-desk/tasks/${id}`)).status !== 'open') continue;
    const booking = bookings.find((booking) => booking.id === bookingId);
    const order = (await sandbox.orders()).find((each) => isOrderFor(each, booking));
    const resolve = (resolution) => admin.post(`/travel-desk/tasks/${id}/resolution`, resolution);
    if (!order) {
      neverOrdered.push(bookingId);
      await resolve({ outcome: 'not_done', note: 'The supplier has no such order.' });
    } else if (kind === 'verify') {
      await resolve({ outcome: 'done', reference: order.locator, price: order.price });
    } else {
      const { quote } = await ordering.quoteCancellation(order.id);
      if (quote) await ordering.cancel({ key: id, quote });
      const { charged, refunded } = (await ordering.lookUp({ orderId: order.id })).order;
      await resolve({ outcome: 'done', fee: charged.minus(refunded) });
    }
  }
  return { tasks: tasks.length, neverOrdered };
}
