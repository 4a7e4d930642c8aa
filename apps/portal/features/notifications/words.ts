import type { Phrases } from '../../shared/language.js';

export const words = {
  title: { zh: '通知', en: 'Notifications' },
  short: { zh: '通知', en: 'Notices' },
  withUnread: (count: number) => ({ zh: `通知，${count} 条未读`, en: `Notices, ${count} unread` }),
  unread: { zh: '未读', en: 'Unread' },
  readAll: { zh: '全部标为已读', en: 'Mark all as read' },
  none: { zh: '还没有通知', en: 'Nothing yet' },
  noneHint: {
    zh: '审批、预订和行程变动的消息会出现在这里。',
    en: 'News of approvals, bookings and disruption comes here.',
  },
} satisfies Phrases;
