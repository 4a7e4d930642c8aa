import { z } from 'zod';
import {
  addMinutes,
  clockOf,
  clockTimeSchema,
  instantAt,
  Money,
  type Source,
  type TransportOffer,
  type TransportQuery,
} from '#travel';
import { Unreadable } from '../failures.js';
import { BEIJING, SEAT_CLASSES, stationIn } from '../mainland.js';
import { readRows, type Rows } from '../rows.js';

const NO_TRAINS = '没有查询到相关车次信息';
const TRAIN_LINE =
  /^(\w+)(?:\([^)]*\))? ([^(]+)\(telecode: ?\w+\) -> ([^(]+)\(telecode: ?\w+\) (\S+) -> (\S+) 历时[：:] ?(\S+)$/;
const SEAT_LINE = /^- ([^:]+): (\S*) (\S+)元$/;
const LONGEST_LINE = 300;

const name = z.string().trim().min(1).max(100);
/** Its dates are not read: 0.3.5 gives an overnight train's arrival as its `start_date`. */
const trainSchema = z.object({
  start_train_code: z.string().regex(/^[A-Z]?\d{1,5}$/),
  from_station: name,
  to_station: name,
  start_time: clockTimeSchema,
  arrive_time: clockTimeSchema,
  lishi: z.string().regex(/^\d\d:[0-5]\d$/),
  prices: z.array(z.object({ seat_name: name, num: z.string(), price: z.coerce.number().min(0).max(1e6) })),
});
type Train = z.infer<typeof trainSchema>;

/** The text form, as rows like those of the JSON form. What does not match is left for the schema to set aside. */
function rowsInText(text: string): unknown[] {
  const [header, ...lines] = text.split('\n').map((line) => line.trim().slice(0, LONGEST_LINE));
  if (!header?.startsWith('车次')) throw new Unreadable();
  const rows: { prices: unknown[]; [field: string]: unknown }[] = [];
  for (const line of lines.filter(Boolean)) {
    if (line.startsWith('- ')) {
      const [, seat_name, num, price] = SEAT_LINE.exec(line) ?? [];
      rows.at(-1)?.prices.push({ seat_name, num, price });
    } else {
      const [, start_train_code, from_station, to_station, ...times] = TRAIN_LINE.exec(line) ?? [];
      const [start_time, arrive_time, lishi] = times;
      rows.push({ start_train_code, from_station, to_station, start_time, arrive_time, lishi, prices: [] });
    }
  }
  return rows;
}

/** Null when there are seats but no count. A waiting list is no seat. */
function seatsIn(num: string): number | null {
  const count = /^(?:剩余)?(\d{1,4})(?:张票)?$/.exec(num)?.[1];
  if (count) return Number(count);
  return /^(?:无票?|--|候补|无票需候补|)$/.test(num) ? 0 : null;
}

function offersOf(train: Train, query: TransportQuery, source: Source): TransportOffer[] | null {
  const [hours = 0, minutes = 0] = train.lishi.split(':').map(Number);
  const depart = instantAt(query.date, train.start_time, BEIJING);
  const arrive = addMinutes(depart, hours * 60 + minutes);
  if (arrive === depart || clockOf(arrive) !== train.arrive_time) return null;
  const [from, to] = [stationIn(query.from, train.from_station), stationIn(query.to, train.to_station)];
  const number = train.start_train_code;
  return train.prices.flatMap(({ seat_name: seat, num, price }): TransportOffer | [] => {
    const travelClass = SEAT_CLASSES.get(seat);
    if (!travelClass || price === 0) return [];
    return {
      id: [source.supplier, query.date, number, from.name, to.name, seat].join(':'),
      ...{ kind: 'transport', source, mode: 'train', number, carrier: null, class: travelClass },
      ...{ from, to, depart, arrive, price: Money.of(price.toFixed(2), 'CNY'), seatsLeft: seatsIn(num) },
    };
  });
}

/** Reads an answer of `get-tickets`, in either form. */
export function readTickets(text: string, query: TransportQuery, source: Source): Rows<TransportOffer> {
  const rows: unknown = text.startsWith('[') ? JSON.parse(text) : text === NO_TRAINS ? [] : rowsInText(text);
  return readRows(z.array(z.unknown()).parse(rows), trainSchema, (train) => offersOf(train, query, source));
}
