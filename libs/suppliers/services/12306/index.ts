import { z } from 'zod';
import { hubsOf } from '#gazetteer';
import {
  distinctBy,
  type City,
  type Offer,
  type Query,
  type SearchResult,
  type TransportOffer,
  type TransportQuery,
  type Words,
} from '#travel';
import { answered, quotedBy } from '../../answers.js';
import { salesOpenOn } from '../../layer/presale.js';
import { repriceBySearch } from '../../ordering/reprice-by-search.js';
import { failureOf, Refusal } from '../failures.js';
import { isMainland } from '../mainland.js';
import { withMcp, type McpSession } from '../mcp.js';
import { answerOf, searchResultOf, type Rows } from '../rows.js';
import type { Answer, Line, Purpose, Service } from '../service.js';
import { readTickets } from './tickets.js';

const RAILWAY = { name: '12306', sandbox: false };
const TITLE: Words = { zh: '12306（非官方）', en: '12306 (unofficial)' };

/** Of each city, where the server has to be asked pair by pair. */
const MAIN_STATIONS = 2;

const stationSchema = z.object({ station_code: z.string().regex(/^[A-Z]{3}$/), station_name: z.string() });
type Station = z.infer<typeof stationSchema>;
const stationsSchema = z.record(z.string(), stationSchema.optional().catch(undefined));

/** The server's errors are ordinary text, without `isError`. Only a failure to reach the railway may clear up. */
async function ask(session: McpSession, tool: string, input: Record<string, unknown>): Promise<string> {
  const text = (await session.call(tool, input)).text.trim();
  if (text.startsWith('Error:')) throw new Refusal(text.slice('Error:'.length), /fail/i.test(text));
  return text;
}

/** The station that stands for each city; undefined for a city that has none. */
async function cityStations(session: McpSession, cities: string[]): Promise<(Station | undefined)[]> {
  const text = await ask(session, 'get-station-code-of-citys', { citys: cities.join('|') });
  const stations = stationsSchema.parse(JSON.parse(text));
  return cities.map((city) => stations[city]);
}

async function mainStations(session: McpSession, city: City, first: Station): Promise<Station[]> {
  const names = hubsOf(city)
    .flatMap(({ kind, name }) => (kind === 'station' ? name.zh.replace(/站$/, '') : []))
    .slice(0, MAIN_STATIONS)
    .filter((name) => name !== first.station_name);
  if (names.length === 0) return [first];
  const text = await ask(session, 'get-station-code-by-names', { stationNames: names.join('|') });
  const stations = stationsSchema.parse(JSON.parse(text));
  return [first, ...names.flatMap((name) => stations[name] ?? [])];
}

function noStation({ name }: City): Answer<never> {
  const notice = { zh: `12306 没有${name.zh}的车站。`, en: `12306 lists no station for ${name.en}.` };
  return { status: 'empty', notice };
}

async function findTrains(session: McpSession, line: Line, query: TransportQuery): Promise<Answer<Offer[]>> {
  const [origin, destination] = await cityStations(session, [query.from.name.zh, query.to.name.zh]);
  if (!origin || !destination) return noStation(origin ? query.to : query.from);
  const source = quotedBy(RAILWAY, line.now(), query.from);
  async function between(from: Station, to: Station): Promise<Rows<TransportOffer>> {
    // 0.3.5 ignores `format`, and answers in text.
    const input = { date: query.date, fromStation: from.station_code, toStation: to.station_code };
    return readTickets(await ask(session, 'get-tickets', { ...input, format: 'json' }), query, source);
  }

  const first = await between(origin, destination);
  // Older builds answer for the whole city. Newer ones keep to the pair, and 北京 to 上海 has few fast trains.
  const cityWide = first.values.some(
    ({ from, to }) => from.name !== origin.station_name || to.name !== destination.station_name,
  );
  if (cityWide) return answerOf(TITLE, first);
  const origins = await mainStations(session, query.from, origin);
  const destinations = await mainStations(session, query.to, destination);
  const [, ...pairs] = origins.flatMap((from) => destinations.map((to) => [from, to] as const));
  const all = [first, ...(await Promise.all(pairs.map(([from, to]) => between(from, to))))];
  return answerOf(TITLE, {
    values: distinctBy(
      all.flatMap(({ values }) => values),
      ({ id }) => id,
    ),
    total: all.reduce((sum, { total }) => sum + total, 0),
    unread: all.reduce((sum, { unread }) => sum + unread, 0),
  });
}

function covers(query: Query): query is TransportQuery {
  return query.kind === 'transport' && query.mode !== 'flight' && isMainland(query);
}

async function search(
  line: Line,
  query: Query,
  purpose: Purpose,
  signal?: AbortSignal,
): Promise<SearchResult> {
  // The railway lists nothing beyond its presale.
  if (!covers(query) || salesOpenOn(query.date, line.now())) return answered([], null);
  const answer = withMcp(line, { purpose, signal }, (session) => findTrains(session, line, query));
  return searchResultOf(await answer.catch((error: unknown) => failureOf(TITLE, line, error)));
}

export const railway12306: Service = {
  name: RAILWAY.name,
  title: TITLE,
  about: {
    zh: '通过自行部署的 12306-mcp 查询火车票，不能下单。它读取铁路官网，未获铁路方认可，作者声明仅供学习。',
    en: "Train search through a 12306-mcp server that you run; it takes no orders. It reads the railway's website without the railway's endorsement, and its author offers it for study only.",
  },
  address: null,
  key: 'none',
  options: z.object({}),
  quota: null,
  unofficial: true,
  open: (line) => ({
    test: (signal) =>
      withMcp(line, { signal }, async (session): Promise<Answer<Words>> => {
        const { station_code: code } = stationSchema.parse((await cityStations(session, ['北京']))[0]);
        const value = { zh: `查到北京的车站代码 ${code}。`, en: `Found Beijing's station code, ${code}.` };
        return { status: 'ok', value };
      }).catch((error: unknown) => failureOf(TITLE, line, error)),
    supplier: {
      ...RAILWAY,
      ordering: null,
      covers,
      search: (query, signal) => search(line, query, 'search', signal),
      reprice: (item, signal) => repriceBySearch(item, (query) => search(line, query, 'booking', signal)),
    },
  }),
};
