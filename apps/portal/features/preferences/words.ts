import { PREFERENCE_LIMITS, type KeptPreference, type SavedPlace } from '#contracts';
import type { Preference, Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  title: { zh: '偏好', en: 'Preferences' },
  preferences: { zh: '长期偏好', en: 'Lasting preferences' },
  preferencesHint: {
    zh: `每次规划都会用到，但差旅政策始终优先。与同事同行时，方案上会显示你的偏好（会员号除外）。最多 ${PREFERENCE_LIMITS.preferences} 条。`,
    en: `Every plan uses them, and company policy always comes first. A colleague who plans a trip with you sees them on that plan, except loyalty numbers. Up to ${PREFERENCE_LIMITS.preferences}.`,
  },
  noPreferences: {
    zh: '还没有偏好。在这里添加，或在对话里说“以后都订靠窗”。',
    en: 'None yet. Add one here, or say “never red-eyes” in a conversation.',
  },
  addPreference: { zh: '添加偏好', en: 'Add a preference' },
  editPreference: { zh: '修改偏好', en: 'Edit the preference' },
  topic: { zh: '类别', en: 'Topic' },
  stance: { zh: '倾向', en: 'Leaning' },
  prefer: { zh: '优先', en: 'Prefer' },
  avoid: { zh: '避开', en: 'Avoid' },
  choice: { zh: '选项', en: 'Which' },
  programme: { zh: '航空公司或酒店品牌', en: 'Airline or hotel brand' },
  number: { zh: '会员号', en: 'Number' },
  numberHint: {
    zh: '保存后只显示末几位，修改时需重新输入。',
    en: 'Only its end is shown once saved, so type it again to edit.',
  },
  unsupported: { zh: '暂不支持：不影响排序和订单', en: 'Unsupported: has no effect' },
  said: (quote: string) => ({ zh: `你说过：“${quote}”`, en: `You said: “${quote}”` }),
  openConversation: { zh: '查看对话', en: 'Open the conversation' },
  fromPage: { zh: '在本页填写', en: 'Entered on this page' },
  fromSuggestion: ({ zh, en }: Words) => ({ zh: `采纳的建议：${zh}`, en: `An accepted suggestion: ${en}` }),
  replaced: (labels: Words[]) => ({
    zh: `已保存，替换了${labels.map(({ zh }) => `“${zh}”`).join('、')}。`,
    en: `Saved. It replaces ${labels.map(({ en }) => `“${en}”`).join(', ')}.`,
  }),

  suggestions: { zh: '根据你的预订', en: 'From your bookings' },
  suggestionsHint: {
    zh: '采纳之前不会生效；忽略后不再提示。',
    en: 'Nothing is kept unless you accept it. A dismissed one does not come back.',
  },
  accept: { zh: '采纳', en: 'Accept' },
  dismiss: { zh: '忽略', en: 'Dismiss' },

  places: { zh: '常用地点', en: 'Saved places' },
  placesHint: {
    zh: `在对话里直接说名称，如“下周二去客户工厂”。最多 ${PREFERENCE_LIMITS.places} 个。`,
    en: `Use the name in a message, as in “meeting at Acme plant on Tuesday”. Up to ${PREFERENCE_LIMITS.places}.`,
  },
  noPlaces: {
    zh: '还没有地点。可以保存客户的工厂或常去的办公室。',
    en: 'None yet. Save a customer’s factory, or an office that you often visit.',
  },
  addPlace: { zh: '添加地点', en: 'Add a place' },
  editPlace: { zh: '修改地点', en: 'Edit the place' },
  name: { zh: '名称', en: 'Name' },
  nameTooShort: { zh: '名称至少两个字', en: 'Give a name of two characters or more' },
  city: { zh: '城市', en: 'City' },
  cityHint: { zh: '地址里写了城市的话可以不填。', en: 'Leave it empty if the address names the city.' },
  address: { zh: '地址或坐标', en: 'Address or coordinates' },
  addressHint: {
    zh: '地址只能定位到地标或城区。从地图粘贴坐标最准，如 31.2304, 121.4737。',
    en: 'An address is located only to a landmark or district. Coordinates pasted from a map are exact: 31.2304, 121.4737.',
  },

  missing: { zh: '请填写这一项', en: 'Fill this in' },
  save: { zh: '保存', en: 'Save' },
  cancel: { zh: '取消', en: 'Cancel' },
  edit: { zh: '修改', en: 'Edit' },
  remove: { zh: '删除', en: 'Delete' },
  confirmRemoval: (name: string) => ({ zh: `删除“${name}”？`, en: `Delete “${name}”?` }),
} satisfies Phrases;

export const topicWords: Record<Preference['topic'], Words> = {
  mode: { zh: '交通方式', en: 'Train or flight' },
  time: { zh: '出发时段', en: 'Time of day' },
  carrier: { zh: '航空公司', en: 'Airline' },
  station: { zh: '车站或机场', en: 'Station or airport' },
  hotel_brand: { zh: '酒店品牌', en: 'Hotel brand' },
  breakfast: { zh: '早餐', en: 'Breakfast' },
  seat: { zh: '座位', en: 'Seat' },
  loyalty: { zh: '会员号', en: 'Loyalty number' },
};

export const effectWords: Record<KeptPreference['effects'][number], Words> = {
  ranking: { zh: '影响排序', en: 'Moves the ranking' },
  order: { zh: '随订单提交', en: 'Goes with the order' },
};

export const precisionWords: Record<
  SavedPlace['precision'],
  { badge: Words; note: (matched: string) => Words }
> = {
  coordinates: {
    badge: { zh: '精确坐标', en: 'Exact' },
    note: () => ({ zh: '按你给的坐标计算距离。', en: 'Distances are measured from your coordinates.' }),
  },
  landmark: {
    badge: { zh: '定位到地标', en: 'Near a landmark' },
    note: (matched) => ({
      zh: `按${matched}的位置计算距离。`,
      en: `Distances are measured from ${matched}.`,
    }),
  },
  supplier: {
    badge: { zh: '按名称匹配', en: 'Matched by name' },
    note: () => ({
      zh: '取自供应商地图上同名或名称相近的地点，请核对。',
      en: 'This is a place of the same or a like name on the supplier’s map. Check it.',
    }),
  },
  district: {
    badge: { zh: '只定位到城区', en: 'District only' },
    note: (matched) => ({
      zh: `按${matched}的中心计算，可能相差数公里以上。粘贴坐标会更准。`,
      en: `Distances are measured from the middle of ${matched}, and may be many kilometres out. Paste coordinates to be exact.`,
    }),
  },
  unlocated: {
    badge: { zh: '未能定位', en: 'Not located' },
    note: () => ({
      zh: '无法核对距离，方案的路线审查会给出提醒。粘贴坐标即可定位。',
      en: 'Distances cannot be checked, so a plan’s route review warns. Paste coordinates to locate it.',
    }),
  },
};
