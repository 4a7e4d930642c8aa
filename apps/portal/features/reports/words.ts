import type { Phrases } from '../../shared/language.js';

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const words = {
  title: { zh: '报表', en: 'Reports' },
  spend: { zh: '支出', en: 'Spend' },
  compliance: { zh: '合规', en: 'Compliance' },
  savings: { zh: '错失的节省', en: 'Missed savings' },
  approvals: { zh: '审批用时', en: 'Approval times' },
  models: { zh: '模型费用', en: 'Model cost' },
  whereabouts: { zh: '今天谁在哪里', en: 'Who is where' },

  period: { zh: '期间', en: 'Period' },
  lastTwelve: { zh: '近 12 个月', en: 'Last 12 months' },
  thisYear: { zh: '今年', en: 'This year' },
  thisMonth: { zh: '本月', en: 'This month' },
  lastMonth: { zh: '上月', en: 'Last month' },
  chosenDays: { zh: '自选日期', en: 'Chosen days' },
  from: { zh: '从', en: 'From' },
  to: { zh: '至', en: 'To' },
  realOnly: { zh: '不含沙盒和示例数据', en: 'Leave out sandbox and sample data' },
  company: { zh: '全公司', en: 'The whole company' },
  team: { zh: '你和你的下属', en: 'You and your people' },
  inZone: (zone: string) => ({ zh: `日期按 ${zone} 时区`, en: `days are in ${zone}` }),

  chart: { zh: '图表', en: 'Chart' },
  table: { zh: '表格', en: 'Table' },
  csv: (title: string) => ({ zh: `下载 CSV：${title}`, en: `Download CSV: ${title}` }),
  chartOf: (title: string) => ({
    zh: `${title}柱状图，数字见表格`,
    en: `${title}: a bar chart, whose figures are in the table`,
  }),
  largest: (shown: number, all: number) => ({
    zh: `共 ${all} 项，图中是最大的 ${shown} 项。`,
    en: `The largest ${shown} of ${all}. The table has them all.`,
  }),
  nothingToChart: { zh: '没有可显示的数字。', en: 'There are no figures to show.' },
  empty: { zh: '这段时间没有记录', en: 'Nothing in this period' },
  emptyHint: { zh: '可以换一个期间再看。', en: 'Try other days.' },
  unknown: { zh: '未知', en: 'Unknown' },
  month: { zh: '月份', en: 'Month' },
  department: { zh: '部门', en: 'Department' },
  costCentre: { zh: '成本中心', en: 'Cost centre' },
  route: { zh: '线路', en: 'Route' },
  apart: {
    zh: '不同币种之间，以及真实、沙盒和示例数据之间不相加。选择一项查看图表。',
    en: 'Currencies are never added together, nor are real, sandbox and sample figures. Choose one to chart.',
  },

  net: { zh: '净支出', en: 'Net spend' },
  purchases: { zh: '购买', en: 'Purchases' },
  changes: { zh: '改签差价', en: 'Changes' },
  fees: { zh: '退改手续费', en: 'Fees' },
  refunds: { zh: '退款', en: 'Refunds' },
  shares: { zh: '个人承担', en: 'Personal shares' },
  elsewhere: { zh: '在别处预订', en: 'Booked elsewhere' },
  unpriced: (count: number) => ({
    zh: `${count} 项预订价格未知`,
    en: `${counted(count, 'booking')} of unknown price`,
  }),
  notInSums: { zh: '未计入', en: 'Not in these sums' },

  rate: { zh: '合规率', en: 'Compliance rate' },
  compliant: { zh: '合规的预订', en: 'Compliant' },
  outOf: (part: number, whole: number) => ({ zh: `${whole} 项中的 ${part} 项`, en: `${part} of ${whole}` }),
  unchecked: { zh: '未核对', en: 'Not checked' },
  uncheckedHint: { zh: '在别处预订，不计入合规率', en: 'Booked elsewhere, so not in the rate' },
  breaking: { zh: '违反条款的预订', en: 'Bookings that broke a clause' },
  asBought: { zh: '按购买时的政策，含已获特批的', en: 'By the policy when bought, exceptions included' },
  clause: { zh: '条款', en: 'Clause' },
  bookings: { zh: '预订数', en: 'Bookings' },

  dearer: (dearer: number, tickets: number, fares: string) => ({
    zh: `${tickets} 张票（共 ${fares}）中，有 ${dearer} 张高于购买时的合理最低票价`,
    en: `${dearer} of ${counted(tickets, 'ticket')} (${fares} in all) cost more than the lowest logical fare then on sale`,
  }),
  uncompared: (count: number) => ({
    zh: `${count} 张在别处购买的票`,
    en: `${counted(count, 'ticket')} bought elsewhere`,
  }),

  median: { zh: '用时中位数', en: 'Median time' },
  p90: { zh: '九成不超过', en: 'Nine in ten within' },
  decisions: { zh: '审批次数', en: 'Decisions' },
  rejected: (count: number) => ({ zh: `其中驳回 ${count} 次`, en: `${count} rejected` }),
  waiting: { zh: '正在等待审批', en: 'Waiting now' },
  since: { zh: '最早的始于', en: 'The oldest since' },
  approver: { zh: '审批人', en: 'Approver' },
  hours: (hours: string) => ({ zh: `${hours} 小时`, en: `${hours} h` }),

  model: { zh: '模型', en: 'Model' },
  tokens: { zh: 'Token 数', en: 'Tokens' },
  cost: { zh: '费用', en: 'Cost' },
  input: { zh: '输入', en: 'Input' },
  cached: { zh: '缓存命中的输入', en: 'Cached input' },
  output: { zh: '输出', en: 'Output' },
  unpricedTokens: (tokens: string) => ({
    zh: `${tokens} 个 Token 未定价`,
    en: `${tokens} tokens have no price`,
  }),
  noModelUse: { zh: '这段时间没有调用模型', en: 'No model was used in this period' },
  noModelHint: {
    zh: '连接模型后，这里显示 Token 用量。',
    en: 'Once a model is connected, its tokens are counted here.',
  },
  prices: { zh: '每百万 Token 的价格', en: 'Prices for a million tokens' },
  pricesHint: {
    zh: '请按服务商的价目填写。价格适用于所有期间；没有价格的模型只显示 Token 数。',
    en: 'Copy them from your provider. They apply to every period, and a model without prices shows tokens alone.',
  },
  currency: { zh: '币种', en: 'Currency' },
  save: { zh: '保存', en: 'Save' },
  remove: { zh: '删除', en: 'Remove' },

  nobodyAway: { zh: '今天没有人出差', en: 'Nobody is away today' },
  nobodyAwayHint: {
    zh: '这里依据的是预订和已批准的差旅单，不是定位。',
    en: 'This goes by bookings and approved requests, never by tracking.',
  },
  place: { zh: '地点', en: 'Place' },
  people: { zh: '人数', en: 'People' },
  until: { zh: '至', en: 'until' },
} satisfies Phrases;
