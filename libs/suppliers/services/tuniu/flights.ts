import { z } from 'zod';
import { cityById } from '#gazetteer';
import {
  addMinutes,
  clockOf,
  dateOf,
  type TransportOffer,
  type TransportQuery,
  type TravelClass,
  type Words,
} from '#travel';
import { quotedBy } from '../../answers.js';
import { quoted, Unreadable } from '../failures.js';
import { airportIn, beijingTime } from '../mainland.js';
import { readRows } from '../rows.js';
import { morePages, narrowedTo, windowOf, withNextPage, type Listing } from './pages.js';
import { termsOf, type Placed, type Quote, type Ride } from './quote.js';
import {
  countSchema,
  Declined,
  idSchema,
  linkSchema,
  nameSchema,
  priceSchema,
  textSchema,
  TUNIU,
  yuanSchema,
  type Wire,
} from './wire.js';

const CABINS: [RegExp, TravelClass][] = [
  [/头等/, 'first'],
  [/公务|商务/, 'business'],
  [/.经济/, 'premium_economy'],
  [/^经济/, 'economy'],
];
const DOCUMENT_LABELS = { national_id: '身份证', passport: '护照' };

const TERMS: Words = {
  zh: '实际退改费用以航空公司规定为准，由差旅服务台办理。',
  en: "The airline's own fees apply, and the travel desk makes any change or cancellation.",
};

const fareFields = {
  cabinClass: z.string(),
  basePrice: priceSchema,
  totalTax: yuanSchema,
  remainingSeats: countSchema,
};
const pageSchema = z.object({ totalPageNum: countSchema, data: z.array(z.unknown()) });
const rowSchema = z.object({
  flightNumber: z.string().regex(/^[A-Z\d]{2}\d{1,4}[A-Z]?$/),
  departureAirport: nameSchema,
  arrivalAirport: nameSchema,
  departureTime: z.string().transform(beijingTime).pipe(z.string()),
  arrivalTime: z.string().transform(beijingTime).pipe(z.string()),
  ...fareFields,
});
const cabinsSchema = z.object({
  flightInfo: z.array(z.object({ departureTime: z.string().transform(beijingTime) })).catch([]),
  cabinInfo: z.array(z.unknown()),
});
const cabinSchema = z.object({
  cabinPriceId: z.string().min(1),
  refundChangeRule: textSchema,
  baggageInfo: textSchema,
  buyCondition: textSchema,
  saleControl: z.array(textSchema).nullish(),
  ...fareFields,
});
const placedSchema = z
  .object({ orderId: idSchema, payUrl: linkSchema })
  .transform(({ orderId, payUrl }): Placed => ({ orderId, url: payUrl }));

function classOf(cabin: string): TravelClass | null {
  return CABINS.find(([name]) => name.test(cabin))?.[1] ?? null;
}

function routeOf({ from, to, date }: Pick<TransportQuery, 'from' | 'to' | 'date'>): object {
  return { departureCityName: from.name.zh, arrivalCityName: to.name.zh, departureDate: date };
}

function offersOf(
  row: z.infer<typeof rowSchema>,
  query: TransportQuery,
  wire: Wire,
): TransportOffer[] | null {
  const { flightNumber: number, departureTime: depart, arrivalTime: arrive } = row;
  const travelClass = classOf(row.cabinClass);
  if (!travelClass || dateOf(depart) !== query.date || arrive <= depart) return null;
  const offer: TransportOffer = {
    id: [TUNIU.name, 'flight', query.date, number, query.from.id, query.to.id, travelClass].join(':'),
    source: quotedBy(TUNIU, wire.line.now(), query.from),
    ...{ kind: 'transport', mode: 'flight', number, carrier: number.slice(0, 2), class: travelClass },
    ...{ from: airportIn(query.from, row.departureAirport), to: airportIn(query.to, row.arrivalAirport) },
    ...{ depart, arrive, price: row.basePrice.plus(row.totalTax), seatsLeft: row.remainingSeats },
  };
  return [offer];
}

export async function searchFlights(wire: Wire, query: TransportQuery, calls: 1 | 2): Promise<Listing> {
  const window = windowOf(query, wire.line.now());
  const input = { ...routeOf(query), ...(window && { searchType: 'TIME', ...window }) };
  const search = (page: object): Promise<z.infer<typeof pageSchema>> =>
    wire.call('flight', 'searchLowestPriceFlight', { ...input, ...page }, pageSchema);
  const first = await search({});
  const pages = first.totalPageNum ?? 1;
  const { rows, read } = await withNextPage(
    first,
    calls > 1 && pages > 1 ? () => search({ pageNum: 2 }) : null,
  );
  return {
    ...readRows(rows, rowSchema, (row) => offersOf(row, query, wire)),
    narrowed: narrowedTo(window),
    more: morePages({ zh: '航班', en: 'flights' }, read, pages),
  };
}

/** Cabins must follow a search, and nobody says how soon. So a refusal is met with a search for just this flight. */
async function cabinsOf(
  wire: Wire,
  query: TransportQuery,
  { number, depart }: TransportOffer,
): Promise<unknown[]> {
  async function ask(): Promise<unknown[]> {
    const input = { ...routeOf(query), flightNo: number };
    const { flightInfo, cabinInfo } = await wire.call('flight', 'multiCabinDetails', input, cabinsSchema);
    // Retimed, it is no longer the flight that was reviewed.
    return (flightInfo[0]?.departureTime ?? depart) === depart ? cabinInfo : [];
  }
  try {
    return await ask();
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
  }
  const hints = {
    departAfter: clockOf(addMinutes(depart, -5)),
    departBefore: clockOf(addMinutes(depart, 5)),
  };
  const { values, unread, more } = await searchFlights(wire, { ...query, hints }, 1);
  const listed = values.some((offer) => offer.kind === 'transport' && offer.number === number);
  return listed || unread > 0 || more ? ask() : [];
}

export async function quoteFlight(wire: Wire, item: Ride): Promise<Quote> {
  const { offer, quantity } = item;
  const [from, to] = [cityById(offer.from.cityId), cityById(offer.to.cityId)];
  if (!from || !to) throw new Unreadable();
  const query: TransportQuery = { kind: 'transport', from, to, date: dateOf(offer.depart), mode: 'flight' };
  const { values, unread } = readRows(await cabinsOf(wire, query, offer), cabinSchema, (cabin) => {
    // A fare for members or for an age group could be refused at check-in.
    const restricted = Boolean(cabin.buyCondition) || cabin.saleControl?.some(Boolean);
    const fits = classOf(cabin.cabinClass) === offer.class && (cabin.remainingSeats ?? quantity) >= quantity;
    return fits && !restricted ? [{ ...cabin, price: cabin.basePrice.plus(cabin.totalTax) }] : [];
  });
  const [cabin] = values.sort((a, b) => a.price.minor - b.price.minor);
  if (!cabin && unread > 0) throw new Unreadable();
  if (!cabin) return { kind: 'sold_out' };

  const { price, remainingSeats: seatsLeft, cabinPriceId } = cabin;
  const source = quotedBy(TUNIU, wire.line.now(), from);
  const theirs = [cabin.refundChangeRule, cabin.baggageInfo].filter(Boolean).join('；');
  return {
    kind: 'priced',
    item: { ...item, offer: { ...offer, source, price, seatsLeft } },
    terms: termsOf(quoted(theirs, wire.line), TERMS),
    async prepare(party) {
      await wire.prose('flight', 'getBookingRequiredInfo', {});
      const order = {
        ...{ ...routeOf(query), flightNo: offer.number, cabinPriceId },
        tourists: party.map(({ name, document, phone }) => ({
          ...{ name, idType: document && DOCUMENT_LABELS[document.kind], idNumber: document?.number },
          mobile: phone,
        })),
        contactTourist: { name: party[0].name, mobile: party[0].phone },
      };
      return () => wire.call('flight', 'saveOrder', order, placedSchema);
    },
  };
}
