import type { HowTo } from '#language';
import type { Words } from '#travel';

const PREFERENCES = { path: '/preferences', label: { zh: '打开“偏好”', en: 'Open Preferences' } };
const TRIPS = { path: '/trips', label: { zh: '打开“我的行程”', en: 'Open My trips' } };

/** What a conversation does not do, and the page that does or comes nearest. */
export const PAGES: Record<HowTo, { text: Words; path: string; label: Words }> = {
  documents: {
    ...PREFERENCES,
    text: {
      zh: '证件在“偏好”页的“出行证件”里填写，会加密保存。请不要把号码发在对话里，这里发的不会被用于预订。',
      en: 'Enter it under Travel documents, in Preferences, where it is stored encrypted. Please keep the number out of the conversation: one typed here is not used for booking.',
    },
  },
  arrangers: {
    ...PREFERENCES,
    text: {
      zh: '在“偏好”页的“代订人”里填上同事的工作邮箱，对方就能为你预订。',
      en: 'Enter your colleague’s work email under Arrangers, in Preferences, and they can book for you.',
    },
  },
  account: {
    path: '/account',
    label: { zh: '打开“我的账号”', en: 'Open My account' },
    text: {
      zh: '密码和 API 密钥都在“我的账号”里管理。',
      en: 'Your password and API keys are in My account.',
    },
  },
  data: {
    ...PREFERENCES,
    text: {
      zh: '在“偏好”页的“我的数据”里可以下载全部数据。如需抹除，请联系管理员。',
      en: 'Download all of it under Your data, in Preferences. To have it erased, ask an admin.',
    },
  },
  copies: {
    ...TRIPS,
    text: {
      zh: '订好之后，在“我的行程”里打开这次行程，就能打印行程单或加入日历。',
      en: 'Once a trip is booked, open it in My trips to print its itinerary or add it to your calendar.',
    },
  },
  invoices: {
    path: '/policy',
    label: { zh: '打开“差旅政策”', en: 'Open the policy' },
    text: {
      zh: 'TripDesk 不开发票，请向承运人或酒店索取。报销要交什么，见公司的差旅政策。',
      en: 'TripDesk issues no invoices or receipts: ask the carrier or the hotel. Your company’s policy says what a claim needs.',
    },
  },
  baggage: {
    ...TRIPS,
    text: {
      zh: 'TripDesk 没有行李额度的信息，请按航班号向航空公司查询。已订的航班见“我的行程”。',
      en: 'TripDesk does not know baggage allowances: ask the airline, with your flight number. Booked flights are in My trips.',
    },
  },
  person: {
    ...TRIPS,
    text: {
      zh: '这个对话里没有人工坐席，请直接联系公司的差旅管理员。供应商办不了的预订、改签和退订会自动转给差旅服务台，进度见“我的行程”。',
      en: 'No person answers here: contact your company’s travel admin directly. A booking, change or cancellation that a supplier cannot do goes to the travel desk by itself, and My trips shows how it stands.',
    },
  },
};
