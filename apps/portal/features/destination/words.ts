import type { DestinationTopic, MapPin } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  open: { zh: '目的地简报和地图', en: 'Destination brief and map' },
  brief: { zh: '目的地简报', en: 'Destination brief' },
  noStops: { zh: '这个方案没有在外地停留。', en: 'This proposal has no stop away from home.' },
  source: { zh: '来源：', en: 'Source: ' },
  failed: { zh: '查询失败', en: 'Failed' },
  unverified: { zh: '来源未核实', en: 'Not verified by the source' },
  documents: { zh: '所需材料：', en: 'Documents: ' },
  allowance: (daily: string) => ({ zh: `伙食补助每天 ${daily}`, en: `Allowance ${daily} a day` }),
  noAllowance: { zh: '政策没有伙食补助', en: 'The policy pays no meal allowance' },
  from: (place: Words) => ({ zh: `距离从${place.zh}算起`, en: `Distances are from ${place.en}` }),
  km: (km: number) => ({ zh: `${km} 公里`, en: `${km} km` }),
  rating: (rating: number) => ({ zh: `${rating} 分`, en: `rated ${rating}` }),
  each: (price: string) => ({ zh: `人均 ${price}`, en: `${price} each` }),
  party: (total: string, count: number) => ({ zh: `${count} 人共 ${total}`, en: `${total} for ${count}` }),
  noPrice: { zh: '价格未知', en: 'Price not known' },
  rain: (percent: number) => ({ zh: `降雨概率 ${percent}%`, en: `${percent}% chance of rain` }),
  map: (city: Words) => ({ zh: `${city.zh}地图`, en: `Map of ${city.en}` }),
  legend: { zh: '图例', en: 'Legend' },
  whole: { zh: '全程', en: 'Whole visit' },
  close: { zh: '周边', en: 'Close up' },
  zoomIn: { zh: '放大', en: 'Zoom in' },
  zoomOut: { zh: '缩小', en: 'Zoom out' },
  sandbox: { zh: '（沙盒）', en: ' (sandbox)' },
  crowded: { zh: '放大可以看到更多地点和名称。', en: 'Zoom in for more places and names.' },
  noTiles: {
    zh: '未设置底图：上北下南，虚线为直线距离。',
    en: 'No base map is set. North is up, and dashes are straight lines.',
  },
  tilesFailed: {
    zh: '底图未能加载：上北下南，虚线为直线距离。',
    en: 'The base map did not load. North is up, and dashes are straight lines.',
  },
} satisfies Phrases;

export const topicWords: Record<DestinationTopic, Words> = {
  weather: { zh: '天气', en: 'Weather' },
  entry: { zh: '签证与护照', en: 'Visa and passport' },
  meals: { zh: '用餐', en: 'Meals' },
  sights: { zh: '景点', en: 'Sights' },
  news: { zh: '新闻', en: 'News' },
};

export const pinWords: Record<MapPin['kind'], Words> = {
  hotel: { zh: '你的酒店', en: 'Your hotel' },
  venue: { zh: '会场', en: 'Venue' },
  station: { zh: '车站', en: 'Station' },
  airport: { zh: '机场', en: 'Airport' },
  centre: { zh: '市中心', en: 'Centre' },
  sight: { zh: '景点', en: 'Sight' },
  meal: { zh: '餐馆', en: 'Meal' },
  other_hotel: { zh: '其他酒店', en: 'Other hotels' },
};
