import type { Phrases } from '../shared/language.js';

export const words = {
  navigation: { zh: '主导航', en: 'Main navigation' },
  company: { zh: '公司管理', en: 'Company' },
  menu: { zh: '菜单', en: 'Menu' },
  skip: { zh: '跳到主要内容', en: 'Skip to the content' },
  signOut: { zh: '退出登录', en: 'Sign out' },
  crashed: { zh: '这部分内容无法显示', en: 'This could not be shown' },
  crashedHint: {
    zh: '可能是网络中断，或 TripDesk 刚刚更新。已保存的内容不受影响。',
    en: 'The connection may have dropped, or TripDesk was just updated. Nothing saved is lost.',
  },
  reload: { zh: '刷新页面', en: 'Reload' },
} satisfies Phrases;
