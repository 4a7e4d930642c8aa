import { z } from 'zod';
import {
  addDays,
  citySchema,
  dateOf,
  instantSchema,
  localDateSchema,
  modeSchema,
  travelClassSchema,
  type City,
  type LocalDate,
  type Words,
} from '#travel';

/** One train or flight. What is null was not stated when it was recorded. */
export const bookedLegSchema = z.object({
  kind: z.literal('leg'),
  mode: modeSchema,
  number: z.string(),
  class: travelClassSchema.nullable(),
  from: citySchema,
  to: citySchema,
  fromHub: z.string().nullable(),
  toHub: z.string().nullable(),
  /** The day of departure. */
  date: localDateSchema,
  depart: instantSchema.nullable(),
  arrive: instantSchema.nullable(),
});
export type BookedLeg = z.infer<typeof bookedLegSchema>;

const bookedStaySchema = z.object({
  kind: z.literal('stay'),
  city: citySchema,
  hotel: z.string().nullable(),
  /** Its English name, where the supplier gives one. */
  hotelEn: z.string().optional(),
  room: z.string().nullable(),
  checkIn: localDateSchema,
  checkOut: localDateSchema,
});
export type BookedStay = z.infer<typeof bookedStaySchema>;

export const bookedItemSchema = z.discriminatedUnion('kind', [bookedLegSchema, bookedStaySchema]);
export type BookedItem = z.infer<typeof bookedItemSchema>;

/** Where a trip goes and when. Both days are included. */
export interface Outline {
  origin: City;
  destinations: City[];
  startDate: LocalDate;
  endDate: LocalDate;
}

export function outlineOf(item: BookedItem): Outline {
  if (item.kind === 'stay') {
    return { origin: item.city, destinations: [item.city], startDate: item.checkIn, endDate: item.checkOut };
  }
  const arrival = item.arrive ? dateOf(item.arrive) : item.date;
  // Across the date line, a flight can land on the day before it left.
  const endDate = arrival > item.date ? arrival : item.date;
  return { origin: item.from, destinations: [item.to], startDate: item.date, endDate };
}

/** Between the trip's cities, on its days or the evening before. */
export function isPartOf(item: BookedItem, { origin, destinations, startDate, endDate }: Outline): boolean {
  const visits = (city: City): boolean => destinations.some(({ id }) => id === city.id);
  if (item.kind === 'stay') return visits(item.city) && item.checkIn <= endDate && startDate < item.checkOut;
  const onRoute = [item.from, item.to].every((city) => city.id === origin.id || visits(city));
  // A ticket home on the day before belongs to an earlier trip.
  const earliest = item.from.id === origin.id ? addDays(startDate, -1) : startDate;
  return onRoute && earliest <= item.date && item.date <= endDate;
}

/** `G1 北京 → 上海`, or the hotel's name. */
export function itemName(item: BookedItem): Words {
  if (item.kind === 'stay') {
    const { zh, en } = item.city.name;
    return { zh: item.hotel ?? `${zh}的酒店`, en: item.hotelEn ?? item.hotel ?? `Hotel in ${en}` };
  }
  const { number, from, to } = item;
  return {
    zh: `${number} ${from.name.zh} → ${to.name.zh}`,
    en: `${number} ${from.name.en} → ${to.name.en}`,
  };
}
