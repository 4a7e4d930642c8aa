import type { LinkPurpose } from '#contracts';
import type { NewMail } from '#deliveries';

type Letter = Pick<NewMail, 'subject' | 'paragraphs' | 'link'>;

const WELCOME = { zh: '欢迎使用 TripDesk', en: 'You are invited to TripDesk' };
const ADDED = {
  zh: '公司已为你开通 TripDesk，用来规划、申请和预订出差。',
  en: 'Your company has added you to TripDesk, where you plan, request and book business trips.',
};

export function linkLetter(purpose: LinkPurpose, path: string, hours: number): Letter {
  const lasts =
    hours > 24
      ? { zh: `${hours / 24} 天`, en: `${hours / 24} days` }
      : { zh: `${hours} 小时`, en: `${hours} ${hours === 1 ? 'hour' : 'hours'}` };
  const once = { zh: `链接只能使用一次，${lasts.zh}内有效。`, en: `The link works once, for ${lasts.en}.` };
  const link = { label: { zh: '设置密码', en: 'Choose a password' }, path };
  if (purpose === 'invitation') return { subject: WELCOME, paragraphs: [ADDED, once], link };
  const asked = {
    zh: '有人请求重设你的 TripDesk 密码。如果你并不需要，请忽略这封邮件，密码不会改变。',
    en: 'Someone asked to reset your TripDesk password. If you do not need that, ignore this email and nothing changes.',
  };
  return {
    subject: { zh: '重设 TripDesk 密码', en: 'Reset your TripDesk password' },
    paragraphs: [asked, once],
    link,
  };
}

export const SIGN_ON_LETTER: Letter = {
  subject: WELCOME,
  paragraphs: [ADDED, { zh: '请用公司账号登录。', en: 'Sign in with your company account.' }],
  link: { label: { zh: '打开 TripDesk', en: 'Open TripDesk' }, path: '/' },
};

export const CHANGED_LETTER: Letter = {
  subject: { zh: '你的 TripDesk 密码已更改', en: 'Your TripDesk password was changed' },
  paragraphs: [
    {
      zh: '其他设备上的登录已结束。如果不是你本人操作，请立即联系管理员。',
      en: 'Your other sign-ins have ended. If this was not you, tell an admin at once.',
    },
  ],
};
