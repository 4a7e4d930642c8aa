import { addMinutes, clockOf, dateOf, daysBetween, formatDate, Money } from '#travel';
import type { Instant, LocalDate, Words } from '#travel';
import { dayIsOver, hoursBetween, OTHER_ROUTE, refused, sameRoute } from './tariff.js';
import type { Changes, Ride, Tariff } from './tariff.js';

const FREE_HOURS = 8 * 24;
const LEAST_REFUND_FEE_FEN = 200;

interface Band {
  fromHours: number;
  when: Words;
  /** Percentages. A change to the same or an earlier date is always free. */
  refund: number;
  toLaterDate: number;
}

const BANDS: Band[] = [
  {
    fromHours: FREE_HOURS,
    when: { zh: '开车前 8 天以上', en: '8 days or more before departure' },
    refund: 0,
    toLaterDate: 0,
  },
  {
    fromHours: 48,
    when: { zh: '开车前 48 小时至 8 天', en: '48 hours to 8 days before departure' },
    refund: 5,
    toLaterDate: 0,
  },
  {
    fromHours: 24,
    when: { zh: '开车前 24 至 48 小时', en: '24 to 48 hours before departure' },
    refund: 10,
    toLaterDate: 5,
  },
  {
    fromHours: 0,
    when: { zh: '开车前不足 24 小时', en: 'Under 24 hours before departure' },
    refund: 20,
    toLaterDate: 15,
  },
];
const DEPARTED: Band = {
  fromHours: -Infinity,
  when: { zh: '开车后', en: 'After departure' },
  refund: 100,
  toLaterDate: 40,
};

const LUNAR_NEW_YEARS = ['2027-02-06', '2028-01-26', '2029-02-13', '2030-02-03', '2031-01-23', '2032-02-11'];

/** The forty days that begin fifteen before the lunar new year. */
function inSpringFestivalRush(date: LocalDate): boolean {
  return LUNAR_NEW_YEARS.some((day) => daysBetween(day, date) >= -15 && daysBetween(day, date) < 25);
}

/** To the nearest half yuan, with .25 and .75 going up. */
function share(fen: number, percent: number): number {
  return Math.round((fen * percent) / 5000) * 50;
}

function refundFee(fen: number, percent: number): number {
  return percent === 0 ? 0 : Math.min(fen, Math.max(LEAST_REFUND_FEE_FEN, share(fen, percent)));
}

/** The least that refunding a changed ticket costs, however early; null when nothing sets one. */
function floorAfter([change]: Changes, depart: Instant): Pick<Band, 'when' | 'refund'> | null {
  if (!change?.wasToDepart) return null;
  if (inSpringFestivalRush(dateOf(depart))) {
    return {
      when: { zh: '改签后的春运车票', en: 'A changed ticket in the Spring Festival period' },
      refund: 20,
    };
  }
  if (hoursBetween(change.at, change.wasToDepart) >= FREE_HOURS) return null;
  return {
    when: { zh: '开车前 8 天内改签过的车票', en: 'A ticket changed within 8 days of departure' },
    refund: 5,
  };
}

/** China Railway's fees, reckoned ticket by ticket. */
export function railwayTariff(held: Ride, changes: Changes, now: Instant): Tariff {
  const { depart, price } = held.offer;
  const hours = hoursBetween(now, depart);
  const band = (hours > 0 && BANDS.find(({ fromHours }) => hours >= fromHours)) || DEPARTED;
  const floor = floorAfter(changes, depart);
  const forAll = (fen: number): Money => new Money(fen, price.currency).times(held.quantity);
  const freeUntil = hours >= FREE_HOURS && !floor ? addMinutes(depart, -FREE_HOURS * 60) : null;

  const first: Words = freeUntil
    ? {
        zh: `${formatDate(dateOf(freeUntil), 'zh')} ${clockOf(freeUntil)} 前免费退票。`,
        en: `Free to cancel until ${formatDate(dateOf(freeUntil), 'en')} ${clockOf(freeUntil)}. `,
      }
    : floor
      ? {
          zh: `${floor.when.zh}，退票费至少 ${floor.refund}%。`,
          en: `${floor.when.en} costs at least ${floor.refund}% to cancel. `,
        }
      : { zh: '', en: '' };

  return {
    terms: {
      freeUntil,
      text: {
        zh: `${first.zh}退票费：开车前 48 小时至 8 天 5%，24 至 48 小时 10%，不足 24 小时 20%，开车后不退。${changes.length > 0 ? '不能再次改签' : '可改签一次'}。`,
        en: `${first.en}Cancelling costs 5% from 8 days before departure, 10% from 48 hours and 20% from 24 hours; no refund after departure. ${changes.length > 0 ? 'No further change' : 'One change is allowed'}.`,
      },
    },
    cancellation() {
      if (band === DEPARTED)
        return refused('列车已开，车票不能退。', 'The train has left, so the ticket cannot be refunded.');
      const { when, refund } = floor && floor.refund > band.refund ? floor : band;
      return {
        kind: 'charge',
        fee: forAll(refundFee(price.minor, refund)),
        reason: refund
          ? {
              zh: `${when.zh}，退票费为票价的 ${refund}%。`,
              en: `${when.en}: cancelling costs ${refund}% of the fare.`,
            }
          : { zh: `${when.zh}，免费退票。`, en: `${when.en}: cancelling is free.` },
      };
    },
    change(to) {
      if (!sameRoute(held, to)) return OTHER_ROUTE;
      if (changes.length > 0)
        return refused('每张车票只能改签一次。', 'A train ticket can be changed only once.');
      if (dayIsOver(depart, now)) {
        return refused(
          '已过乘车当日 24:00，不能改签。',
          'A train ticket cannot be changed after its day of travel.',
        );
      }
      const percent = dateOf(to.offer.depart) > dateOf(depart) ? band.toLaterDate : 0;
      const lower = Math.min(price.minor, to.offer.price.minor);
      const onDifference = refundFee(price.minor - lower, band.refund);
      return {
        kind: 'charge',
        fee: forAll(share(lower, percent) + onDifference),
        reason: {
          zh: `${band.when.zh}，${percent ? `改签到以后的日期收较低票价的 ${percent}%` : '本次改签免手续费'}${onDifference ? `；退还的差价收 ${band.refund}% 退票费` : ''}。`,
          en: `${band.when.en}: ${percent ? `a change to a later date costs ${percent}% of the lower fare` : 'this change has no fee'}${onDifference ? `; ${band.refund}% of the fare difference is kept` : ''}.`,
        },
      };
    },
  };
}
