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
  /** City ids. */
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
  cities: cities.split(' '),
});

/** The mainland's fastest lines, then the few abroad. The first that has both cities is used. */
const CORRIDORS = [
  corridor(
    'G',
    250,
    0.62,
    18,
    'cn-beijing cn-tianjin cn-jinan cn-xuzhou cn-nanjing cn-changzhou cn-wuxi cn-suzhou cn-shanghai',
  ),
  corridor(
    'G',
    255,
    0.55,
    14,
    'cn-beijing cn-shijiazhuang cn-zhengzhou cn-wuhan cn-changsha cn-guangzhou cn-dongguan cn-shenzhen',
  ),
  corridor('G', 235, 0.52, 14, 'cn-shanghai cn-jiaxing cn-hangzhou cn-jinhua cn-nanchang cn-changsha'),
  corridor('G', 255, 0.58, 12, 'cn-beijing cn-jinan cn-nanjing cn-hangzhou'),
  corridor('G', 225, 0.6, 12, 'cn-beijing cn-zhengzhou cn-luoyang cn-xian'),
  corridor('G', 240, 0.52, 12, 'cn-beijing cn-shenyang cn-changchun cn-harbin'),
  corridor('G', 260, 0.56, 18, 'cn-chengdu cn-chongqing'),
  corridor('G', 150, 1.6, 14, 'hk-hong-kong cn-shenzhen cn-dongguan cn-guangzhou'),
  corridor('G', 235, 0.62, 2, 'hk-hong-kong cn-changsha cn-wuhan cn-zhengzhou cn-beijing'),
  corridor('G', 155, 0.75, 2, 'hk-hong-kong cn-xiamen cn-fuzhou cn-hangzhou cn-shanghai'),
  corridor('C', 150, 0.58, 12, 'cn-haikou cn-sanya'),
  corridor('THSR ', 200, 1.15, 16, 'tw-taipei tw-hsinchu tw-taichung tw-tainan tw-kaohsiung'),
  corridor(
    'Nozomi ',
    185,
    1.7,
    18,
    'jp-tokyo jp-yokohama jp-nagoya jp-kyoto jp-osaka jp-kobe jp-hiroshima jp-fukuoka',
  ),
  corridor('KTX ', 145, 1, 16, 'kr-seoul kr-daejeon kr-daegu kr-busan'),
  corridor('ES ', 160, 2.6, 10, 'gb-london fr-paris be-brussels'),
  corridor('ES ', 135, 1.9, 8, 'fr-paris be-brussels nl-rotterdam nl-amsterdam'),
  corridor('TGV ', 215, 1.5, 12, 'fr-paris fr-lyon fr-marseille'),
  corridor(
    'ICE ',
    120,
    1.6,
    12,
    'de-berlin de-hamburg de-cologne de-dusseldorf de-frankfurt de-stuttgart de-munich',
  ),
  corridor('AVE ', 205, 1.1, 14, 'es-madrid es-barcelona'),
  corridor('FR ', 165, 1.3, 14, 'it-milan it-florence it-rome it-naples'),
  corridor('Acela ', 112, 3.2, 10, 'us-boston us-new-york us-philadelphia us-washington'),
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

const OFF_THE_NETWORK = [
  '舟山',
  '三沙',
  '阿里',
  '昌都',
  '玉树',
  '果洛',
  '黄南',
  '同仁',
  '甘南',
  '合作',
  '临夏',
  '甘孜',
  '康定',
  '阿坝',
  '马尔康',
  '怒江',
  '泸水',
  '德宏',
  '芒市',
];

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
  if ([from, to].some(({ name }) => OFF_THE_NETWORK.includes(name.zh))) return null;
  const ends = [from.at, to.at];
  const line = CORRIDORS.find(({ cities }) => cities.includes(from.id) && cities.includes(to.id));
  if (from.country !== 'CN' || to.country !== 'CN' || ends.some(isHainan)) {
    return line ? { km: distanceKm(from.at, to.at), highSpeed: line, conventional: false } : null;
  }
  const km = overlandKm(from.at, to.at);
  const withinADay = km <= 2300 && !ends.some(isTibet);
  return { km, highSpeed: line ?? (withinADay ? MAINLAND_MESH : null), conventional: km > 250 };
}
