import type { Order, OrderItem } from '#suppliers';
import type { TravelClass } from '#travel';
import type { Entry } from '../book/records.js';
import { Dice } from '../dice.js';

const UNASSIGNED: TravelClass[] = ['standing', 'hard_seat', 'soft_seat', 'hard_sleeper', 'soft_sleeper'];

function seatsOn(item: OrderItem, travellers: Entry['travellers'], dice: Dice): string[] {
  if (item.kind === 'room' || UNASSIGNED.includes(item.offer.class)) return [];
  const { mode, class: travelClass } = item.offer;
  const carriage = mode === 'train' ? `${String(dice.whole(1, 16)).padStart(2, '0')}-` : '';
  const firstRow = travelClass === 'economy' ? dice.whole(31, 50) : dice.whole(1, 8);
  return travellers.map(({ seat }, turn) => {
    const letter = (seat ?? dice.pick(['window', 'aisle'])) === 'window' ? 'A' : 'C';
    return `${carriage}${firstRow + turn}${letter}`;
  });
}

/** The ticket or confirmation number, and the seats. A changed ticket gets new ones; a room keeps its number. */
export function issued(
  orderId: string,
  item: OrderItem,
  travellers: Entry['travellers'],
): Pick<Order, 'locator' | 'seats'> {
  const dice = new Dice(orderId, item.offer.id);
  const prefix = item.kind === 'room' ? 'H' : item.offer.mode === 'train' ? 'E' : 'T';
  return {
    locator: `SBX-${prefix}${dice.whole(100_000_000, 999_999_999)}`,
    seats: seatsOn(item, travellers, dice),
  };
}
