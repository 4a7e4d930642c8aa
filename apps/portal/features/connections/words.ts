import type { AccountUsage, Replay, SupplierCall } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  title: { zh: '连接', en: 'Connections' },
  sandboxInUse: {
    zh: '还没有连接真实供应商，所有报价都是沙盒数据。',
    en: 'No real supplier is connected, so every offer is from a sandbox.',
  },
  connected: { zh: '已连接', en: 'Connected' },
  available: { zh: '可以连接', en: 'Available' },
  availableHint: {
    zh: '连接之前，不会向这些服务发送任何内容。',
    en: 'Nothing is sent to a service until it is connected.',
  },
  connect: { zh: '连接', en: 'Connect' },
  connectTo: (name: string) => ({ zh: `连接 ${name}`, en: `Connect ${name}` }),
  unofficial: { zh: '非官方', en: 'Unofficial' },
  off: { zh: '已停用', en: 'Off' },
  notUsed: { zh: '未生效', en: 'Not used' },
  overridden: (setting: string) => ({
    zh: `服务器设置了 ${setting}，以该设置为准，这里的连接不生效。`,
    en: `The server sets ${setting}, which wins: a connection here is not used.`,
  }),
  needsKey: { zh: '需要密钥', en: 'Needs a key' },
  personalOnly: { zh: '仅个人密钥', en: 'Personal keys only' },
  untested: { zh: '未测试', en: 'Not tested' },
  passed: { zh: '测试通过', en: 'Test passed' },
  failed: { zh: '测试失败', en: 'Test failed' },
  enabled: { zh: '启用', en: 'On' },
  test: { zh: '测试', en: 'Test' },
  edit: { zh: '设置', en: 'Settings' },
  name: { zh: '名称', en: 'Name' },
  model: { zh: '模型', en: 'Model' },
  address: { zh: '地址', en: 'Address' },
  addressMoved: {
    zh: '已保存的密钥不会发往新地址：公司密钥须重新输入，员工的个人密钥会被删除，已有订单改由差旅服务台处理。',
    en: 'Stored keys are not sent to a new address. Enter the company’s again; employees’ own are removed, and existing orders go to the travel desk.',
  },
  key: { zh: '密钥', en: 'Key' },
  keyHint: {
    zh: '加密保存，之后任何人都看不到。',
    en: 'It is stored encrypted, and nobody can read it back.',
  },
  keyOptional: { zh: '服务不需要时可留空。', en: 'Leave it blank if the service needs none.' },
  keyPersonal: {
    zh: '留空则只有填写了个人密钥的员工能使用。',
    en: 'Left blank, only employees who enter their own can use it.',
  },
  keyFor: (name: string) => ({ zh: `${name} 的密钥`, en: `Key for ${name}` }),
  sentTo: (address: string) => ({ zh: `只会发往 ${address}。`, en: `It is sent only to ${address}.` }),
  keyNone: { zh: '未设置', en: 'Not set' },
  keySet: { zh: '设置于', en: 'Set on' },
  keyUnreadable: { zh: '主密钥已丢失，请重新输入', en: 'Its master key is lost. Enter it again.' },
  setKey: { zh: '设置密钥', en: 'Set key' },
  replaceKey: { zh: '更换密钥', en: 'Replace key' },
  removeKey: { zh: '删除密钥', en: 'Remove key' },
  askRemoveKey: (name: string) => ({ zh: `删除 ${name} 的密钥？`, en: `Remove the key for ${name}?` }),
  removeKeyHint: {
    zh: '在重新输入之前，用它下的订单要由差旅服务台改签或取消。',
    en: 'Until it is entered again, the travel desk has to change or cancel its orders.',
  },
  remove: { zh: '移除', en: 'Remove' },
  askRemove: (name: string) => ({ zh: `移除 ${name}？`, en: `Remove ${name}?` }),
  removeHint: {
    zh: '公司和员工的密钥都会删除，已有订单此后只能由差旅服务台改签或取消。只想暂停，请改用“启用”开关。',
    en: 'The company’s and employees’ keys are deleted, and from then on the travel desk has to change or cancel its orders. To pause it, switch it off instead.',
  },
  personalKeys: { zh: '个人密钥', en: 'Personal keys' },
  quota: { zh: '剩余额度', en: 'Quota left' },
  quotaLeft: (day: number, searches: number, minute: number) => ({
    zh: `24 小时内还剩 ${day} 次（${searches} 次可用于查询），这一分钟还剩 ${minute} 次`,
    en: `${day} in 24 hours (${searches} for searches), ${minute} this minute`,
  }),
  used: { zh: '24 小时内调用', en: 'Calls in 24 hours' },
  until: { zh: '恢复时间：', en: 'Until' },
  ownQuota: { zh: '按合同设置调用额度', en: 'Set the quota of our contract' },
  perMinute: { zh: '每分钟', en: 'A minute' },
  perDay: { zh: '每天', en: 'A day' },
  keptForBooking: { zh: '留给预订', en: 'Kept for booking' },
  needed: { zh: '请填写', en: 'This is needed' },
  onePerLine: { zh: '每行一个', en: 'One on each line' },

  ownKeys: { zh: '我的供应商密钥', en: 'My supplier keys' },
  ownKeysHint: {
    zh: '在这些供应商处有自己的账户时，可以填写密钥。它只用于你的查询和你本人的订单。',
    en: 'If you have your own account at one of these, enter its key. It serves only your searches and your own orders.',
  },
  companyServes: { zh: '未设置，使用公司的密钥', en: 'Not set, so the company’s is used' },

  calls: { zh: '调用记录', en: 'Calls' },
  outsideCalls: { zh: '对外调用', en: 'Calls to outside services' },
  back: { zh: '全部连接', en: 'All connections' },
  noCalls: { zh: '没有调用记录', en: 'No calls' },
  noCallsHint: {
    zh: '测试、查询和订单发出的每次调用都会列在这里，过期后删除。',
    en: 'Each call of a test, search or order is listed here, until it is too old to keep.',
  },
  notSent: { zh: '未发出', en: 'Not sent' },
  noAnswer: { zh: '无答复', en: 'No answer' },
  personalKey: { zh: '个人密钥', en: 'Personal key' },
  traceId: { zh: '追踪 ID', en: 'Trace id' },
  request: { zh: '请求', en: 'Request' },
  response: { zh: '答复', en: 'Answer' },
  shortened: {
    zh: '这里只显示开头，API 提供全文。',
    en: 'Only its start is shown. The API gives all of it.',
  },
  replay: { zh: '重放', en: 'Replay' },
  replayHint: {
    zh: '把记录的答复再交给适配器读一遍，不会发出任何请求。',
    en: 'Feeds the logged answers to the adapter again. Nothing is sent.',
  },
  offers: (count: number) => ({ zh: `${count} 个报价`, en: `${count} ${count === 1 ? 'offer' : 'offers'}` }),
} satisfies Phrases;

export const holdWords: Record<NonNullable<AccountUsage['hold']>['cause'], Words> = {
  minute: { zh: '这一分钟的额度已用完。', en: 'This minute’s calls are used up.' },
  day: { zh: '今天的额度已用完。', en: 'The day’s calls are used up.' },
  kept: { zh: '余下的额度留给预订。', en: 'The remaining calls are kept for booking.' },
  paused: { zh: '服务要求暂缓调用。', en: 'The service has asked for fewer calls.' },
  resting: { zh: '服务连续出错，已暂停调用。', en: 'It keeps failing, so it is not being called.' },
};

export const enquiryWords: Record<NonNullable<SupplierCall['enquiry']>, Words> = {
  search: { zh: '查询', en: 'Search' },
  reprice: { zh: '核价', en: 'Price check' },
  test: { zh: '测试', en: 'Test' },
};

export const replayWords: Record<Replay['status'], Words> = {
  ok: { zh: '成功', en: 'Answered' },
  empty: { zh: '没有结果', en: 'Nothing found' },
  partial: { zh: '部分结果', en: 'Partial' },
  failed: { zh: '失败', en: 'Failed' },
};
