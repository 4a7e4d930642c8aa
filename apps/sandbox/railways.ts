import { distanceKm, type City, type Coordinates } from '#travel';

/** How high-speed trains run between two cities. Speeds and fares are by the straight-line kilometre. */
export interface Line {
  /** The express's speed. */
  kmh: number;
  /** Second class, in yuan. */
  perKm: number;
  trainsADay: number;
}

interface Corridor extends Line {
  /** English names, as the gazetteer spells them. */
  cities: string[];
  /** What the train numbers start with. */
  prefix: string;
}

const corridor = (
  prefix: string,
  kmh: number,
  perKm: number,
  trainsADay: number,
  cities: string,
): Corridor => ({
  prefix,
  kmh,
  perKm,
  trainsADay,
  cities: cities.split(', '),
});

/** The mainland's fastest lines, then the few abroad. The first that has both cities is used. */
const CORRIDORS = [
  corridor('G', 250, 0.62, 18, 'Beijing, Tianjin, Jinan, Xuzhou, Nanjing, Changzhou, Wuxi, Suzhou, Shanghai'),
  corridor(
    'G',
    255,
    0.55,
    14,
    'Beijing, Shijiazhuang, Zhengzhou, Wuhan, Changsha, Guangzhou, Dongguan, Shenzhen',
  ),
  corridor('G', 235, 0.52, 14, 'Shanghai, Jiaxing, Hangzhou, Jinhua, Nanchang, Changsha'),
  corridor('G', 255, 0.58, 12, 'Beijing, Jinan, Nanjing, Hangzhou'),
  corridor('G', 225, 0.6, 12, "Beijing, Zhengzhou, Luoyang, Xi'an"),
  corridor('G', 240, 0.52, 12, 'Beijing, Shenyang, Changchun, Harbin'),
  corridor('G', 260, 0.56, 18, 'Chengdu, Chongqing'),
  corridor('G', 150, 1.6, 14, 'Hong Kong, Shenzhen, Dongguan, Guangzhou'),
  corridor('G', 235, 0.62, 2, 'Hong Kong, Changsha, Wuhan, Zhengzhou, Beijing'),
  corridor('G', 155, 0.75, 2, 'Hong Kong, Xiamen, Fuzhou, Hangzhou, Shanghai'),
  corridor('C', 150, 0.58, 12, 'Haikou, Sanya'),
  corridor('THSR ', 200, 1.15, 16, 'Taipei, Hsinchu, Taichung, Tainan, Kaohsiung'),
  corridor('Nozomi ', 185, 1.7, 18, 'Tokyo, Yokohama, Nagoya, Kyoto, Osaka, Kobe, Hiroshima, Fukuoka'),
  corridor('KTX ', 145, 1, 16, 'Seoul, Daejeon, Daegu, Busan'),
  corridor('ES ', 160, 2.6, 10, 'London, Paris, Brussels'),
  corridor('ES ', 135, 1.9, 8, 'Paris, Brussels, Rotterdam, Amsterdam'),
  corridor('TGV ', 215, 1.5, 12, 'Paris, Lyon, Marseille'),
  corridor('ICE ', 120, 1.6, 12, 'Berlin, Hamburg, Cologne, Düsseldorf, Frankfurt, Stuttgart, Munich'),
  corridor('AVE ', 205, 1.1, 14, 'Madrid, Barcelona'),
  corridor('FR ', 165, 1.3, 14, 'Milan, Florence, Rome, Naples'),
  corridor('Acela ', 112, 3.2, 10, 'Boston, New York, Philadelphia, Washington'),
];
const MAINLAND_MESH = { prefix: 'G', kmh: 180, perKm: 0.58, trainsADay: 8 };

const SHANHAIGUAN = { lat: 40, lon: 119.75 };
const TIANJIN = { lat: 39.1, lon: 117.2 };
const YINGKOU = { lat: 40.7, lon: 122.2 };
const LANZHOU = { lat: 36.05, lon: 103.85 };
const GOLMUD = { lat: 36.4, lon: 94.9 };

const isNorthEast = ({ lat, lon }: Coordinates): boolean => lon > 120 && lat > 38.5;
const isHainan = ({ lat }: Coordinates): boolean => lat < 20.2;
const isTibet = ({ lat, lon }: Coordinates): boolean => lon < 98 && lat < 33;
const isXinjiang = ({ lat, lon }: Coordinates): boolean => lon < 96 && lat > 37;

/** The junctions that a train from `start` must pass to reach `end`: round the Bohai Sea, the plateau or the desert. */
function waysOut(start: Coordinates, end: Coordinates): Coordinates[] {
  if (isTibet(start) && !isTibet(end)) return [GOLMUD, LANZHOU];
  if (isXinjiang(start) && !isXinjiang(end)) return end.lon > LANZHOU.lon ? [LANZHOU] : [];
  if (!isNorthEast(start) || isNorthEast(end)) return [];
  return [
    ...(start.lat < YINGKOU.lat ? [YINGKOU] : []),
    SHANHAIGUAN,
    ...(end.lat < TIANJIN.lat ? [TIANJIN] : []),
  ];
}

function overlandKm(start: Coordinates, end: Coordinates): number {
  const points = [...waysOut(start, end), ...waysOut(end, start).reverse(), end];
  return points.reduce((km, point, index) => km + distanceKm(points[index - 1] ?? start, point), 0);
}

export interface Railway {
  km: number;
  highSpeed: (Line & { prefix: string }) | null;
  /** Whether China Railway's slow trains, with their sleepers, run too. */
  conventional: boolean;
}

/** Null where no train joins the two cities. */
export function railwayBetween(from: City, to: City): Railway | null {
  const ends = [from.at, to.at];
  const line = CORRIDORS.find(({ cities }) => cities.includes(from.name.en) && cities.includes(to.name.en));
  if (from.country !== 'CN' || to.country !== 'CN' || ends.some(isHainan)) {
    return line ? { km: distanceKm(from.at, to.at), highSpeed: line, conventional: false } : null;
  }
  const km = overlandKm(from.at, to.at);
  const withinADay = km <= 2300 && !ends.some(isTibet);
  return { km, highSpeed: line ?? (withinADay ? MAINLAND_MESH : null), conventional: km > 250 };
}
