import { coordinatesSchema, type Coordinates } from '#travel';

const { raw } = String;
const NUMBER = raw`\d{1,3}(?:\.\d+)?`;
const SIDE = '[NSEW]|[北南]纬|[东西]经';
/** Degrees, perhaps with minutes and seconds. */
const SIZE = raw`(-?)(${NUMBER})(?: ?[°度](?: ?(${NUMBER}) ?['′’分](?: ?(${NUMBER}) ?(?:["”秒]|['′’]{2}))?)?)?`;
const GAP = '(?: ?[,;、/] ?| )';
/** Both give two angles of five groups each, the side first or last. */
const SIDE_FIRST = new RegExp(`^(${SIDE}) ?${SIZE}${GAP}?(${SIDE}) ?${SIZE}$`, 'i');
const SIDE_LAST = new RegExp(`^${SIZE}(?: ?(${SIDE}))?(?:${GAP}|(?<=[NSEW]))${SIZE}(?: ?(${SIDE}))?$`, 'i');
/** A link's pin comes before the middle of its view. */
const IN_LINK = [/!3d(-?\d+\.\d+)!4d(-?\d+\.\d+)/, /[@=:](-?\d+\.\d+)(?:,|%2C)(-?\d+\.\d+)/i];

interface Angle {
  degrees: number;
  axis: keyof Coordinates | null;
}

function angleOf(side: string | undefined, [sign, degrees, minutes, seconds]: (string | undefined)[]): Angle {
  const size = Number(degrees) + Number(minutes ?? 0) / 60 + Number(seconds ?? 0) / 3600;
  const negative = sign === '-' || /[SW南西]/i.test(side ?? '');
  const axis = side ? (/[NS纬]/i.test(side) ? 'lat' : 'lon') : null;
  return { degrees: negative ? -size : size, axis };
}

function anglesIn(text: string): [Angle, Angle] | null {
  const first = SIDE_FIRST.exec(text);
  if (first) return [angleOf(first[1], first.slice(2, 6)), angleOf(first[6], first.slice(7))];
  const last = SIDE_LAST.exec(text);
  return last && [angleOf(last[5], last.slice(1, 5)), angleOf(last[10], last.slice(6, 10))];
}

/**
 * The positions that pasted coordinates could mean, latitude first before longitude first: maps differ in
 * their order. Null when the text is not coordinates.
 */
export function readCoordinates(pasted: string): Coordinates[] | null {
  const text = pasted
    .normalize('NFKC')
    .replace(/[()[\]]/g, '')
    .replace(/−/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
  const linked = /^(?:https?|geo):/i.test(text) && IN_LINK.map((pattern) => pattern.exec(text)).find(Boolean);
  const angles = anglesIn(linked ? linked.slice(1).join(',') : text);
  if (!angles) return null;
  const [a, b] = angles;
  return [
    { lat: a, lon: b },
    { lat: b, lon: a },
  ]
    .filter(({ lat, lon }) => lat.axis !== 'lon' && lon.axis !== 'lat')
    .flatMap(
      ({ lat, lon }) => coordinatesSchema.safeParse({ lat: lat.degrees, lon: lon.degrees }).data ?? [],
    );
}
