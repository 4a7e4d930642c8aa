import { cityById } from '#gazetteer';
import { priceOf } from '#suppliers';
import { addDays, dateOf, formatDate, instantAt, Money, nightsBetween } from '#travel';
import type { Instant, LocalDate, RoomOffer } from '#travel';
import { hoursBetween, refused, type Charge, type Rooms, type Tariff } from './tariff.js';

const DEADLINE = '18:00';

function atHotel({ hotel }: RoomOffer, date: LocalDate, time: string): Instant {
  return instantAt(date, time, cityById(hotel.cityId)?.zone ?? 'utc');
}

/** A night is sold until six the next morning, for those who arrive after midnight. */
export function nightIsOver(offer: RoomOffer, date: LocalDate, now: Instant): boolean {
  return hoursBetween(now, atHotel(offer, addDays(date, 1), '06:00')) <= 0;
}

/** Each night can be given up free until 18:00 on its day, or on the day before at four stars and up. */
export function hotelTariff(held: Rooms, now: Instant): Tariff {
  const { offer, checkIn, checkOut } = held;
  const daysAhead = (offer.hotel.stars ?? 0) >= 4 ? 1 : 0;
  const deadlineOf = (night: LocalDate): Instant => atHotel(offer, addDays(night, -daysAhead), DEADLINE);
  const isLate = (night: LocalDate): boolean => hoursBetween(now, deadlineOf(night)) < 0;
  const nights = nightsBetween(checkIn, checkOut);
  const freeUntil = isLate(checkIn) ? null : deadlineOf(checkIn);

  function forGivingUp(dropped: LocalDate[]): Charge {
    const late = offer.nights.filter(({ date }) => dropped.includes(date) && isLate(date));
    const prices = late.map(({ price }) => price);
    return {
      kind: 'charge',
      fee: Money.sum(prices, priceOf(held).currency).times(held.quantity),
      reason:
        late.length > 0
          ? {
              zh: `有 ${late.length} 晚已过免费取消时限，照常收费。`,
              en: `${late.length === 1 ? '1 night is' : `${late.length} nights are`} past the free deadline, and charged in full.`,
            }
          : dropped.length > 0
            ? { zh: '在免费取消时限内，不收费。', en: 'Within the free deadline, so there is no fee.' }
            : { zh: '加住不收手续费。', en: 'Adding nights has no fee.' },
    };
  }

  return {
    terms: {
      freeUntil,
      text: {
        zh: `${freeUntil ? `${formatDate(dateOf(freeUntil), 'zh')} ${DEADLINE} 前免费取消` : '首晚已不能免费取消'}。每晚的房费在${daysAhead ? '前一天' : '当天'} ${DEADLINE} 后不退。`,
        en: `${freeUntil ? `Free to cancel until ${formatDate(dateOf(freeUntil), 'en')} ${DEADLINE}` : 'The first night can no longer be cancelled free'}. Each night is non-refundable from ${DEADLINE} on ${daysAhead ? 'the day before' : 'its day'}.`,
      },
    },
    cancellation: () =>
      nightIsOver(offer, addDays(checkOut, -1), now)
        ? refused('住宿已结束，不能取消。', 'The stay is over, so it cannot be cancelled.')
        : forGivingUp(nights),
    change(to) {
      if (to.kind !== 'room' || to.offer.id !== offer.id || to.quantity !== held.quantity) {
        return refused(
          '只能更改入住日期，酒店、房型和间数不变。',
          'Only the nights can change, not the hotel, the room or the number of rooms.',
        );
      }
      const dropped = nights.filter((night) => night < to.checkIn || night >= to.checkOut);
      return dropped.some((night) => nightIsOver(offer, night, now))
        ? refused('已经过去的住宿不能退掉。', 'Nights that have passed cannot be given up.')
        : forGivingUp(dropped);
    },
  };
}
