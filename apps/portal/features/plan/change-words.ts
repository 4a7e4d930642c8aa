import type { Phrases } from '../../shared/language.js';

export const changeWords = {
  pin: { zh: '锁定', en: 'Pin' },
  unpin: { zh: '取消锁定', en: 'Unpin' },
  swap: { zh: '更换', en: 'Swap' },
  choose: { zh: '选这个', en: 'Choose' },
  taking: (name: string) => ({ zh: `改选 ${name}`, en: `Take ${name}` }),
  insteadOf: (name: string) => ({ zh: `更换 ${name}`, en: `Instead of ${name}` }),
  differenceHint: {
    zh: '差价和用时按整个行程计算。选定后会锁定这一项，并重新审核。',
    en: 'Differences are for the whole trip. Your choice is pinned, and the plan is reviewed again.',
  },
  current: { zh: '当前', en: 'Current' },
  left: (count: number) =>
    count === 0 ? { zh: '已售罄', en: 'Sold out' } : { zh: `余 ${count}`, en: `${count} left` },
  away: (km: number) => ({ zh: `${km.toFixed(1)} 公里`, en: `${km.toFixed(1)} km away` }),
  stars: (stars: number) => ({ zh: `${stars}星`, en: `${stars}-star` }),
  caveat: (zh: string, en: string) => ({ zh: `${zh}。`, en: `This ${en}.` }),
  andMore: (count: number) => ({ zh: `另有 ${count} 项。`, en: `And ${count} more.` }),
  samePrice: { zh: '总价不变', en: 'Same total' },
  sortBy: { zh: '排序', en: 'Sort by' },
  found: (shown: number, found: number) =>
    shown < found
      ? { zh: `${found} 项中最合适的 ${shown} 项`, en: `The best ${shown} of ${found}` }
      : { zh: `共 ${found} 项`, en: `${found} found` },
  nothing: {
    zh: '没有查到符合条件的结果。可以换个日期，或重新规划一次。',
    en: 'Nothing was found. Try another day, or plan the trip again.',
  },
  listing: { zh: '查询结果', en: 'Search results' },
  hotelsIn: (city: string) => ({ zh: `${city}的酒店`, en: `Hotels in ${city}` }),
  goBack: { zh: '恢复这个方案', en: 'Go back to this plan' },
  changes: { zh: '与上一版的区别', en: 'What changed' },
  removed: { zh: '原来', en: 'Was' },
  added: { zh: '现在', en: 'Now' },
} satisfies Phrases;

export const orderWords = {
  best: { zh: '推荐', en: 'Best' },
  price: { zh: '价格', en: 'Price' },
  departure: { zh: '出发', en: 'Departure' },
  duration: { zh: '用时', en: 'Duration' },
  distance: { zh: '距离', en: 'Distance' },
} satisfies Phrases;
