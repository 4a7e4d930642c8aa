import { DateTime } from 'luxon';
import type { LocalDate, Money, Words } from '#travel';

// Figures as a person would type them, so that a reply reads like any other message.

export function dayOf(date: LocalDate): Words {
  const day = DateTime.fromISO(date, { zone: 'utc', locale: 'en' });
  return { zh: day.toFormat('M月d日'), en: day.toFormat('LLLL d') };
}

export function plainAmount({ amount, currency }: Money): Words {
  const figure = Number(amount);
  return currency === 'CNY'
    ? { zh: `${figure}元`, en: `${figure} yuan` }
    : { zh: `${figure} ${currency}`, en: `${figure} ${currency}` };
}
