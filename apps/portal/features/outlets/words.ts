import type { BotVendor, Delivery, DeliveryChannel, WebhookEventType } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  title: { zh: '消息推送', en: 'Messaging' },
  add: { zh: '添加', en: 'Add' },
  edit: { zh: '修改', en: 'Edit' },
  save: { zh: '保存', en: 'Save' },
  cancel: { zh: '取消', en: 'Cancel' },
  remove: { zh: '移除', en: 'Remove' },
  removeNamed: (name: string) => ({ zh: `移除“${name}”？`, en: `Remove “${name}”?` }),
  removeHint: {
    zh: '它的投递记录和尚未发出的消息会一并删除。',
    en: 'Its deliveries go too, with any that are still to be sent.',
  },
  name: { zh: '名称', en: 'Name' },
  address: { zh: '地址', en: 'Address' },
  required: { zh: '不能为空', en: 'This is needed' },
  keptIfBlank: { zh: '留空则不变。', en: 'Leave it blank to keep it.' },
  test: { zh: '测试', en: 'Test' },
  testPassed: { zh: '测试消息已被接收。', en: 'The test was accepted.' },

  mail: { zh: '邮件', en: 'Email' },
  on: { zh: '已开启', en: 'On' },
  off: { zh: '未开启', en: 'Off' },
  unencrypted: { zh: '未加密', en: 'Not encrypted' },
  mailOff: {
    zh: '通知目前只出现在门户里。设置 SMTP_URL、SMTP_FROM 和 TRIPDESK_URL 后重启，即可同时发送邮件。',
    en: 'Notifications appear only in the portal. To email them too, set SMTP_URL, SMTP_FROM and TRIPDESK_URL, and restart.',
  },
  mailOn: (from: string, server: string) => ({
    zh: `由 ${from} 经 ${server} 发出。示例账号不会收到邮件。`,
    en: `From ${from}, through ${server}. Sample accounts get none.`,
  }),
  testTo: { zh: '测试邮件发往', en: 'Send a test to' },

  bots: { zh: '群机器人', en: 'Group bots' },
  botsHint: {
    zh: '差旅服务台每有新任务，就提醒钉钉、飞书或企业微信群。',
    en: 'Each new task at the travel desk is announced in a DingTalk, Feishu or WeCom group.',
  },
  bot: { zh: '群机器人', en: 'Group bot' },
  botAddressHint: {
    zh: '粘贴机器人的完整 Webhook 地址。如需关键词，请填 TripDesk。',
    en: 'Paste the bot’s whole webhook address. If it asks for a keyword, give TripDesk.',
  },
  botSecret: { zh: '签名密钥', en: 'Signing secret' },
  botSecretHint: {
    zh: '钉钉或飞书开启签名时填写。地址和密钥保存后不再显示。',
    en: 'For DingTalk or Feishu, when signing is on. Neither it nor the address is shown again.',
  },
  newAddressNewSecret: {
    zh: '留空则不变；更换地址时须重新填写。',
    en: 'Leave it blank to keep it. A new address needs it again.',
  },
  signed: { zh: '已签名', en: 'Signed' },
  language: { zh: '消息语言', en: 'Language of its messages' },

  webhooks: { zh: 'Webhook', en: 'Webhooks' },
  webhook: { zh: 'Webhook', en: 'Webhook' },
  webhooksHint: {
    zh: '差旅单和预订的变化会签名后推送给办公系统，失败时在一天内多次重试。',
    en: 'An office system hears of requests and bookings, signed, and retried for a day.',
  },
  events: { zh: '事件', en: 'Events' },
  eventsHint: { zh: '都不选则接收全部事件。', en: 'With none ticked, it gets them all.' },
  allEvents: { zh: '全部事件', en: 'All events' },
  newSecret: { zh: '更换密钥', en: 'New secret' },
  newSecretQuestion: { zh: '更换签名密钥？', en: 'Replace the signing secret?' },
  newSecretHint: {
    zh: '旧密钥立即停用。对方因此拒收的事件会用新密钥重试。',
    en: 'The old one stops at once. Events that are refused meanwhile are retried with the new one.',
  },
  secretOnce: {
    zh: '请现在复制签名密钥，它只显示这一次。',
    en: 'Copy the signing secret now. It is shown only this once.',
  },
  done: { zh: '我已保存', en: 'I have saved it' },

  deliveries: { zh: '投递记录', en: 'Deliveries' },
  all: { zh: '全部', en: 'All' },
  noDeliveries: { zh: '最近 30 天没有这类投递。', en: 'None in the last 30 days.' },
  attempts: (count: number) => ({
    zh: `已尝试 ${count} 次`,
    en: count === 1 ? '1 attempt' : `${count} attempts`,
  }),
  nextAttempt: { zh: '下次尝试：', en: 'Next attempt: ' },
  sendAgain: { zh: '重新发送', en: 'Send again' },
  sendNow: { zh: '立即发送', en: 'Send now' },
} satisfies Phrases;

export const vendorWords: Record<BotVendor, Words> = {
  dingtalk: { zh: '钉钉', en: 'DingTalk' },
  feishu: { zh: '飞书', en: 'Feishu' },
  wecom: { zh: '企业微信', en: 'WeCom' },
};

export const channelWords: Record<DeliveryChannel, Words> = {
  mail: words.mail,
  bot: words.bot,
  webhook: words.webhook,
};

export const statusWords: Record<Delivery['status'], Words> = {
  failed: { zh: '失败', en: 'Failed' },
  pending: { zh: '待发送', en: 'Waiting' },
  delivered: { zh: '已送达', en: 'Delivered' },
};

export const EVENT_NAMES: Record<WebhookEventType, Words> = {
  'request.submitted': { zh: '差旅单已提交', en: 'Request submitted' },
  'request.approved': { zh: '差旅单已批准', en: 'Request approved' },
  'request.rejected': { zh: '差旅单被驳回', en: 'Request rejected' },
  'request.changed': { zh: '差旅单已变更', en: 'Request changed' },
  'request.change_rejected': { zh: '变更被驳回', en: 'Change rejected' },
  'request.withdrawn': { zh: '差旅单已撤回', en: 'Request withdrawn' },
  'booking.confirmed': { zh: '预订已确认', en: 'Booking confirmed' },
  'booking.failed': { zh: '预订失败', en: 'Booking failed' },
  'booking.changed': { zh: '预订已变更', en: 'Booking changed' },
  'booking.cancelled': { zh: '预订已取消', en: 'Booking cancelled' },
};
