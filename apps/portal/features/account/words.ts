import type { ApiKey, Scope } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  profileHint: {
    zh: '这些资料由管理员维护。没有说从哪里出发时，行程从常驻城市开始。',
    en: 'An admin keeps these details. A trip starts from your base city unless you name another.',
  },
  email: { zh: '工作邮箱', en: 'Work email' },
  baseCity: { zh: '常驻城市', en: 'Base city' },
  noBaseCity: { zh: '未设置', en: 'Not set' },
  elsewhere: { zh: '出行证件、代订人和我的数据', en: 'Travel documents, arrangers and your data' },
  account: { zh: '我的账号', en: 'My account' },
  keys: { zh: 'API 密钥', en: 'API keys' },
  ownHint: {
    zh: '让你自己的 AI 助手或程序以你的身份规划行程。密钥不能确认订单、付款或审批。',
    en: 'Let your own assistant or program plan as you. No key can confirm a booking, pay or approve.',
  },
  everyones: { zh: '所有人的密钥', en: 'All keys' },
  everyonesHint: {
    zh: '公司密钥供 OA 系统推送差旅单。它以创建者的身份运行，创建者被停用或不再是管理员时即失效。',
    en: 'A company key lets an office system push travel requests. It acts for the admin who issued it, and stops when they are deactivated or no longer an admin.',
  },
  noKeys: { zh: '还没有密钥。', en: 'There are no keys yet.' },
  newKey: { zh: '新建密钥', en: 'New key' },
  newCompanyKey: { zh: '新建公司密钥', en: 'New company key' },
  company: { zh: '公司', en: 'Company' },
  name: { zh: '名称', en: 'Name' },
  nameMissing: { zh: '请起个名字，说明它的用途', en: 'Name it after what will use it' },
  scopes: { zh: '它可以', en: 'It may' },
  scopesMissing: { zh: '请至少选一项', en: 'Choose at least one' },
  lasts: { zh: '有效期', en: 'Lasts' },
  days: (days: number) => ({ zh: `${days} 天`, en: `${days} days` }),
  create: { zh: '创建', en: 'Create' },
  cancel: { zh: '取消', en: 'Cancel' },
  copyNow: { zh: '现在就复制密钥', en: 'Copy the key now' },
  shownOnce: {
    zh: '它只显示这一次，请像保管密码一样保管它。',
    en: 'It is shown only this once. Keep it as you would a password.',
  },
  key: { zh: '密钥', en: 'Key' },
  mcpSettings: { zh: 'AI 助手的 MCP 配置', en: 'MCP settings for your assistant' },
  done: { zh: '完成', en: 'Done' },
  expires: { zh: '到期：', en: 'Expires ' },
  lastUsed: { zh: '最近使用：', en: 'Last used ' },
  neverUsed: { zh: '从未使用', en: 'Never used' },
  revoke: { zh: '吊销', en: 'Revoke' },
  askRevoke: (name: string) => ({ zh: `吊销“${name}”？`, en: `Revoke “${name}”?` }),
  revokeHint: {
    zh: '使用它的程序会立即失去访问权限，且无法恢复。',
    en: 'Whatever uses it loses access at once. This cannot be undone.',
  },
  password: { zh: '密码', en: 'Password' },
  passwordHint: {
    zh: '修改后，你在其他设备上的登录会结束；API 密钥不受影响。',
    en: 'Changing it ends your other sign-ins. Your API keys keep working.',
  },
  noPassword: {
    zh: '你用公司账号登录，在这里没有密码。',
    en: 'You sign in with your company account, and have no password here.',
  },
  changePassword: { zh: '修改密码', en: 'Change password' },
  current: { zh: '当前密码', en: 'Current password' },
  currentMissing: { zh: '请输入当前密码', en: 'Enter your current password' },
  changed: { zh: '密码已修改。', en: 'Your password has been changed.' },
} satisfies Phrases;

export const STATUS_NAMES: Record<ApiKey['status'], Words> = {
  active: { zh: '有效', en: 'Active' },
  expired: { zh: '已过期', en: 'Expired' },
  revoked: { zh: '已吊销', en: 'Revoked' },
};

export const SCOPE_NAMES: Record<Scope, Words> = {
  'trips:read': { zh: '查看行程、订单和政策', en: 'Read trips, bookings and the policy' },
  'trips:plan': { zh: '规划行程，查看对话和行程', en: 'Plan, and read conversations and trips' },
  'bookings:prepare': { zh: '规划并准备订单，由你确认', en: 'Plan and prepare bookings for you to confirm' },
  'requests:write': { zh: '提交、修改和撤回差旅单', en: 'Submit, change and withdraw travel requests' },
  'preferences:write': { zh: '修改偏好和常用地点', en: 'Change preferences and saved places' },
  'requests:push': { zh: '推送已批准的差旅单', en: 'Push approved travel requests' },
};
