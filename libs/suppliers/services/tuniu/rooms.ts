import { z } from 'zod';
import { cityById } from '#gazetteer';
import { addDays, Money, nightsBetween, type LocalDate, type Words } from '#travel';
import { quotedBy } from '../../answers.js';
import { quoted, Unreadable } from '../failures.js';
import { nightsAt } from '../nights.js';
import { readRows } from '../rows.js';
import { hasBreakfast } from './hotels.js';
import { termsOf, type Party, type Placed, type Quote, type Stay } from './quote.js';
import {
  countSchema,
  idSchema,
  linkSchema,
  nameSchema,
  priceSchema,
  textSchema,
  TUNIU,
  type Wire,
} from './wire.js';

/** How far the average night may be from the first before the two cannot be compared. */
const NIGHTLY_SPREAD = 0.25;
const DOUBLE_SURNAME =
  /^(?:欧阳|司马|上官|诸葛|东方|皇甫|尉迟|公孙|慕容|司徒|令狐|夏侯|长孙|宇文|端木|南宫)(?=.)/;

const TERMS: Words = { zh: '取消由差旅服务台办理。', en: 'The travel desk makes any cancellation.' };
const WORKED_OUT: Words = {
  zh: `总价由途牛的房价推算，各晚价格不同时可能有出入，付款前请核对。${TERMS.zh}`,
  en: `The total is worked out from Tuniu's rate, and may be out if the nights differ in price: check it before you pay. ${TERMS.en}`,
};
const ESTIMATE: Words = {
  zh: '途牛没有说明这个房价是每晚还是全程的，总价按首晚估算，将由差旅服务台代订。',
  en: 'Tuniu does not say whether this rate is for a night or for the stay. The total is estimated from the first night, and the travel desk will book it.',
};

const detailSchema = z.object({
  roomTypes: z.array(z.looseObject({ ratePlans: z.array(z.unknown()).nullish() })),
});
const rateSchema = z.object({
  room: z.object({ roomTypeId: idSchema, roomTypeName: nameSchema }),
  plan: z.object({
    ratePlanName: textSchema,
    rmbPrices: priceSchema,
    preBookParam: z.string().min(1),
    mealText: textSchema,
    cancelText: textSchema,
    bookingRequirements: textSchema.catch(null),
    // Nobody knows whether 0 is sold out or unknown, so the order is left to find out.
    count: countSchema.transform((count) => (count === 0 ? null : count)),
  }),
});
type Rate = z.infer<typeof rateSchema>;

const placedSchema = z
  .object({ orderId: idSchema, paymentUrl: linkSchema })
  .transform(({ orderId, paymentUrl }): Placed => ({ orderId, url: paymentUrl }));

function hotelIdOf({ offer }: Stay): string {
  return offer.hotel.id.slice(TUNIU.name.length + 1);
}

/** Cheapest first. */
async function ratesOf(wire: Wire, stay: Stay, checkOut: LocalDate, rooms: number): Promise<Rate[]> {
  const input = { hotelId: Number(hotelIdOf(stay)), checkIn: stay.checkIn, checkOut };
  const party = { roomNum: rooms, adultNum: rooms };
  const { roomTypes } = await wire.call('hotel', 'tuniuHotelDetail', { ...input, ...party }, detailSchema);
  const rows = roomTypes.flatMap((room) => (room.ratePlans ?? []).map((plan) => ({ room, plan })));
  const { values, unread } = readRows(rows, rateSchema, (rate) => [rate]);
  if (values.length === 0 && unread > 0) throw new Unreadable();
  const isFinal = ({ plan }: Rate): number => Number(plan.cancelText?.includes('不可取消') ?? false);
  return values.sort((a, b) => a.plan.rmbPrices.minor - b.plan.rmbPrices.minor || isFinal(a) - isFinal(b));
}

/** The list's room may not exist under that name, and the card then shows the nearest. Once shown, only it will do. */
function chosen(rates: Rate[], { offer, quantity }: Stay): Rate | undefined {
  const open = rates.filter(({ plan }) => (plan.count ?? quantity) >= quantity);
  const fed = open.filter(({ plan }) => !offer.breakfast || hasBreakfast(plan.mealText));
  const same = fed.find(({ room }) => room.roomTypeName === offer.room);
  return offer.source.indicative ? (same ?? fed[0] ?? open[0]) : same;
}

/**
 * One room's price for the stay, in fen. Tuniu does not say whether a rate covers one night or all, one room or
 * all, so it is compared with `single`, the rate for one room on the first night. Null unless one reading fits.
 */
function stayPrice(rate: number, single: number, nights: number, rooms: number): number | null {
  const [covered, rival] = [...new Set([1, nights, rooms, nights * rooms])].filter(
    (roomNights) => Math.abs(rate / roomNights / single - 1) <= NIGHTLY_SPREAD,
  );
  const price = covered && !rival ? (rate * nights) / covered : null;
  return Number.isInteger(price) ? price : null;
}

/** `张伟`, `ZHANG/WEI` or `Wei Zhang`. */
export function guestName(name: string): { firstName: string; lastName: string } {
  const [surname = '', given] = name.split('/');
  if (given) return { firstName: given.trim(), lastName: surname.trim() };
  if (/^[\p{Script=Han}\s]+$/u.test(name)) {
    const whole = name.replace(/\s/g, '');
    const lastName = DOUBLE_SURNAME.exec(whole)?.[0] ?? /^./u.exec(whole)?.[0] ?? '';
    return { firstName: whole.slice(lastName.length), lastName };
  }
  const words = name.trim().split(/[\s·]+/);
  const lastName = words.at(-1) ?? name;
  return { firstName: words.slice(0, -1).join(' ') || lastName, lastName };
}

function orderOf(stay: Stay, { room, plan }: Rate, party: Party): object {
  const [contact] = party;
  return {
    ...{ hotelId: hotelIdOf(stay), roomId: room.roomTypeId, preBookParam: plan.preBookParam },
    ...{ checkInDate: stay.checkIn, checkOutDate: stay.checkOut, roomCount: stay.quantity },
    roomGuests: Array.from({ length: stay.quantity }, (_, index) => ({
      guests: [guestName((party[index] ?? contact).name)],
    })),
    ...{ contactName: contact.name, contactPhone: contact.phone },
    ...(contact.email && { contactEmail: contact.email }),
  };
}

export async function quoteRoom(wire: Wire, stay: Stay): Promise<Quote> {
  const { offer, checkIn, checkOut, quantity } = stay;
  const [city, dates] = [cityById(offer.hotel.cityId), nightsBetween(checkIn, checkOut)];
  if (!city) throw new Unreadable();
  // Asked first, so that the latest detail is the one that is ordered from.
  const singles = dates.length * quantity > 1 ? await ratesOf(wire, stay, addDays(checkIn, 1), 1) : null;
  const rate = chosen(await ratesOf(wire, stay, checkOut, quantity), stay);
  if (!rate) return { kind: 'sold_out' };

  const { room, plan } = rate;
  const ofRoom = (singles ?? [rate]).filter((other) => other.room.roomTypeId === room.roomTypeId);
  const single = (ofRoom.find((other) => other.plan.ratePlanName === plan.ratePlanName) ?? ofRoom[0])?.plan;
  if (!single) throw new Unreadable();
  const exact = stayPrice(plan.rmbPrices.minor, single.rmbPrices.minor, dates.length, quantity);
  const total = exact ?? single.rmbPrices.minor * dates.length;
  const nights = nightsAt(new Money(total, 'CNY'), stay);
  const found = { room: room.roomTypeName, breakfast: hasBreakfast(plan.mealText), roomsLeft: plan.count };
  const theirs = [plan.cancelText, plan.bookingRequirements].filter(Boolean).join('；');
  return {
    kind: 'priced',
    item: { ...stay, offer: { ...offer, ...found, nights, source: quotedBy(TUNIU, wire.line.now(), city) } },
    terms: termsOf(quoted(theirs, wire.line), exact ? (dates.length > 1 ? WORKED_OUT : TERMS) : ESTIMATE),
    prepare: exact
      ? (party) =>
          Promise.resolve(() =>
            wire.call('hotel', 'tuniuHotelCreateOrder', orderOf(stay, rate, party), placedSchema),
          )
      : ESTIMATE,
  };
}
