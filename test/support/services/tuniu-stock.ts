import { addMinutes } from '#travel';

const PREFIXES = 'swz tdz ydz edz gjrw rw yw rz yz wz dw ydw edw'.split(' ');
export const SEAT_IDS = { swz: 0, ydz: 2, edz: 3, yw: 6, yz: 8 };
const STATIONS = { 北京: '北京南', 上海: '上海虹桥' };
const AIRPORTS = { 北京: ['大兴', '首都'], 上海: ['虹桥', '浦东'] };

const at = (date: string, minutes: number) =>
  addMinutes(`${date}T00:00:00+08:00`, minutes).slice(0, 16).replace('T', ' ');

/** 35 high-speed trains from 06:00, and 30 cheaper slow ones from 19:00: more than two pages. */
export function trainsOf(from: string, to: string, date: string) {
  return Array.from({ length: 65 }, (_, index) => {
    const fast = index < 35;
    const leaves = fast ? 360 + index * 22 : 1140 + (index - 35) * 9;
    const fares = fast ? { swz: 1873, ydz: 930, edz: 553 } : { yw: 304.5, yz: 177.5 };
    const each = (suffix: string, value) =>
      Object.fromEntries(PREFIXES.map((prefix) => [prefix + suffix, value(fares[prefix], prefix)]));
    return {
      trainNum: `${fast ? 'G' : 'K'}${101 + index * 2 + Number(from > to)}`,
      departStationName: (fast && STATIONS[from]) || from,
      destStationName: (fast && STATIONS[to]) || to,
      ...{ departureTime: at(date, leaves), arrivalTime: at(date, leaves + (fast ? 268 : 900)) },
      ...{ duration: fast ? '4时28分' : '15时', trainType: 'direct' },
      price: each('Price', (fare) => String(fare ?? '')),
      seatAvailable: each('Num', (fare, prefix) => (fare ? (prefix === 'swz' ? 0 : 99) : null)),
    };
  });
}

/** 15 flights on the hour from 07:00, the later ones cheaper. */
export function flightsOf(from: string, to: string, date: string) {
  return Array.from({ length: 15 }, (_, index) => ({
    ...{
      flightNumber: `CZ${3101 + index * 2 + Number(from > to)}`,
      airlineCompany: '南航',
      shareFlightNo: '',
    },
    departureAirport: AIRPORTS[from]?.[index % 2] ?? from,
    arrivalAirport: AIRPORTS[to]?.[index % 2] ?? to,
    ...{ departureTime: at(date, 420 + index * 60), arrivalTime: at(date, 555 + index * 60) },
    ...{ departureTerminal: 'T2', arrivalTerminal: '', cabinClass: '经济舱', type: '直飞' },
    ...{ remainingSeats: index === 0 ? 'null' : '9', basePrice: String(860 - index * 10), totalTax: '120' },
  }));
}

/** `lowestPrice` is under every rate that the detail has. */
export const HOTELS = [
  { hotelId: 500100, hotelName: '示例酒店（虹桥店）', starName: '高档型', brandName: '', lowestPrice: 368 },
  { hotelId: '500200', hotelName: '全季示例酒店', starName: 'null', brandName: 'null', lowestPrice: '398' },
].map((hotel) => ({ ...hotel, meal: '无早餐', refund: '限时取消', roomName: '大床房' }));
