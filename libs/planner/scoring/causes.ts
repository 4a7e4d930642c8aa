import type { Words } from '#travel';

/** What the traveller asked for, which a pin overrides. */
export const WISHES = {
  other_service: { zh: '不是你指定的班次', en: 'is not the service you asked for' },
  other_mode: { zh: '不是你要的交通方式', en: 'is not the mode you asked for' },
  slow_train: { zh: '不是高铁或动车', en: 'is not a high-speed train' },
  other_class: { zh: '不是你要的席别或舱位', en: 'is not the class you asked for' },
  other_hub: { zh: '不在你指定的车站或机场', en: 'does not use the station or airport you asked for' },
  departure_time: { zh: '不在你要求的时段出发', en: 'leaves outside the hours you asked for' },
  arrival_time: { zh: '到达时间晚于你的要求', en: 'arrives later than you asked' },
  declined: { zh: '已被你排除', en: 'was turned down by you' },
  other_room: { zh: '不是你要的房型', en: 'is not the kind of room you asked for' },
  too_few_stars: { zh: '星级低于你的要求', en: 'has fewer stars than you asked for' },
  too_far: { zh: '超出你要求的距离', en: 'is further away than you asked' },
  over_nightly_limit: { zh: '超出你定的每晚价格', en: 'costs more a night than you asked' },
} satisfies Record<string, Words>;

/** Why an offer is not combined. Each text completes "it …" or 「它……」. */
export const CAUSES = {
  ...WISHES,
  unreadable: { zh: '时间无法识别', en: 'has times that cannot be read' },
  not_pinned: { zh: '不是你锁定的那一项', en: 'is not the one you pinned' },
  departed: { zh: '已经出发或来不及赶上', en: 'has left, or can no longer be caught' },
  outside_request: { zh: '早于差旅单的开始日期', en: 'leaves before the travel request begins' },
  misses_meeting: { zh: '赶不上会议', en: 'arrives too late for the meeting' },
  during_meeting: { zh: '在会议结束后赶不上', en: 'cannot be reached after the meeting' },
  stars_unknown: { zh: '星级不详', en: 'has no known star rating' },
  sold_out: { zh: '已售罄', en: 'is sold out' },
  too_few_left: { zh: '余量不够所有人', en: 'has too few places left for everyone' },
  no_exchange_rate: {
    zh: '以公司未设汇率的货币报价',
    en: 'is priced in a currency that the company has no rate for',
  },
  blocked: { zh: '为差旅政策所禁止', en: 'is forbidden by the travel policy' },
  needs_approval: { zh: '超出差旅标准', en: 'is over the travel policy' },
  below_floor: { zh: '低于公司的舒适底线', en: 'is below the company’s minimum standard' },
  other_trip: { zh: '与你的另一次出差冲突', en: 'clashes with another trip of yours' },
  short_day: { zh: '留给办事的时间太少', en: 'leaves little of the day to work in' },
  no_fit: { zh: '与行程的其余部分接不上', en: 'does not fit the rest of the trip' },
  over_budget: { zh: '会让总价超出预算', en: 'takes the trip over its budget' },
} satisfies Record<string, Words>;

export type Cause = keyof typeof CAUSES;

export function shortage(left: number | null, travellers: number): Cause | null {
  if (left === null || left >= travellers) return null;
  return left === 0 ? 'sold_out' : 'too_few_left';
}
