import { z } from 'zod';
import {
  addDays,
  addMinutes,
  dateOf,
  inZone,
  instantAt,
  minutesBetween,
  type Instant,
  type Words,
} from '#travel';
import { BadStatus, failureOf, quoted, Refusal, Unreadable } from './failures.js';
import type { FlightQuery, FlightStatus } from './flight-status.js';
import { answerOf, readRows } from './rows.js';
import type { Answer, Line, Service } from './service.js';

const TITLE: Words = { zh: '飞常准', en: 'Variflight' };
/** A flight that runs daily, for the test. The key is proved even on a day when it does not. */
const PROBE = 'CA1501';
const LONGEST_STATE = 20;

const localTime = z
  .string()
  .regex(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/)
  .refine((time) => z.iso.datetime({ local: true }).safeParse(time.replace(' ', 'T')).success);
/** Blank, zeros or absent until it is known. */
const laterTime = localTime.nullable().catch(null);

const rowSchema = z.object({
  FlightNo: z.string(),
  FlightDepcode: z.string(),
  FlightArrcode: z.string(),
  FlightDeptimePlanDate: localTime,
  FlightArrtimePlanDate: localTime,
  FlightDeptimeReadyDate: laterTime,
  FlightDeptimeDate: laterTime,
  FlightArrtimeDate: laterTime,
  FlightState: z.string().catch(''),
});
type Row = z.infer<typeof rowSchema>;

const envelopeSchema = z.object({ message: z.string().optional(), data: z.unknown().optional() });

/** The meanings of `code` are not documented, so an answer is judged by whether it holds a list. */
async function rowsFor(line: Line, params: object, signal?: AbortSignal): Promise<unknown[]> {
  const response = await line.fetchFor('search')(line.address, {
    method: 'POST',
    headers: { 'X-VARIFLIGHT-KEY': line.key ?? '', 'Content-Type': 'application/json' },
    body: JSON.stringify({ endpoint: 'flight', params }),
    signal,
  });
  if (!response.ok) throw new BadStatus(response.status);
  const { message, data } = envelopeSchema.parse(await response.json());
  if (Array.isArray(data)) return data as unknown[];
  throw message ? new Refusal(message) : new Unreadable();
}

/** Times decide wherever they can. Of the words, only 计划 is known to be Variflight's. */
function stateOf(row: Row): FlightStatus['state'] {
  // A landing somewhere else has its times too.
  if (/备降|返航|divert/i.test(row.FlightState)) return 'diverted';
  if (row.FlightArrtimeDate) return 'arrived';
  if (row.FlightDeptimeDate) return 'departed';
  if (row.FlightState.trim() === '计划') return 'scheduled';
  return /取消|cancel/i.test(row.FlightState) ? 'cancelled' : 'unknown';
}

function statusOf(row: Row, { from, to }: FlightQuery, line: Line): FlightStatus | null {
  const [fromZone, toZone] = [from.zone, to.zone];
  const at = (time: string, zone: string): Instant => instantAt(time.slice(0, 10), time.slice(11, 16), zone);
  const planned = at(row.FlightDeptimePlanDate, fromZone);
  const minutes = minutesBetween(planned, at(row.FlightArrtimePlanDate, toZone));
  if (minutes <= 0) return null;
  const depart = at(
    row.FlightDeptimeDate ?? row.FlightDeptimeReadyDate ?? row.FlightDeptimePlanDate,
    fromZone,
  );
  return {
    state: stateOf(row),
    said: quoted(row.FlightState, line).slice(0, LONGEST_STATE) || null,
    depart,
    arrive: row.FlightArrtimeDate
      ? at(row.FlightArrtimeDate, toZone)
      : inZone(addMinutes(depart, minutes), toZone),
  };
}

async function flightStatus(
  line: Line,
  flight: FlightQuery,
  signal?: AbortSignal,
): Promise<Answer<FlightStatus>> {
  const [fnum, { date }] = [flight.number.toUpperCase(), flight];
  const isAsked = (row: Row): boolean =>
    row.FlightNo.toUpperCase() === fnum &&
    row.FlightDeptimePlanDate.startsWith(date) &&
    flight.from.airports.includes(row.FlightDepcode) &&
    flight.to.airports.includes(row.FlightArrcode);
  try {
    const rows = readRows(await rowsFor(line, { fnum, date }, signal), rowSchema, (row) => {
      if (!isAsked(row)) return [];
      const status = statusOf(row, flight, line);
      return status && [status];
    });
    const answer = answerOf(TITLE, rows);
    if (!('value' in answer)) return answer;
    const [value] = answer.value;
    return value ? { ...answer, value } : { status: 'empty', notice: null };
  } catch (error) {
    return failureOf(TITLE, line, error);
  }
}

async function test(line: Line, signal: AbortSignal): Promise<Answer<Words>> {
  try {
    const date = addDays(dateOf(inZone(line.now(), 'Asia/Shanghai')), 1);
    const { length } = await rowsFor(line, { fnum: PROBE, date }, signal);
    const value = {
      zh: `飞常准已连通：明天的 ${PROBE} 有 ${length} 条记录。`,
      en: `Variflight answers, with ${length} ${length === 1 ? 'row' : 'rows'} for tomorrow’s ${PROBE}.`,
    };
    return { status: 'ok', value };
  } catch (error) {
    return failureOf(TITLE, line, error);
  }
}

export const variflight: Service = {
  name: 'variflight',
  title: TITLE,
  about: {
    zh: '航班动态：跟踪已订航班的延误、提前、取消和备降。每个航班约查询 40 次，额度和价格以与飞常准的约定为准。',
    en: 'Flight status, to watch booked flights for changed times, cancellations and diversions. A flight takes about 40 calls; the quota and price are as agreed with Variflight.',
  },
  address: 'https://mcp.variflight.com/api/v1/mcp/data',
  key: 'company',
  options: z.object({}),
  quota: null,
  open: (line) => ({
    test: (signal) => test(line, signal),
    flightStatus: (flight, signal) => flightStatus(line, flight, signal),
  }),
};
