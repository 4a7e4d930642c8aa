import { describe, expect, it } from '@jest/globals';
import { orderAt } from './orders.js';

const text = { zh: '', en: '' };
const ITEMS = {
  out: { kind: 'leg', date: '2027-03-09', depart: '2027-03-09T07:00:00+08:00' },
  room: { kind: 'stay', checkIn: '2027-03-09', checkOut: '2027-03-11' },
};
const item = (id, status, step = 'issued', purchaseId = 'p') => ({
  type: 'booking.updated',
  data: { booking: { id, status, purchaseId, item: ITEMS[id] }, step, text },
});
const purchase = (status) => ({ type: 'purchase.updated', data: { id: 'p', status, text } });
const BOOKED = [item('room', 'confirmed'), item('out', 'confirmed'), purchase('done')];

/** The cards that a conversation of these turns shows. */
function cards(...turns) {
  const all = turns.map((events) => ({ events }));
  return turns.flat().flatMap(({ data }) => orderAt(data, all) ?? []);
}

describe('an order', () => {
  it('has one card, with the last news of each item in the order of travel', () => {
    const [order, ...others] = cards([item('room', 'ordering'), item('out', 'ordering')], BOOKED);
    expect(others).toEqual([]);
    expect(order.standing).toBe('booked');
    expect(order.rows.map(({ booking }) => [booking.id, booking.status])).toEqual([
      ['out', 'confirmed'],
      ['room', 'confirmed'],
    ]);
  });

  it.each([
    ['ordering', [item('room', 'confirmed'), purchase('ordering')]],
    ['desk', [item('room', 'confirmed'), item('out', 'with_travel_desk', 'referred'), purchase('done')]],
    ['desk', [...BOOKED, item('out', 'confirmed', 'cancellation_referred')]],
    ['paying', [purchase('ordering'), item('out', 'awaiting_payment', 'reserved')]],
    ['mixed', [item('room', 'confirmed'), item('out', 'failed'), purchase('undone')]],
    ['undone', [item('room', 'cancelled'), item('out', 'failed'), purchase('undone')]],
  ])('is not called booked when it is %s', (standing, events) => {
    expect(cards(events)).toMatchObject([{ standing }]);
  });

  it('drops the outcome of the purchase once an item has changed', () => {
    expect(cards(BOOKED)[0].outcome).toBe(text);
    expect(cards(BOOKED, [item('out', 'cancelled', 'cancelled')])).toMatchObject([{ outcome: null }]);
  });

  it('is kept apart from another purchase', () => {
    expect(cards([...BOOKED, item('out', 'ordering', 'accepted', 'other')])).toHaveLength(2);
  });
});
