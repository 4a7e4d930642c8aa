import { z } from 'zod';
import { cityById } from '#gazetteer';
import { clockOf, clockTimeSchema, dateOf, type TransportOffer, type TransportQuery } from '#travel';
import { quotedBy } from '../../answers.js';
import { Unreadable } from '../failures.js';
import { beijingTime, SEAT_CLASSES, stationIn } from '../mainland.js';
import { readRows } from '../rows.js';
import { morePages, narrowedTo, windowOf, withNextPage, type Listing } from './pages.js';
import { termsOf, type Party, type Placed, type Quote, type Ride } from './quote.js';
import {
  countSchema,
  idSchema,
  linkSchema,
  nameSchema,
  optionalPriceSchema,
  priceSchema,
  TUNIU,
  type Wire,
} from './wire.js';

/** A search names a class by `prefix`, and a train's detail by `seatId`. */
const SEATS = [
  { prefix: 'swz', seatId: 0, name: '商务座' },
  { prefix: 'ydz', seatId: 2, name: '一等座' },
  { prefix: 'edz', seatId: 3, name: '二等座' },
  { prefix: 'rw', seatId: 5, name: '软卧' },
  { prefix: 'yw', seatId: 6, name: '硬卧' },
  { prefix: 'rz', seatId: 7, name: '软座' },
  { prefix: 'yz', seatId: 8, name: '硬座' },
  { prefix: 'wz', seatId: 9, name: '无座' },
  { prefix: 'dw', seatId: 10, name: '动卧' },
  { prefix: 'ydw', seatId: 19, name: '一等卧' },
  { prefix: 'edw', seatId: 20, name: '二等卧' },
];
/** Sorted by price, a first page can hold no high-speed train at all. */
const BY_DEPARTURE = '1';
const SALE = { stopped: 1, notYet: 2 };
const DOCUMENT_TYPES = { national_id: 1, passport: 2 };

export const TRAIN_TERMS = termsOf('', {
  zh: '付款前取消不收费。付款后由差旅服务台按铁路规定退票，手续费最高 20%。途牛可能另收服务费。',
  en: "Cancelling is free until it is paid. After that the travel desk returns it under the railway's rules, for up to 20%. Tuniu may add a service fee.",
});

const pageSchema = z.object({
  queryId: idSchema.nullable().catch(null),
  totalPageNum: countSchema,
  data: z.array(z.unknown()),
});
const rowSchema = z.object({
  trainNum: z.string().regex(/^[A-Z]?\d{1,5}$/),
  departStationName: nameSchema,
  destStationName: nameSchema,
  departureTime: z.string().transform(beijingTime).pipe(z.string()),
  arrivalTime: z.string().transform(beijingTime).pipe(z.string()),
  price: z.record(z.string(), z.unknown()),
  seatAvailable: z.record(z.string(), z.unknown()),
});
const detailSchema = z.object({
  data: z.object({
    trainInfo: z.object({ saleStatusId: countSchema, departTime: clockTimeSchema.nullable().catch(null) }),
    seatInfo: z.array(z.looseObject({ seatId: countSchema, leftNumber: countSchema })),
  }),
});
const seatSchema = z.object({ adultPrice: priceSchema, resId: z.union([z.int(), z.string().min(1)]) });
const orderFields = z.object({ orderId: idSchema, orderDetailUrl: linkSchema });
const placedSchema = z
  .union([z.object({ data: orderFields }).transform(({ data }) => data), orderFields])
  .transform(({ orderId, orderDetailUrl }): Placed => ({ orderId, url: orderDetailUrl }));

function offersOf(
  row: z.infer<typeof rowSchema>,
  query: TransportQuery,
  wire: Wire,
): TransportOffer[] | null {
  const { trainNum: number, departureTime: depart, arrivalTime: arrive } = row;
  if (dateOf(depart) !== query.date || arrive <= depart) return null;
  const [from, to] = [stationIn(query.from, row.departStationName), stationIn(query.to, row.destStationName)];
  const source = quotedBy(TUNIU, wire.line.now(), query.from);
  const offers: TransportOffer[] = [];
  for (const { prefix, name } of SEATS) {
    const { success, data: price } = optionalPriceSchema.safeParse(row.price[`${prefix}Price`]);
    if (!success) return null;
    const seatsLeft = countSchema.parse(row.seatAvailable[`${prefix}Num`]);
    const travelClass = SEAT_CLASSES.get(name);
    if (!price || seatsLeft === null || !travelClass) continue;
    offers.push({
      id: [TUNIU.name, 'train', query.date, number, from.name, to.name, prefix].join(':'),
      ...{ kind: 'transport', source, mode: 'train', number, carrier: null, class: travelClass },
      ...{ from, to, depart, arrive, price, seatsLeft },
    });
  }
  return offers;
}

export async function searchTrains(wire: Wire, query: TransportQuery, calls: 1 | 2): Promise<Listing> {
  const window = windowOf(query, wire.line.now());
  const search = (input: object): Promise<z.infer<typeof pageSchema>> =>
    wire.call('train', 'searchLowestPriceTrain', input, pageSchema);
  const first = await search({
    ...{ departureCityName: query.from.name.zh, arrivalCityName: query.to.name.zh },
    ...{ departureDate: query.date, searchType: BY_DEPARTURE, ...window },
  });
  const [{ queryId }, pages] = [first, first.totalPageNum ?? 1];
  // The trains that arrive just in time are on the last page.
  const pageNum = window?.arrivalTime ? pages : 2;
  const next = calls > 1 && pages > 1 && queryId ? () => search({ queryId, pageNum }) : null;
  const { rows, read } = await withNextPage(first, next);
  return {
    ...readRows(rows, rowSchema, (row) => offersOf(row, query, wire)),
    narrowed: narrowedTo(window),
    more: morePages({ zh: '车次', en: 'trains' }, read, pages),
  };
}

export async function quoteTrain(wire: Wire, item: Ride): Promise<Quote> {
  const { id, number, from, to, depart } = item.offer;
  const [wanted, city] = [SEATS.find(({ prefix }) => id.endsWith(`:${prefix}`)), cityById(from.cityId)];
  if (!wanted || !city) throw new Unreadable();
  const date = dateOf(depart);
  const train = { departureStationName: from.name, arrivalStationName: to.name, trainNum: number };
  const { data } = await wire.call(
    'train',
    'queryTrainDetail',
    { ...train, departureDate: date },
    detailSchema,
  );
  if (data.trainInfo.saleStatusId === SALE.notYet) {
    const reason = { zh: `${number} 还没有开售。`, en: `Tickets for ${number} are not on sale yet.` };
    return { kind: 'not_on_sale', reason };
  }
  // Retimed, it is no longer the train that was reviewed.
  if ((data.trainInfo.departTime ?? clockOf(depart)) !== clockOf(depart)) return { kind: 'sold_out' };
  const seat = data.seatInfo.find(({ seatId }) => seatId === wanted.seatId);
  if (data.trainInfo.saleStatusId === SALE.stopped || !seat || (seat.leftNumber ?? Infinity) < item.quantity)
    return { kind: 'sold_out' };

  const { adultPrice: price, resId } = seatSchema.parse(seat);
  const source = quotedBy(TUNIU, wire.line.now(), city);
  const orderOf = (party: Party): object => ({
    resources: [{ resourceId: resId, adultPrice: Number(price.amount), departsDate: date }],
    adultTourists: party.map(({ name, document, phone }) => ({
      ...{ name, psptType: document && DOCUMENT_TYPES[document.kind], psptId: document?.number },
      ...{ isStuDisabledArmyPolice: 0, tel: phone },
    })),
    contact: { tel: party[0].phone },
    acceptStandingTicket: item.offer.class === 'standing',
  });
  return {
    kind: 'priced',
    item: { ...item, offer: { ...item.offer, source, price, seatsLeft: seat.leftNumber } },
    terms: TRAIN_TERMS,
    prepare: (party) => Promise.resolve(() => wire.call('train', 'bookTrain', orderOf(party), placedSchema)),
  };
}
