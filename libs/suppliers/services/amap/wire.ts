import { z } from 'zod';
import { fromGcj02, toGcj02 } from '#datum';
import { coordinatesSchema, type Coordinates } from '#travel';
import { Refusal } from '../failures.js';
import { getJson } from '../rest.js';
import type { Line } from '../service.js';

export const TITLE = { zh: '高德地图', en: 'AMap' };
/** Only a hint that waiting may help. Any status but 1 is a refusal, whatever its code. */
const PASSING = /QPS|FREQUENT|BUSY|TIMEOUT/;

const envelopeSchema = z.looseObject({
  status: z.string(),
  info: z.string().catch(''),
  infocode: z.string().catch(''),
});

/** `longitude,latitude` in GCJ-02. */
export const locationSchema = z
  .string()
  .regex(/^-?[\d.]+,-?[\d.]+$/)
  .transform((pair) => ({ lon: Number(pair.split(',')[0]), lat: Number(pair.split(',')[1]) }))
  .pipe(coordinatesSchema)
  .transform(fromGcj02);

export function locationOf(at: Coordinates): string {
  const { lat, lon } = toGcj02(at);
  return `${lon.toFixed(6)},${lat.toFixed(6)}`;
}

/** The rows under `list` in the answer to `GET /<path>`. */
export async function rowsOf(
  line: Line,
  [path, list]: [path: string, list: string],
  query: Record<string, string>,
  signal: AbortSignal,
): Promise<unknown[]> {
  const answer = await getJson(line, { path: `/${path}`, query: { ...query, key: line.key ?? '' }, signal });
  const { status, info, infocode, ...lists } = envelopeSchema.parse(answer);
  if (status !== '1') throw new Refusal(`${info} (${infocode})`, PASSING.test(info));
  return z.array(z.unknown()).parse(lists[list]);
}
