import { expect, it } from '@jest/globals';
import { HANGZHOU } from '../../test/support/travel.js';
import { bookedItemSchema, itemName } from './booked-items.js';

const nameOf = (names) =>
  itemName(
    bookedItemSchema.parse({
      ...{ kind: 'stay', city: HANGZHOU, room: null, checkIn: '2027-03-09', checkOut: '2027-03-11' },
      ...names,
    }),
  );

it('names a booked hotel in English as the plan did, where its supplier does', () => {
  expect(nameOf({ hotel: '竹隐居', hotelEn: 'Bamboo Nook' })).toEqual({ zh: '竹隐居', en: 'Bamboo Nook' });
  expect(nameOf({ hotel: '竹隐居' })).toEqual({ zh: '竹隐居', en: '竹隐居' });
  expect(nameOf({ hotel: null }).en).toBe('Hotel in Hangzhou');
});
