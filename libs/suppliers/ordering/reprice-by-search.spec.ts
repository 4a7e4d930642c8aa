import { describe, expect, it } from '@jest/globals';
import { clock, searchRooms, searchTransport } from '../../../test/support/inventory-searches.js';
import { INVENTORY } from '../../../test/support/inventory.js';
import { yuan } from '../../../test/support/sandbox-orders.js';
import { openInventory } from '../index.js';

const inventory = await openInventory(INVENTORY, clock);
const { offers } = await searchTransport(inventory, '北京', '上海');
const [offer] = offers;
const seats = (quantity, changes = {}) => ({ kind: 'transport', offer: { ...offer, ...changes }, quantity });

describe('a supplier that only searches', () => {
  it('takes no orders, but reprices from its own rows, and leaves unstated terms unknown', async () => {
    expect(inventory.ordering).toBeNull();
    expect(await inventory.reprice(seats(2, { price: yuan(1) }))).toMatchObject({
      kind: 'priced',
      price: offer.price.times(2),
      terms: { freeUntil: null, feeNow: null },
    });
  });

  it('is sold out of what it no longer lists, or has too few of', async () => {
    expect(await inventory.reprice(seats(1, { id: 'withdrawn' }))).toEqual({ kind: 'sold_out' });
    const room = (await searchRooms(inventory, '上海')).offers.find(({ roomsLeft }) => roomsLeft === 4);
    const stay = { kind: 'room', offer: room, checkIn: '2027-03-09', checkOut: '2027-03-12' };
    expect((await inventory.reprice({ ...stay, quantity: 4 })).price).toEqual(room.nights[0].price.times(12));
    expect(await inventory.reprice({ ...stay, quantity: 5 })).toEqual({ kind: 'sold_out' });
  });
});
