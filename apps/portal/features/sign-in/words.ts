import type { Phrases } from '../../shared/language.js';

export const words = {
  signIn: { zh: '登录', en: 'Sign in' },
  email: { zh: '工作邮箱', en: 'Work email' },
  password: { zh: '密码', en: 'Password' },
  emailMissing: { zh: '请输入工作邮箱', en: 'Enter your work email' },
  passwordMissing: { zh: '请输入密码', en: 'Enter your password' },
  samples: { zh: '示例账号', en: 'Sample accounts' },
  samplesHint: {
    zh: '密码在首次启动 TripDesk 时显示于终端。',
    en: 'Their password was printed in the terminal when TripDesk first started.',
  },
  promise: { zh: '一句话，\n安排好整趟出差。', en: 'One sentence.\nThe whole trip, planned.' },
  describe: { zh: '说出行程', en: 'Describe the trip' },
  describeHint: {
    zh: '去哪里、哪天、几点开会，中文英文都可以。',
    en: 'Where, when, and the meetings to make.',
  },
  compare: { zh: '比较方案', en: 'Compare the options' },
  compareHint: {
    zh: '火车、航班和酒店，按门到门的时间和总价比较。',
    en: 'Trains, flights and hotels, by door-to-door time and total price.',
  },
  trust: { zh: '放心出发', en: 'Set off with confidence' },
  trustHint: {
    zh: '每个方案都经过五项审核，每个价格都有出处。',
    en: 'Every plan passes through five checks, and every price has a source.',
  },
} satisfies Phrases;
