import { Money, nightsBetween, type RoomOffer, type RoomQuery } from '#travel';

/** For a supplier that prices only the stay: even nights that add up to exactly `total`. */
export function nightsAt(
  { minor, currency }: Money,
  { checkIn, checkOut }: Pick<RoomQuery, 'checkIn' | 'checkOut'>,
): RoomOffer['nights'] {
  return nightsBetween(checkIn, checkOut).map((date, index, { length }) => ({
    date,
    price: new Money(Math.floor(minor / length) + Number(index < minor % length), currency),
  }));
}
