import type { AuditArea } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';
import { words as people } from '../people/words.js';

export const words = {
  title: { zh: '审计日志', en: 'Audit log' },
  search: { zh: '搜索内容、姓名、邮箱或编号', en: 'Search words, names, emails or ids' },
  area: { zh: '类别', en: 'Area' },
  anyArea: { zh: '全部类别', en: 'Any area' },
  from: { zh: '从', en: 'From' },
  to: { zh: '到', en: 'To' },
  only: (name: string) => ({ zh: `只看${name}的记录`, en: `Only entries by or about ${name}` }),
  onePerson: { zh: '此人', en: 'this person' },
  everyone: { zh: '显示所有人', en: 'Show everyone' },
  system: { zh: 'TripDesk', en: 'TripDesk' },
  erased: { zh: '（已删除的人员）', en: '(an erased person)' },
  byKey: { zh: '通过 API 密钥', en: 'By API key' },
  details: { zh: '详情', en: 'Details' },
  action: { zh: '操作代码', en: 'Action code' },
  keyUsed: { zh: '所用密钥', en: 'Key used' },
  yes: { zh: '是', en: 'Yes' },
  no: { zh: '否', en: 'No' },
  empty: { zh: '没有符合条件的记录', en: 'No entries match' },
  emptyHint: {
    zh: '审批、政策、人员、密钥和资金的每次变动都会记在这里，且无法修改。',
    en: 'Decisions, and changes to policy, people, keys and money, are recorded here and cannot be altered.',
  },
} satisfies Phrases;

export const AREA_NAMES: Record<AuditArea, Words> = {
  decisions: { zh: '审批', en: 'Decisions' },
  policy: { zh: '政策', en: 'Policy' },
  people: { zh: '人员与角色', en: 'People and roles' },
  'sign-in': { zh: '登录', en: 'Sign-in' },
  keys: { zh: '密钥', en: 'Keys' },
  money: { zh: '资金', en: 'Money' },
  settings: { zh: '设置', en: 'Settings' },
  data: { zh: '数据', en: 'Data' },
};

/** Of a person, and of a connection. */
export const FIELD_NAMES: Record<string, Words> = {
  ...{ name: people.name, email: people.email, staffNumber: people.staffNumber, roles: people.roles },
  ...{ department: people.department, grade: people.grade, managerId: people.manager },
  ...{ costCentre: people.costCentre, baseCity: people.baseCity },
  address: { zh: '地址', en: 'Address' },
  quota: { zh: '调用额度', en: 'Quota' },
  options: { zh: '选项', en: 'Options' },
  enabled: { zh: '启用状态', en: 'On or off' },
};

/** Of keys, confirmations and travel-desk tasks, with the outcomes of a task. */
export const KIND_NAMES: Record<string, Words> = {
  personal: { zh: '个人密钥', en: 'Personal key' },
  company: { zh: '公司密钥', en: 'Company key' },
  purchase: { zh: '预订', en: 'Purchase' },
  replacement: { zh: '改订', en: 'Replacement' },
  cancellation: { zh: '取消', en: 'Cancellation' },
  book: { zh: '预订', en: 'Booking' },
  change: { zh: '变更', en: 'Change' },
  cancel: { zh: '取消', en: 'Cancellation' },
  verify: { zh: '核实订单', en: 'Order to verify' },
  stray: { zh: '多出的订单', en: 'Stray order' },
  unapproved: { zh: '先订后批未获批准', en: 'Booked first, and not approved' },
  disruption: { zh: '航班异常', en: 'Flight disruption' },
  refund: { zh: '退款', en: 'Refund' },
  reconcile: { zh: '对账差异', en: 'Difference in the books' },
  unreconciled: { zh: '未能对账', en: 'Day not reconciled' },
  done: { zh: '已办妥', en: 'Done' },
  not_done: { zh: '未办成', en: 'Not done' },
};
