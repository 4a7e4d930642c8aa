import type { Phrases } from '../../../shared/language.js';

export const words = {
  general: { zh: '基本信息', en: 'General' },
  gradesAndTiers: { zh: '职级与城市分级', en: 'Grades and city tiers' },
  chinese: { zh: '中文', en: 'Chinese' },
  english: { zh: '英文', en: 'English' },
  add: { zh: '添加', en: 'Add' },
  addTo: (list: string) => ({ zh: `添加：${list}`, en: `Add to ${list}` }),
  remove: (item: string) => ({ zh: `删除：${item}`, en: `Remove ${item}` }),
  moveUp: (item: string) => ({ zh: `上移：${item}`, en: `Move up ${item}` }),
  clear: { zh: '清除', en: 'Clear' },
  newKey: { zh: '新增项的名称或代码', en: 'Name or code of a new entry' },
  filter: (count: number) => ({ zh: `在 ${count} 项中查找`, en: `Find among ${count}` }),
  namesHint: { zh: '输入后按回车', en: 'Type, then press Enter' },
  everyone: { zh: '所有职级', en: 'Everyone' },
  byGrade: { zh: '按职级', en: 'By grade' },
  noLimit: { zh: '不限', en: 'No limit' },
  amountKind: { zh: '金额方式', en: 'Kind of amount' },
  unset: { zh: '未规定', en: 'Not set' },
  untitled: { zh: '新条目', en: 'New entry' },
  elsewhere: { zh: '其他地区', en: 'Elsewhere' },
} satisfies Phrases;
