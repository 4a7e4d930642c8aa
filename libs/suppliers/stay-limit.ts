import { daysBetween, type LocalDate, type Words } from '#travel';

const LONGEST_STAY_NIGHTS = 366;

/** Why rooms cannot be priced for these dates; null when they can. */
export function stayRefusal({
  checkIn,
  checkOut,
}: {
  checkIn: LocalDate;
  checkOut: LocalDate;
}): Words | null {
  const nights = daysBetween(checkIn, checkOut);
  if (nights >= 1 && nights <= LONGEST_STAY_NIGHTS) return null;
  return {
    zh: `住宿须为 1 到 ${LONGEST_STAY_NIGHTS} 晚，而 ${checkIn} 到 ${checkOut} 是 ${nights} 晚。`,
    en: `A stay is 1 to ${LONGEST_STAY_NIGHTS} nights, but ${checkIn} to ${checkOut} is ${nights}.`,
  };
}
