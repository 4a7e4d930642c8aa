import type { Phrases } from './language.js';

export const words = {
  loading: { zh: '正在加载', en: 'Loading' },
  retry: { zh: '重试', en: 'Try again' },
  more: { zh: '加载更多', en: 'Load more' },
  loadFailed: { zh: '加载失败', en: 'This could not be loaded' },
  exportExcel: { zh: '导出 Excel', en: 'Export to Excel' },
  downloadFailed: { zh: '下载失败', en: 'This could not be downloaded' },
  unreachable: {
    zh: '连不上服务器，请检查网络后重试。',
    en: 'The server cannot be reached. Check your connection.',
  },
  unexpectedStatus: (status: number) => ({
    zh: `服务器暂时无法处理（HTTP ${status}），请稍后重试。`,
    en: `The server could not answer (HTTP ${status}). Try again shortly.`,
  }),
  unreadable: {
    zh: '无法读取服务器的应答，请刷新页面后重试。',
    en: 'The server’s answer could not be read. Reload the page and try again.',
  },
  notFound: { zh: '找不到这个页面', en: 'Page not found' },
  notFoundHint: {
    zh: '地址可能有误，或者它属于另一个账号。',
    en: 'The address may be wrong, or it may belong to another account.',
  },
  home: { zh: '回到首页', en: 'Back to the start' },
  sandbox: { zh: '沙盒数据', en: 'Sandbox' },
  suggestedReplies: { zh: '建议的回复', en: 'Suggested replies' },
  daysLater: (days: number) => ({
    zh: days > 0 ? `${days}天后` : `${-days}天前`,
    en: `${Math.abs(days)} ${Math.abs(days) === 1 ? 'day' : 'days'} ${days > 0 ? 'later' : 'earlier'}`,
  }),
} satisfies Phrases;
