import type { Phrases } from '../../shared/language.js';

export const words = {
  quoteAgain: { zh: '重新获取改签报价', en: 'Quote the change again' },
  changeTo: (service: string) => ({ zh: `改签到 ${service}`, en: `Change to ${service}` }),
  stage: { zh: '模拟航变', en: 'Simulate a disruption' },
  cancelled: { zh: '航班取消', en: 'The flight is cancelled' },
  delayed: (minutes: number) => ({ zh: `延误 ${minutes} 分钟`, en: `A delay of ${minutes} minutes` }),
  delayedHours: (hours: number) => ({ zh: `延误 ${hours} 小时`, en: `A delay of ${hours} hours` }),
  harmless: {
    zh: '这次延误不影响任何会议或后续行程，所以没有发出提醒。',
    en: 'That delay endangers no meeting or connection, so no alarm was raised.',
  },
  open: { zh: '查看详情', en: 'See what to do' },
} satisfies Phrases;
