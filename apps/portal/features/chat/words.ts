import type { Phrases } from '../../shared/language.js';

export const words = {
  conversations: { zh: '对话记录', en: 'Conversations' },
  conversation: { zh: '对话', en: 'Conversation' },
  newTrip: { zh: '新行程', en: 'New trip' },
  noConversations: { zh: '还没有对话', en: 'No conversations yet' },
  noConversationsHint: { zh: '规划过的行程会保存在这里。', en: 'The trips that you plan are kept here.' },
  welcome: { zh: '这次去哪里出差？', en: 'Where does work take you?' },
  welcomeHint: {
    zh: '说出目的地、日期和会议时间，TripDesk 会比较火车、航班和酒店，并按公司差旅政策审核。',
    en: 'Say where, when, and what meetings you have. TripDesk compares trains, flights and hotels, and checks them against your company’s policy.',
  },
  examples: { zh: '试试这样说', en: 'Try one of these' },
  meetingTrip: { zh: '去外地开会', en: 'A meeting away' },
  meetingTripPrompt: {
    zh: '下周二从北京去上海，周三上午10点到下午4点在陆家嘴开会，周四回',
    en: 'Beijing to Shanghai next Tuesday, meeting in Lujiazui on Wednesday from 10am to 4pm, back on Thursday',
  },
  approvedTrip: { zh: '已批准的出差', en: 'An approved trip' },
  approvedTripPrompt: { zh: '按我的出差申请安排', en: 'Plan the trip in my travel request' },
  dayTrip: { zh: '当天往返', en: 'A day trip' },
  dayTripPrompt: {
    zh: '下周五从上海去杭州，下午2点到4点开会，当天往返',
    en: 'Day trip from Shanghai to Hangzhou next Friday, meeting from 2pm to 4pm',
  },
  message: { zh: '消息', en: 'Message' },
  placeholder: { zh: '描述行程，或说说想怎么调整', en: 'Describe a trip, or say what to change' },
  send: { zh: '发送', en: 'Send' },
  empty: { zh: '消息是空的，请先描述行程。', en: 'The message is empty. Describe your trip first.' },
  tooLong: (length: number, limit: number) => ({
    zh: `消息有 ${length.toLocaleString('en')} 个字符，最多 ${limit.toLocaleString('en')} 个，请删减后再发送。`,
    en: `This message has ${length.toLocaleString('en')} characters and the limit is ${limit.toLocaleString('en')}. Shorten it to send.`,
  }),
  noModel: {
    zh: '未配置模型，按内置规则规划。',
    en: 'No model configured: planning by rules.',
  },
  sandbox: { zh: '报价为沙盒虚构数据。', en: 'Offers are invented.' },
  you: { zh: '你：', en: 'You: ' },
  sending: { zh: '正在发送…', en: 'Sending…' },
  notSent: { zh: '未发送。', en: 'Not sent. ' },
  discard: { zh: '删除', en: 'Discard' },
  reconnecting: {
    zh: '实时连接已断开，正在重连。规划仍在继续，进度会自动补上。',
    en: 'Reconnecting. Planning carries on, and this page will catch up.',
  },
  earlier: { zh: '显示更早的消息', en: 'Show earlier messages' },
  waiting: { zh: '已收到，等待处理…', en: 'Received, waiting to start…' },
  working: { zh: '正在处理…', en: 'Working on it…' },
  answered: { zh: 'TripDesk 已回复', en: 'TripDesk has answered' },
  steps: { zh: '规划步骤', en: 'Planning steps' },
  stepsDone: (count: number) => ({
    zh: `已完成 ${count} 个步骤`,
    en: `${count} steps done`,
  }),
  failed: { zh: '这条消息没能处理完。', en: 'This message could not be finished.' },
  stopped: { zh: '已停止。', en: 'Stopped.' },
  sendAgain: { zh: '重新发送', en: 'Send again' },
  unreadable: {
    zh: '有一条内容无法显示，请刷新页面。',
    en: 'Part of this answer could not be shown. Reload the page.',
  },
} satisfies Phrases;

export const stepStatusWords = {
  pending: { zh: '未开始', en: 'to do' },
  running: { zh: '进行中', en: 'running' },
  done: { zh: '已完成', en: 'done' },
  skipped: { zh: '已跳过', en: 'skipped' },
  failed: { zh: '失败', en: 'failed' },
} satisfies Phrases;
