import { daysBetween } from '#travel';
import { startMcpFake } from './mcp-fake.js';

const HOTELS = [
  { hotelId: 9001, name: '示例酒店(虹桥店)', latitude: 31.2, longitude: 121.33, starRating: 4, nightly: 420 },
  { hotelId: 9002, name: '全季示例酒店', latitude: 31.23, longitude: 121.48, starRating: 0, nightly: 380.5 },
  { hotelId: 9003, name: '客满示例酒店', latitude: 31.24, longitude: 121.5, starRating: 5, nightly: null },
];

/** RollingGo's MCP server, with three hotels in Shanghai. Two adults, its default, pay more. */
export async function startRollingGo() {
  /** It has been seen to give `lowestPrice` for a night, and for the stay. */
  const quoting = { totals: false };
  const fake = await startMcpFake({
    searchHotels: {
      answer({ checkInParam: { stayNights, adultCount = 2 } }, { mood, key }) {
        if (mood === 'refusing') return JSON.stringify({ success: false, errorMessage: `${key} 无权查询` });
        const rows = HOTELS.map(({ nightly, ...hotel }, index) => {
          if (!nightly) return { ...hotel, price: { hasPrice: false } };
          const lowestPrice = (nightly + 60 * (adultCount - 1)) * (quoting.totals ? stayNights : 1);
          const message = quoting.totals
            ? `${stayNights}晚总价：${lowestPrice}CNY`
            : `最低价格：${lowestPrice}`;
          const currency = mood === 'malformed_row' && index === 0 ? null : 'CNY';
          return { ...hotel, brand: '', price: { hasPrice: true, currency, lowestPrice, message } };
        });
        return JSON.stringify({ success: true, hotelInformationList: mood === 'empty' ? [] : rows });
      },
    },
    getHotelDetail: {
      answer({ hotelId, dateParam }, { mood }) {
        const nightly = HOTELS.find((hotel) => hotel.hotelId === hotelId)?.nightly;
        const nights = daysBetween(dateParam.checkInDate, dateParam.checkOutDate);
        const rate = (roomNameCn: string, extra: number, isOnRequest: boolean) => ({
          ...{
            roomNameCn,
            totalPrice: nightly! * nights + extra,
            currency: 'CNY',
            inventoryCount: 2,
            isOnRequest,
          },
        });
        const rates = [rate('特价房', 0, true), rate('套房', 900, false), rate('大床房', 60.01, false)];
        return JSON.stringify({ success: true, roomRatePlans: nightly && mood !== 'empty' ? rates : [] });
      },
    },
  });
  return Object.assign(fake, { quoting });
}
