// Compares three records that were kept apart: what the travellers confirmed, the sandbox's order book, and
// TripDesk's bookings. Orders are matched by what they are for, never by TripDesk's own keys.

/** `slot` is the ride or stay that is needed, and `name` what fills it. */
function ofOrder({ item: { offer, checkIn, checkOut }, price }) {
  return offer.kind === 'room'
    ? named(`${offer.hotel.cityId} ${checkIn}`, `${offer.hotel.name} ${offer.room} to ${checkOut}`, price)
    : named(
        `${offer.from.cityId}>${offer.to.cityId} ${offer.depart.slice(0, 10)}`,
        `${offer.number} ${offer.class}`,
        price,
      );
}

/** Of a booking, or of an item on a card. */
function ofItem({ item, price }) {
  return item.kind === 'stay'
    ? named(`${item.city.id} ${item.checkIn}`, `${item.hotel} ${item.room} to ${item.checkOut}`, price)
    : named(`${item.from.id}>${item.to.id} ${item.date}`, `${item.number} ${item.class}`, price);
}

function named(slot, what, { amount, currency }) {
  return { slot, name: `${slot} ${what} at ${amount} ${currency}` };
}

export function isOrderFor(order, booking) {
  return ofOrder(order).name === ofItem(booking).name;
}

function duplicatesIn(orders) {
  const isTwin = (one, other) =>
    ofOrder(one).name === ofOrder(other).name ||
    (one.status === 'ticketed' && other.status === 'ticketed' && ofOrder(one).slot === ofOrder(other).slot);
  return orders
    .filter((order, at) => orders.slice(0, at).some((earlier) => isTwin(order, earlier)))
    .map((order) => `${ofOrder(order).name} was ordered more than once`);
}

function unconfirmedIn(orders, trips) {
  const items = trips.flatMap(({ confirmed }) => confirmed).flatMap((card) => card.items);
  const agreed = new Set(items.filter(({ action }) => action === 'book').map((item) => ofItem(item).name));
  return orders
    .map((order) => ofOrder(order).name)
    .filter((name) => !agreed.has(name))
    .map((name) => `${name} was ordered without a confirmation`);
}

function mismatches(orders, bookings) {
  const issued = orders.filter(({ status }) => status === 'ticketed');
  const held = bookings.filter(({ status }) => status === 'confirmed');
  const agree = (order, booking) => order.locator === booking.reference && isOrderFor(order, booking);
  return [
    ...issued
      .filter((order) => !held.some((booking) => agree(order, booking)))
      .map((order) => `${ofOrder(order).name} is issued, but no booking holds it`),
    ...held
      .filter((booking) => !issued.some((order) => agree(order, booking)))
      .map((booking) => `${ofItem(booking).name} is confirmed, but the supplier holds no such order`),
    ...bookings
      .filter(({ status }) => !['confirmed', 'failed', 'cancelled'].includes(status))
      .map((booking) => `${ofItem(booking).name} is stuck in ${booking.status}`),
  ];
}

/** A confirmed trip must end whole, or else wholly undone because the supplier really said no. */
function lossOf(trip, bookings, neverOrdered) {
  const [card] = trip.confirmed;
  if (!card) return null;
  const own = bookings.filter(({ purchaseId }) => purchaseId === card.id);
  const held = own.filter(({ status }) => status === 'confirmed').length;
  const owed = card.items.length - own.filter(({ id }) => neverOrdered.includes(id)).length;
  if (trip.status === 'done') return held === owed ? null : `holds ${held} of ${owed} items`;
  if (trip.status !== 'undone') return `is stuck in ${trip.status}`;
  if (!trip.mayFail) return 'was undone for no reason';
  return held === 0 ? null : `was undone, but still holds ${held} items`;
}

function stumbleOf({ failure, events }) {
  return failure ?? (events.every(({ seq }, at) => seq === at + 1) ? null : 'has a gap in its events');
}

/** Each kind of fault, as sentences. `neverOrdered` are the bookings that the travel desk rightly closed as such. */
export function audit({ trips, orders, bookings, neverOrdered = [] }) {
  const perTrip = (faultOf) =>
    trips.flatMap((trip) => (faultOf(trip) ? `Trip ${trip.number}: ${faultOf(trip)}` : []));
  return {
    duplicates: duplicatesIn(orders),
    unconfirmed: unconfirmedIn(orders, trips),
    lost: [...mismatches(orders, bookings), ...perTrip((trip) => lossOf(trip, bookings, neverOrdered))],
    other: perTrip(stumbleOf),
  };
}
