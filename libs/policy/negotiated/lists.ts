import { readCity } from '#gazetteer';
import { cited, type ListEntry, type ListShape } from '#tables';
import { AIRLINE_NAMES, isAirlineCode, type Words } from '#travel';
import type { Rule } from '../rules/index.js';
import type { Route } from '../rules/preferred-carriers.js';
import type { Property } from '../rules/preferred-hotels.js';
import { folded } from '../wording.js';
import { cityOf, cityWords, hotelKey, routeKey, spelling } from './names.js';

const LONGEST_NAME = 200;
const BETWEEN = /\s*(?:<?[-=]*>|[-–—→↔⇄~～/至到]+|\sto\s)\s*/i;
const SHORT_NAMES: Record<string, string> = {
  ...{ 国航: 'CA', 中国国际航空: 'CA', 东航: 'MU', 南航: 'CZ', 海航: 'HU', 深航: 'ZH', 厦航: 'MF' },
  ...{ 川航: '3U', 山航: 'SC', 上航: 'FM' },
};

/** One kind of list, and the rule that holds it. */
export interface NegotiatedList<Entry, Field extends string> {
  kind: Rule['kind'];
  /** The rule's field. */
  field: string;
  shape: ListShape<Field>;
  /** The entry, or why there is none. */
  read(values: ListEntry<Field>['values']): Entry | Words[];
  keyOf(entry: Entry): string;
  titleOf(entry: Entry): string;
}

/** As the policy will write it. */
function cityIn(text: string | undefined, missing: Words): string | Words {
  if (!text) return missing;
  const city = readCity(text);
  return city.cause ?? spelling(city.value, text);
}

function causesAmong(parts: (string | Words)[]): Words[] {
  return parts.filter((part) => typeof part !== 'string');
}

function airlineKey(name: string): string {
  return folded(name).replace(/^中国(?=.{2})|(?:航空)?(?:股份)?(?:有限)?(?:公司)?$|air(?:lines?|ways)$/g, '');
}

const AIRLINES = new Map([
  ...[...AIRLINE_NAMES].flatMap(([code, { zh, en }]) =>
    [zh, en].map((name) => [airlineKey(name), code] as const),
  ),
  ...Object.entries(SHORT_NAMES).map(([name, code]) => [airlineKey(name), code] as const),
]);

/** A code, a name, or both, as in `东航 (MU)`. A flight's number is refused: the rule would cover every flight. */
function carrierIn(cell: string | undefined): string | Words {
  if (!cell) return { zh: '缺少航空公司。', en: 'The airline is missing.' };
  const text = cell.normalize('NFKC');
  const code = isAirlineCode(text) ? text.toUpperCase() : /\b(?:[A-Z][A-Z\d]|\d[A-Z])\b/.exec(text)?.[0];
  return (
    AIRLINES.get(airlineKey(text)) ??
    code ?? {
      zh: `不认识航空公司“${cited(cell)}”，请改用两位 IATA 代码，如 MU。`,
      en: `TripDesk does not know the airline "${cited(cell)}". Use its two-character IATA code, such as MU.`,
    }
  );
}

export const HOTELS: NegotiatedList<Property, 'name' | 'city'> = {
  kind: 'preferred_hotels',
  field: 'properties',
  shape: {
    fields: {
      name: {
        name: { zh: '酒店名称', en: 'Hotel name' },
        headings: [
          '(?:hotel|property)name|(?:协议)?(?:酒店|宾馆|饭店)(?:中文)?(?:名称?|全称)',
          'name|名称',
          'hotels?|property|(?:协议)?(?:酒店|宾馆)',
        ],
      },
      city: {
        name: { zh: '城市', en: 'City' },
        headings: [
          '(?:hotel|property)?city(?:name)?|(?:酒店)?(?:所[在属])?(?:城市|地市)(?:名称)?',
          'town|location|destination|地区|所在地|目的地',
        ],
      },
    },
    needed: [['name'], ['city']],
  },
  read(values) {
    const given = values.name ?? { zh: '缺少酒店名称。', en: "The hotel's name is missing." };
    const long = {
      zh: `酒店名称超过 ${LONGEST_NAME} 个字符。`,
      en: `The name is longer than ${LONGEST_NAME} characters.`,
    };
    const name = typeof given === 'string' && given.length > LONGEST_NAME ? long : given;
    const city = cityIn(values.city, { zh: '缺少城市。', en: 'The city is missing.' });
    return typeof name === 'string' && typeof city === 'string' ? { name, city } : causesAmong([name, city]);
  },
  keyOf: ({ name, city }) => `${cityOf(city)?.id ?? city} ${hotelKey(name, cityWords(city))}`,
  titleOf: ({ name, city }) => `${name} · ${city}`,
};

export const ROUTES: NegotiatedList<Route, 'carrier' | 'from' | 'to' | 'route'> = {
  kind: 'preferred_carriers',
  field: 'routes',
  shape: {
    fields: {
      carrier: {
        name: { zh: '航空公司', en: 'Airline' },
        headings: [
          '(?:airline|carrier|iata)code|(?:航空公司|航司|承运人)?(?:二字码|代码)',
          '(?:airline|carrier)(?:name)?|(?:协议)?(?:航空公司|航司|承运人)(?:名称)?',
        ],
      },
      from: {
        name: { zh: '出发城市', en: 'From' },
        headings: [
          '(?:from|origin)(?:city|airport)?|departure(?:city|airport)|(?:出发|始发|起飞)(?:城市|地|机场|站)?|起点',
          'departure',
        ],
      },
      to: {
        name: { zh: '到达城市', en: 'To' },
        headings: [
          '(?:to|destination)(?:city|airport)?|arrival(?:city|airport)|(?:到达|目的|抵达)(?:城市|地|机场|站)?|终点',
          'arrival',
        ],
      },
      route: {
        name: { zh: '航线（如 北京-上海）', en: 'Route (as in PEK-SHA)' },
        headings: ['route|citypair|(?:协议)?(?:航线|航段)'],
      },
    },
    needed: [['carrier'], ['from', 'route'], ['to', 'route']],
  },
  read(values) {
    const ends = values.route?.slice(0, LONGEST_NAME).split(BETWEEN) ?? [];
    if (ends.length > 2 && !(values.from && values.to)) {
      return [
        {
          zh: `“${cited(values.route ?? '')}”须是两个城市，每行一条航线。`,
          en: `"${cited(values.route ?? '')}" must be two cities: give one route a row.`,
        },
      ];
    }
    const carrier = carrierIn(values.carrier);
    const from = cityIn(values.from ?? ends[0], { zh: '缺少出发城市。', en: 'The origin is missing.' });
    const to = cityIn(values.to ?? ends[1], { zh: '缺少到达城市。', en: 'The destination is missing.' });
    if (typeof carrier !== 'string' || typeof from !== 'string' || typeof to !== 'string')
      return causesAmong([carrier, from, to]);
    if (cityOf(from)?.id !== cityOf(to)?.id) return { carrier, from, to };
    return [{ zh: '出发和到达是同一个城市。', en: 'Both ends are in the same city.' }];
  },
  keyOf: ({ carrier, from, to }) => routeKey(carrier, cityOf(from)?.id ?? from, cityOf(to)?.id ?? to),
  titleOf: ({ carrier, from, to }) => `${carrier} ${from} ⇄ ${to}`,
};
