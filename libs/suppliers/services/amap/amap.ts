import { z } from 'zod';
import { answering, proven } from '../rest.js';
import type { Service } from '../service.js';
import { drives, geocode, nearby } from './places.js';
import { weather } from './weather.js';
import { TITLE } from './wire.js';

const BEIJING = { name: { zh: '北京', en: 'Beijing' }, at: { lat: 39.91, lon: 116.4 } };

export const amap: Service = {
  name: 'amap',
  title: TITLE,
  about: {
    zh: '中国内地的地址定位、驾车时间、周边餐馆和景点、天气预报。需要“Web 服务”类型的密钥；商用前请确认授权。',
    en: 'Addresses, driving times, nearby meals and sights, and weather in mainland China. It needs a key of the Web Service type. Check that your licence allows commercial use.',
  },
  address: 'https://restapi.amap.com/v3',
  key: 'company',
  options: z.object({}),
  quota: null,
  open(line) {
    const locate = answering(TITLE, line, geocode.bind(null, line));
    return {
      knows: ({ country }) => country === 'CN',
      geocode: locate,
      drives: answering(TITLE, line, drives.bind(null, line)),
      nearby: answering(TITLE, line, nearby.bind(null, line)),
      weather: answering(TITLE, line, weather.bind(null, line)),
      test: async (signal) =>
        proven(TITLE, await locate(BEIJING, '朝阳区阜通东大街6号', signal), () => ({
          zh: '成功定位了北京的一个地址。',
          en: 'Located an address in Beijing.',
        })),
    };
  },
};
