import { addDays, dateOf, inZone, type Instant, type LocalDate } from '#travel';

/** China Railway sells today's trains and those of this many days after. */
const PRESALE_DAYS = 14;

/** The day on which a mainland train of `date` goes on sale; null once it has. */
export function salesOpenOn(date: LocalDate, now: Instant): LocalDate | null {
  const opens = addDays(date, -PRESALE_DAYS);
  return opens > dateOf(inZone(now, 'Asia/Shanghai')) ? opens : null;
}
