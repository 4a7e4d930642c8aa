import { expect, it } from '@jest/globals';
import { flight, room, train } from '../../test/support/travel.js';
import { orderWishes, type Preference } from './index.js';

const HELD: Preference[] = [
  { topic: 'seat', value: 'window', stance: 'avoid' },
  ...['CA:111111', 'MU:222222', 'Holiday Inn:333333', '智选假日:444444'].map((value): Preference => ({
    topic: 'loyalty',
    value,
    stance: 'prefer',
  })),
];

it.each([
  ['a flight', flight(), 'aisle', '222222'],
  ['another airline', flight({ number: 'CZ1' }), 'aisle', undefined],
  ['a train', train(), 'aisle', undefined],
  ['a berth', train({ class: 'soft_sleeper' }), null, undefined],
  [
    'a hotel whose name holds an airline code',
    room({ hotel: { nameEn: 'Capital Museum Inn' } }),
    null,
    undefined,
  ],
  ['a brand', room({ hotel: { nameEn: 'Holiday Inn Pudong' } }), null, '333333'],
  ['its sister brand', room({ hotel: { nameEn: 'Holiday Inn Express Pudong' } }), null, '444444'],
])('gives the seat and number for %s', (_, offer, seat, number) => {
  const wishes = orderWishes(offer, HELD);
  expect([wishes.seat, wishes.loyalty?.number]).toEqual([seat, number]);
});
