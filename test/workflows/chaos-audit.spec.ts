import { describe, expect, it } from '@jest/globals';
import { audit } from '../chaos/audit.js';

const price = { amount: '553.00', currency: 'CNY' };
const service = { number: 'G1', class: 'second' };
const item = { kind: 'leg', ...service, from: { id: 'a' }, to: { id: 'b' }, date: '2027-03-09' };
const offer = { ...service, from: { cityId: 'a' }, to: { cityId: 'b' }, depart: '2027-03-09T07:00:00+08:00' };

const order = {
  item: { offer },
  price,
  status: 'ticketed',
  locator: 'E1',
  charged: price,
  refunded: { amount: '0' },
};
const charge = { bookingId: 'booking', debit: 'travel_expense', credit: 'company_account', amount: price };
const refund = { ...charge, debit: charge.credit, credit: charge.debit };
const booking = { id: 'booking', item, price, status: 'confirmed', reference: 'E1', purchaseId: 'card' };
const card = { id: 'card', items: [{ action: 'book', item, price }] };
const trip = {
  number: 0,
  confirmed: [card],
  status: 'done',
  mayFail: false,
  failure: null,
  events: [{ seq: 1 }],
};
const undone = {
  entries: [charge, refund],
  orders: [{ ...order, status: 'cancelled', refunded: price }],
  bookings: [{ ...booking, status: 'cancelled' }],
};

const faultsWith = (changes) =>
  Object.entries(
    audit({ trips: [trip], orders: [order], bookings: [booking], entries: [charge], ...changes }),
  )
    .filter(([, faults]) => faults.length > 0)
    .map(([kind]) => kind);

describe("the chaos run's audit", () => {
  it.each([
    ['a whole trip', {}],
    ['a trip undone after a sell-out', { ...undone, trips: [{ ...trip, status: 'undone', mayFail: true }] }],
  ])('passes %s', (_, changes) => {
    expect(faultsWith(changes)).toEqual([]);
  });

  it.each([
    [
      'a second order, though cancelled',
      'duplicates',
      { orders: [order, { ...order, status: 'cancelled' }] },
    ],
    [
      'two trains for one leg',
      'duplicates',
      { orders: [order, { ...order, item: { offer: { ...offer, number: 'G3' } } }] },
    ],
    ['an order for a declined card', 'unconfirmed', { trips: [{ ...trip, confirmed: [] }] }],
    [
      'an order at another price',
      'unconfirmed',
      { orders: [{ ...order, price: { ...price, amount: '573.00' } }] },
    ],
    ['a booking without an order', 'lost', { orders: [] }],
    ['a booking with another ticket number', 'lost', { bookings: [{ ...booking, reference: 'E2' }] }],
    [
      'an order that an undone trip left behind',
      'lost',
      { bookings: undone.bookings, trips: [{ ...trip, status: 'undone', mayFail: true }] },
    ],
    ['a confirmation that led to nothing', 'lost', { orders: [], bookings: [] }],
    ['a trip undone for no reason', 'lost', { ...undone, trips: [{ ...trip, status: 'undone' }] }],
    ['a purchase that never ended', 'lost', { trips: [{ ...trip, status: 'ordering' }] }],
    ['a charge entered twice', 'ledger', { entries: [charge, charge] }],
    ['a refund that was not entered', 'ledger', { ...undone, entries: [charge] }],
    ['a share that was never paid', 'ledger', { bookings: [{ ...booking, personalShare: price }] }],
    ['a gap in the events', 'other', { trips: [{ ...trip, events: [{ seq: 2 }] }] }],
  ])('finds %s', (_, kind, changes) => {
    expect(faultsWith(changes)).toContain(kind);
  });
});
