import { addDays, groupBy, instantAt } from '#travel';
import type {
  City,
  ClockTime,
  Instant,
  LocalDate,
  Mode,
  Money,
  Source,
  TransportOffer,
  TransportQuery,
  TravelClass,
} from '#travel';
import { readArrivalDay, readClass, readClock, readCount, readMode } from './cells.js';
import { cheapestOfEach } from './listings.js';
import type { Places } from './places.js';
import { RowFault, type Row } from './row.js';
import type { SheetFormat } from './sheet.js';

const REQUIRED = [
  'mode',
  'number',
  'from_city',
  'from_place',
  'to_city',
  'to_place',
  'depart',
  'arrive',
  'arrive_day',
  'class',
  'price',
  'currency',
] as const;
type Column = (typeof REQUIRED)[number] | 'seats';

const A_TIME = { zh: '时刻（如 07:05）', en: 'a time such as 07:05' };
const CABINS: readonly TravelClass[] = ['economy', 'premium_economy', 'business', 'first'];

interface Call {
  city: City;
  place: string;
  /** On the city's clock. */
  time: ClockTime;
}

/** One class on a train or flight that runs daily. */
interface Service {
  key: string;
  mode: Mode;
  number: string;
  class: TravelClass;
  from: Call;
  to: Call;
  arrivalDay: number;
  price: Money;
  left: number | null;
}

/** `instantAt` that asks for a zone's offset once a day rather than once a row, except where the clocks change. */
function quickInstantAt(): typeof instantAt {
  const offsets = new Map<string, string | null>();
  return (date, time, zone) => {
    const day = `${date} ${zone}`;
    if (!offsets.has(day)) {
      const [first, last] = [instantAt(date, '00:00', zone), instantAt(date, '23:59', zone)];
      const offset = last.slice(-6);
      offsets.set(day, first === `${date}T00:00:00${offset}` ? offset : null);
    }
    const offset = offsets.get(day);
    return offset ? `${date}T${time}:00${offset}` : instantAt(date, time, zone);
  };
}

function timesOn(
  date: LocalDate,
  { from, to, arrivalDay }: Service,
  at: typeof instantAt,
): { depart: Instant; arrive: Instant } {
  return {
    depart: at(date, from.time, from.city.zone),
    arrive: at(arrivalDay ? addDays(date, arrivalDay) : date, to.time, to.city.zone),
  };
}

function readService(row: Row<Column>): Service {
  const mode = row.required('mode', readMode, { zh: '火车或飞机', en: 'train or flight' });
  const number = row.name('number');
  const from = {
    city: row.city('from_city'),
    place: row.name('from_place'),
    time: row.required('depart', readClock, A_TIME),
  };
  const to = {
    city: row.city('to_city'),
    place: row.name('to_place'),
    time: row.required('arrive', readClock, A_TIME),
  };
  const arrivalDay =
    row.optional('arrive_day', readArrivalDay, {
      zh: '出发后的天数（-1 到 7）',
      en: 'a number of days from -1 to 7',
    }) ?? 0;
  const travelClass = row.required(
    'class',
    (text) => {
      const named = readClass(text);
      return named && (mode === 'train' || CABINS.includes(named)) ? named : null;
    },
    mode === 'train'
      ? { zh: '席别（如二等座）', en: 'a class such as second' }
      : { zh: '舱位（如经济舱）', en: 'a cabin such as economy' },
  );
  const price = row.price('price', 'currency');
  const left = row.optional('seats', readCount, { zh: '余票数', en: 'a number of seats' });
  // A number alone is not enough: one train is listed once for each pair of stations.
  const key = [number, from.place, from.time, to.place, to.time, travelClass, price.currency].join(':');
  return { key, mode, number, class: travelClass, from, to, arrivalDay, price, left };
}

/** Rows are checked as they would run `today`, since the gap between two zones moves with the season. */
export function transportFormat(today: LocalDate): SheetFormat<Column, Service> {
  const at = quickInstantAt();
  return {
    required: REQUIRED,
    optional: ['seats'],
    read(row) {
      const service = readService(row);
      const { depart, arrive } = timesOn(today, service, at);
      if (Date.parse(arrive) > Date.parse(depart)) return service;
      const { from, to } = service;
      throw new RowFault({
        zh: `到达时间 ${to.time} 不晚于出发时间 ${from.time}（次日到达时 arrive_day 应为 1）`,
        en: `arrival at ${to.time} is not after departure at ${from.time} (arrive_day is 1 for the next day)`,
      });
    },
    concerns: (row, query) =>
      query.kind === 'transport' &&
      row.mayBeIn('from_city', query.from) &&
      row.mayBeIn('to_city', query.to) &&
      (query.mode === null || (readMode(row.cell('mode')) ?? query.mode) === query.mode),
  };
}

export class Timetable {
  private readonly routes: Map<string, Service[]>;

  constructor(
    services: readonly Service[],
    private readonly places: Places,
  ) {
    this.routes = groupBy(services, ({ from, to }) => `${from.city.id}:${to.city.id}`);
  }

  offers({ from, to, date, mode }: TransportQuery, source: Source): TransportOffer[] {
    const at = quickInstantAt();
    return cheapestOfEach(this.routes.get(`${from.id}:${to.id}`) ?? [])
      .filter((service) => mode === null || service.mode === mode)
      .map((service) => ({
        kind: 'transport',
        id: `inventory:${date}:${service.key}`,
        source,
        mode: service.mode,
        number: service.number,
        carrier: service.mode === 'flight' ? carrierOf(service.number) : null,
        class: service.class,
        from: this.places.hub(from, service.from.place),
        to: this.places.hub(to, service.to.place),
        ...timesOn(date, service, at),
        price: service.price,
        seatsLeft: service.left,
      }));
  }
}

function carrierOf(flightNumber: string): string | null {
  return /^([A-Z][A-Z\d]|\d[A-Z])[ -]?\d/.exec(flightNumber.normalize('NFKC').toUpperCase())?.[1] ?? null;
}
