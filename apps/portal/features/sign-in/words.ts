import type { SignOnFault } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  signIn: { zh: '登录', en: 'Sign in' },
  email: { zh: '工作邮箱', en: 'Work email' },
  password: { zh: '密码', en: 'Password' },
  emailMissing: { zh: '请输入工作邮箱', en: 'Enter your work email' },
  passwordMissing: { zh: '请输入密码', en: 'Enter your password' },
  companyAccount: { zh: '用公司账号登录', en: 'Continue with your company account' },
  continueWith: (name: string) => ({ zh: `用 ${name} 登录`, en: `Continue with ${name}` }),
  forgotten: { zh: '忘记密码？', en: 'Forgotten your password?' },
  resetPassword: { zh: '重设密码', en: 'Reset your password' },
  sendLink: { zh: '发送链接', en: 'Email me a link' },
  resetAsked: (email: string) => ({
    zh: `如果 ${email} 可以用密码登录，链接已在路上，1 小时内有效。`,
    en: `If ${email} signs in with a password, a link is on its way. It works for an hour.`,
  }),
  askAnAdmin: {
    zh: '这里没有开启邮件，请向管理员索取重设密码的链接。',
    en: 'Email is off here. Ask an admin for a link to reset your password.',
  },
  backToSignIn: { zh: '返回登录', en: 'Back to signing in' },
  welcome: { zh: '欢迎使用 TripDesk', en: 'Welcome to TripDesk' },
  choosePassword: { zh: '设置密码', en: 'Choose a password' },
  newPassword: { zh: '新密码', en: 'New password' },
  again: { zh: '再输一次', en: 'Type it again' },
  passwordRule: (least: number) => ({ zh: `至少 ${least} 个字符`, en: `At least ${least} characters` }),
  mismatch: { zh: '两次输入不一致', en: 'The two do not match' },
  saveAndSignIn: { zh: '保存并登录', en: 'Save and sign in' },
  invite: { zh: '邀请', en: 'Invite' },
  inviteOrReset: { zh: '邀请或重设密码', en: 'Invite, or reset the password' },
  mailed: (name: string) => ({
    zh: `链接将通过邮件发给${name}。`,
    en: `A link is on its way to ${name} by email.`,
  }),
  passOn: (name: string) => ({ zh: `请把链接只发给${name}`, en: `Give this link to ${name} alone` }),
  worksUntil: { zh: '只能使用一次，有效期至 ', en: 'It works once, until ' },
  unlink: { zh: '解除单点登录绑定', en: 'Unlink single sign-on' },
  unlinked: { zh: '已解除绑定', en: 'Unlinked' },
  askUnlink: (name: string) => ({ zh: `解除${name}的绑定？`, en: `Unlink the account of ${name}?` }),
  unlinkHint: {
    zh: '对方的登录会结束。下一个以其邮箱登录的公司账号将被绑定。',
    en: 'Their sign-ins end. The next company account to sign in with their address is linked.',
  },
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

export const FAULTS: Record<SignOnFault, Words> = {
  unreachable: {
    zh: '连不上公司的登录服务，请稍后再试。',
    en: 'Your company’s sign-on service does not answer. Try again shortly.',
  },
  expired: {
    zh: '这次登录已超时，或是在另一个浏览器里开始的，请再试一次。',
    en: 'That sign-in took too long, or began in another browser. Try again.',
  },
  denied: {
    zh: '登录已取消，或被公司的登录服务拒绝。',
    en: 'The sign-in was cancelled, or your company’s sign-on service refused it.',
  },
  rejected: {
    zh: '登录服务的应答未通过校验。请告知管理员，原因记在服务器日志里。',
    en: 'The sign-on service’s answer could not be accepted. Tell an admin: the cause is in the server’s log.',
  },
  unverified: {
    zh: '你的公司账号没有经过验证的邮箱，请联系管理员。',
    en: 'Your company account has no verified email address. Ask an admin.',
  },
  unknown_person: {
    zh: '你的公司账号还没有加入 TripDesk，或已被停用，请联系管理员。',
    en: 'You have not been added to TripDesk, or were deactivated. Ask an admin.',
  },
  other_account: {
    zh: '这个邮箱已绑定另一个公司账号，请让管理员先解除绑定。',
    en: 'This address is linked to another company account. Ask an admin to unlink it.',
  },
};
