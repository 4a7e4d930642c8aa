import type { AuditArea } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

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
