import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  mine: { zh: '我的数据', en: 'Your data' },
  mineHint: {
    zh: '一个 JSON 文件，包含你的资料、对话、偏好、差旅单、预订和支付记录。证件号码保持遮蔽。如需抹除，请联系管理员。',
    en: 'One JSON file with your profile, conversations, preferences, requests, bookings and payments. Document numbers stay masked. To have it erased, ask an admin.',
  },
  download: { zh: '下载数据', en: 'Download the data' },
  theirs: { zh: '个人数据', en: 'Personal data' },
  theirsHint: {
    zh: '下载的文件包含此人的对话。每次下载和抹除都会记入审计日志。',
    en: "The download includes this person's conversations. Each download and erasure is in the audit log.",
  },
  deactivateFirst: { zh: '停用此人后才能抹除。', en: 'A person can be erased once they are deactivated.' },
  erase: { zh: '抹除', en: 'Erase' },
  eraseWho: (name: string): Words => ({ zh: `抹除${name}？`, en: `Erase ${name}?` }),
  eraseHint: {
    zh: '此人的对话、行程方案、证件、地点和偏好将被删除。差旅单、预订、账目和审计记录会保留，但不再有其姓名。此操作无法撤销。',
    en: 'Their conversations, plans, documents, places and preferences are deleted. Requests, bookings, the ledger and the audit log stay, without their name. This cannot be undone.',
  },
  typeEmail: (email: string): Words => ({ zh: `输入 ${email} 以确认`, en: `Type ${email} to confirm` }),
  erased: {
    zh: '此人的个人数据已被抹除。公司的记录仍然保留，但不再有其姓名。',
    en: "This person's data has been erased. The company's records stay, without their name.",
  },
} satisfies Phrases;
