// Compares four records that were kept apart: what the travellers confirmed, the sandbox's order book, and
// TripDesk's bookings and ledger. Orders are matched by what they are for, never by TripDesk's own keys.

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

const fen = ({ amount }) => Math.round(amount * 100);
const sum = (list, of) => list.reduce((total, each) => total + of(each), 0);

/** Debits less credits. */
function balanceOf(account, entries) {
  return sum(
    entries,
    ({ debit, credit, amount }) => fen(amount) * ((debit === account) - (credit === account)),
  );
}

/** Each entry holds both its sides, so the ledger is held against the supplier, and against the shares agreed. */
function imbalances(orders, bookings, entries) {
  const taken = (some) => sum(some, ({ charged, refunded }) => fen(charged) - fen(refunded));
  const compare = (what, entered, due) =>
    entered === due ? [] : `${what}: the ledger has ${entered} fen, not ${due}`;
  const held = bookings.filter(({ status }) => status === 'confirmed');
  const shares = sum(held, ({ personalShare }) => (personalShare ? fen(personalShare) : 0));
  return [
    ...bookings.map((booking) => {
      const paid = -balanceOf(
        'company_account',
        entries.filter(({ bookingId }) => bookingId === booking.id),
      );
      return compare(ofItem(booking).name, paid, taken(orders.filter((order) => isOrderFor(order, booking))));
    }),
    compare('Paid to the supplier in all', -balanceOf('company_account', entries), taken(orders)),
    compare('Paid by travellers, less refunds', balanceOf('sandbox_pay', entries), shares),
    compare('Left over as travel expense', balanceOf('travel_expense', entries), taken(orders) - shares),
  ].flat();
}

function stumbleOf({ failure, events }) {
  return failure ?? (events.every(({ seq }, at) => seq === at + 1) ? null : 'has a gap in its events');
}

/** Each kind of fault, as sentences. `neverOrdered` are the bookings that the travel desk rightly closed as such. */
export function audit({ trips, orders, bookings, entries, neverOrdered = [] }) {
  const perTrip = (faultOf) =>
    trips.flatMap((trip) => (faultOf(trip) ? `Trip ${trip.number}: ${faultOf(trip)}` : []));
  return {
    duplicates: duplicatesIn(orders),
    unconfirmed: unconfirmedIn(orders, trips),
    lost: [...mismatches(orders, bookings), ...perTrip((trip) => lossOf(trip, bookings, neverOrdered))],
    ledger: imbalances(orders, bookings, entries),
    other: perTrip(stumbleOf),
  };
}
