import {
  plural,
  type Dimension,
  type Effect,
  type Label,
  type Preference,
  type Verdict,
  type Words,
} from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  plan: { zh: '行程方案', en: 'Trip plan' },
  earlierPlan: { zh: '之前的方案', en: 'Earlier plan' },
  total: { zh: '交通与住宿合计', en: 'Tickets and rooms' },
  doorToDoor: { zh: '门到门', en: 'Door to door' },
  nights: (count: number) => ({ zh: `${count}晚`, en: plural(count, 'night') }),
  rooms: (count: number) => ({ zh: `${count}间`, en: plural(count, 'room') }),
  travellers: (count: number) => ({ zh: `${count}人`, en: plural(count, 'traveller') }),
  breakfast: { zh: '含早餐', en: 'with breakfast' },
  noBreakfast: { zh: '不含早餐', en: 'no breakfast' },
  toMeeting: (km: number) => ({
    zh: `距会场 ${km.toFixed(1)} 公里`,
    en: `${km.toFixed(1)} km from the meeting`,
  }),
  booked: { zh: '已订票，不计入合计', en: 'already booked, not in the total' },
  pinned: { zh: '已锁定', en: 'Pinned' },
  compare: { zh: '方案对比', en: 'Compare the options' },
  compareHint: { zh: '选择一个，查看下方详情', en: 'Select one to see its details below' },
  noHotel: { zh: '无需住宿', en: 'No hotel' },
  details: { zh: '方案详情', en: 'Details' },
  preferences: { zh: '已考虑的偏好', en: 'Preferences applied' },
  timeline: { zh: '门到门行程', en: 'Door-to-door timeline' },
  localTimes: { zh: '均为当地时间', en: 'Local times' },
  estimated: { zh: '估算', en: 'estimated' },
  until: { zh: '至', en: 'until' },
  costs: { zh: '费用明细', en: 'Cost breakdown' },
  estimates: { zh: '另计估算，不含在合计中', en: 'Estimates, not in the total' },
  about: { zh: '约', en: 'about' },
  cap: { zh: '标准', en: 'cap' },
  source: (supplier: string) => ({ zh: `来源 ${supplier}，报价于`, en: `From ${supplier}, quoted` }),
  expired: { zh: '报价已过期', en: 'Quote expired' },
  review: { zh: '五项审核', en: 'Five checks' },
  setAside: (count: number) => ({
    zh: `未采用的 ${count} 个选项及原因`,
    en: `${plural(count, 'offer')} set aside, and why`,
  }),
  dropped: { zh: '审核后剔除', en: 'Dropped after review' },
  notRecommended: { zh: '不作推荐', en: 'Not recommended' },
  ruledOut: { zh: '已排除', en: 'Ruled out' },
  leftOut: { zh: '未参与比较', en: 'Left out before comparing' },
  infeasible: { zh: '没有满足全部条件的方案', en: 'No plan meets every condition' },
  infeasibleHint: { zh: '请换个日期或放宽条件再试。', en: 'Try another date, or loosen a condition.' },
} satisfies Phrases;

export const briefWords = {
  title: { zh: '我的理解', en: 'As understood' },
  travel: { zh: '行程', en: 'Travel' },
  meeting: { zh: '会议', en: 'Meeting' },
  stay: { zh: '住宿', en: 'Stay' },
  conditions: { zh: '条件', en: 'Conditions' },
  assumed: { zh: '假设', en: 'Assumed' },
  unread: { zh: '未理解', en: 'Not understood' },
  quoted: (text: string) => ({ zh: `「${text}」`, en: `“${text}”` }),
  unknown: { zh: '待定', en: 'to be decided' },
  train: { zh: '火车', en: 'by train' },
  highSpeed: { zh: '高铁或动车', en: 'by high-speed train' },
  flight: { zh: '飞机', en: 'by air' },
  booked: { zh: '已订票', en: 'already booked' },
  eveningBefore: { zh: '可前一晚出发', en: 'or the evening before' },
  departAfter: (time: string) => ({ zh: `${time}后出发`, en: `leave after ${time}` }),
  departBefore: (time: string) => ({ zh: `${time}前出发`, en: `leave before ${time}` }),
  arriveBy: (time: string) => ({ zh: `${time}前到达`, en: `arrive by ${time}` }),
  budget: (price: string) => ({ zh: `预算 ${price}`, en: `budget ${price}` }),
  maxNightly: (price: string) => ({ zh: `每晚不超过 ${price}`, en: `up to ${price} a night` }),
  near: (place: string) => ({ zh: `住在${place}附近`, en: `stay near ${place}` }),
  withinKm: (km: number) => ({ zh: `酒店在 ${km} 公里内`, en: `hotel within ${km} km` }),
  minStars: (stars: number) => ({ zh: `${stars}星及以上`, en: `${stars} stars or more` }),
  followsRequest: { zh: '按已批准的差旅单', en: 'follows your approved travel request' },
} satisfies Phrases;

export const stanceWords: Record<Preference['stance'], Words> = {
  prefer: { zh: '偏好', en: 'prefer' },
  avoid: { zh: '避开', en: 'avoid' },
};

/** The values of preferences that are codes. A brand, airline or station is shown as it is. */
export const leaningWords: Partial<Record<string, Words>> = {
  train: { zh: '火车', en: 'trains' },
  flight: { zh: '飞机', en: 'flights' },
  early_morning: { zh: '清晨出发', en: 'early mornings' },
  morning: { zh: '上午出发', en: 'mornings' },
  afternoon: { zh: '下午出发', en: 'afternoons' },
  evening: { zh: '晚上出发', en: 'evenings' },
  red_eye: { zh: '红眼班次', en: 'red-eyes' },
  included: { zh: '含早餐', en: 'breakfast included' },
  window: { zh: '靠窗', en: 'a window seat' },
  aisle: { zh: '靠过道', en: 'an aisle seat' },
};

export const roomWords: Partial<Record<string, Words>> = {
  single: { zh: '单人间', en: 'single room' },
  king: { zh: '大床房', en: 'king room' },
  twin: { zh: '双床房', en: 'twin room' },
};

export const labelWords: Record<Label, Words> = {
  best: { zh: '推荐', en: 'Recommended' },
  cheapest: { zh: '最省钱', en: 'Cheapest' },
  fastest: { zh: '最快', en: 'Fastest' },
  preferred: { zh: '最合偏好', en: 'Your preferences' },
};

export const dimensionWords: Record<Dimension, Words> = {
  completeness: { zh: '行程完整', en: 'Completeness' },
  timing: { zh: '时间衔接', en: 'Timing' },
  authorisation: { zh: '出差授权', en: 'Authorisation' },
  policy: { zh: '差旅政策', en: 'Policy' },
  route: { zh: '路线合理', en: 'Route' },
};

export const verdictWords: Record<Verdict, Words> = {
  pass: { zh: '通过', en: 'Pass' },
  warning: { zh: '注意', en: 'Warning' },
  fail: { zh: '未通过', en: 'Fail' },
};

export const reviewWords: Record<Verdict, Words> = {
  pass: { zh: '五项均通过', en: 'Checks passed' },
  warning: { zh: '有注意事项', en: 'Has warnings' },
  fail: { zh: '审核未通过', en: 'Failed a check' },
};

export const effectWords: Record<Effect | 'none', Words> = {
  none: { zh: '符合政策', en: 'In policy' },
  warn: { zh: '政策提醒', en: 'Policy warning' },
  pay_excess: { zh: '超标自付', en: 'You pay the excess' },
  approval: { zh: '需要审批', en: 'Needs approval' },
  block: { zh: '政策禁止', en: 'Not allowed' },
};
