import { z } from 'zod';
import { addDays, dateOf, inZone } from '#travel';
import { failureOf } from '../failures.js';
import { BEIJING } from '../mainland.js';
import type { Service } from '../service.js';
import { isTrain, tuniuOrdering } from './ordering.js';
import { reprice } from './placing.js';
import { covers, search } from './search.js';
import { TITLE, TUNIU, Wire } from './wire.js';

export const tuniu: Service = {
  name: TUNIU.name,
  title: TITLE,
  about: {
    zh: '中国大陆的机票、火车票和酒店：查询和下单，由出行人在途牛的页面付款。每个账户每分钟 5 次、每天 50 次调用。',
    en: "Flights, trains and hotels in mainland China: search and order. The traveller pays on Tuniu's page. An account has 5 calls a minute and 50 a day.",
  },
  address: 'https://openapi.tuniu.cn',
  key: 'personal',
  options: z.object({}),
  // Enough to price, order and follow one return trip with its hotel.
  quota: { perMinute: 5, perDay: 50, keptForBooking: 20 },
  open: (line) => ({
    async test(signal) {
      const departureDate = addDays(dateOf(inZone(line.now(), BEIJING)), 1);
      const route = { departureCityName: '北京', arrivalCityName: '天津', departureDate };
      try {
        const wire = new Wire(line, 'search', signal);
        const listing = z.object({ data: z.array(z.unknown()) });
        const { length } = (await wire.call('train', 'searchLowestPriceTrain', route, listing)).data;
        const value = {
          zh: `查到明天北京到天津的 ${length} 趟列车。`,
          en: `Found ${length} trains from Beijing to Tianjin tomorrow.`,
        };
        return { status: 'ok', value };
      } catch (error) {
        return failureOf(TITLE, line, error);
      }
    },
    supplier: {
      ...TUNIU,
      takesHints: true,
      covers,
      ordering: tuniuOrdering(line),
      search: (query, signal) => search(new Wire(line, 'search', signal), query),
      reprice: (item, signal) => reprice(new Wire(line, 'booking', signal), item),
      isSlowToPrice: (item) => !isTrain(item),
    },
  }),
};
