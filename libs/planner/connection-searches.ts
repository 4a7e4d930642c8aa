import { findCity } from '#gazetteer';
import { addDays, distanceKm, type City, type ReadyLeg, type TransportQuery } from '#travel';
import { departureDates } from './searches.js';

/** Where many rail lines or airline routes meet. */
const JUNCTIONS =
  '北京 上海 广州 深圳 成都 重庆 西安 武汉 郑州 长沙 南京 杭州 合肥 济南 沈阳 哈尔滨 昆明 贵阳 南宁 南昌 福州 兰州 乌鲁木齐 石家庄';
const GATEWAYS =
  'Beijing, Shanghai, Guangzhou, Hong Kong, Tokyo, Seoul, Singapore, Bangkok, Delhi, Dubai, Doha, Istanbul, ' +
  'Frankfurt, Amsterdam, Paris, London, Madrid, New York, Chicago, Atlanta, Dallas, Los Angeles, ' +
  'San Francisco, Vancouver, Toronto, Mexico City, São Paulo, Sydney, Johannesburg, Addis Ababa';

const MOST_JUNCTIONS = 3;
/** A change is plausible when it makes the way no more than this many times as long, or this much longer. */
const DETOUR = { ratio: 1.5, km: 200 };
/** Beyond this, the second ride may well leave the next day. */
const LONG_WAY_KM = 1500;

/** The junction nearest each end, which is how a small town is reached, then the one most on the way. */
function junctionsBetween(from: City, to: City): City[] {
  const domestic = from.country === to.country;
  const names = domestic && from.country === 'CN' ? JUNCTIONS.split(' ') : GATEWAYS.split(', ');
  const direct = distanceKm(from.at, to.at);
  const ways = names
    .flatMap((name) => findCity(name) ?? [])
    .filter(({ id, country }) => id !== from.id && id !== to.id && (!domestic || country === from.country))
    .map((city) => ({ city, out: distanceKm(from.at, city.at), on: distanceKm(city.at, to.at) }))
    .filter(({ out, on }) => out + on <= Math.max(direct * DETOUR.ratio, direct + DETOUR.km))
    .sort((a, b) => a.out + a.on - b.out - b.on);
  const nearest = (['out', 'on'] as const).flatMap((end) =>
    ways.toSorted((a, b) => a[end] - b[end]).slice(0, 1),
  );
  return [...new Set([...nearest, ...ways])].slice(0, MOST_JUNCTIONS).map(({ city }) => city);
}

/** What to ask the suppliers when nothing usable runs direct. `scoreCandidates` joins the answers. */
export function connectionSearches(leg: ReadyLeg): TransportQuery[] {
  const { from, to, mode } = leg;
  const dates = departureDates(leg);
  const onwardDates = distanceKm(from.at, to.at) > LONG_WAY_KM ? [...dates, addDays(leg.date, 1)] : dates;
  return junctionsBetween(from, to).flatMap((via) => [
    ...dates.map((date): TransportQuery => ({ kind: 'transport', from, to: via, date, mode })),
    ...onwardDates.map((date): TransportQuery => ({ kind: 'transport', from: via, to, date, mode })),
  ]);
}
