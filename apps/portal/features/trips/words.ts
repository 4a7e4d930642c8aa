import {
  BOOKING_STATUS_NAMES,
  type ApprovalStatus,
  type ChainStep,
  type Draft,
  type ItemState,
} from '#contracts';
import type { Mode, Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  myTrips: { zh: '我的行程', en: 'My trips' },
  allTrips: { zh: '全部行程', en: 'All trips' },
  upcoming: { zh: '即将出行', en: 'Upcoming' },
  past: { zh: '历史行程', en: 'Past' },
  noUpcoming: { zh: '没有即将出行的行程', en: 'No upcoming trips' },
  noUpcomingHint: {
    zh: '提交一张差旅单，或者在对话里说说你要去哪里。',
    en: 'File a travel request, or say in a conversation where you need to go.',
  },
  noPast: { zh: '还没有历史行程', en: 'No past trips yet' },
  noPastHint: {
    zh: '已结束和已撤回的行程会留在这里。',
    en: 'Trips that are over or withdrawn are kept here.',
  },
  newRequest: { zh: '新建差旅单', en: 'New request' },
  changeRequest: { zh: '修改差旅单', en: 'Change the request' },
  recordBooking: { zh: '登记预订', en: 'Record a booking' },
  sample: { zh: '示例', en: 'Sample' },
  confirmedItems: (count: number) => ({ zh: `${count} 项已确认`, en: `${count} confirmed` }),

  origin: { zh: '出发城市', en: 'From' },
  destination: { zh: '目的地', en: 'To' },
  nextCity: (place: number) => ({ zh: `第 ${place} 站`, en: `Stop ${place}` }),
  addCity: { zh: '再加一站', en: 'Add a city' },
  removeCity: { zh: '去掉最后一站', en: 'Remove the last city' },
  route: { zh: '行程', en: 'Route' },
  dates: { zh: '日期', en: 'Dates' },
  startDate: { zh: '出发日期', en: 'First day' },
  endDate: { zh: '返回日期', en: 'Last day' },
  endsTooSoon: { zh: '返回日期不能早于出发日期。', en: 'The last day is before the first.' },
  purpose: { zh: '事由', en: 'Purpose' },
  travellers: { zh: '出差人数', en: 'Travellers' },
  costCentre: { zh: '成本中心', en: 'Cost centre' },
  ownCostCentre: { zh: '本人所属', en: 'Your own' },
  estimatedCost: { zh: '预计费用', en: 'Estimated cost' },
  cost: { zh: '费用', en: 'Cost' },
  currency: { zh: '币种', en: 'Currency' },
  notStated: { zh: '未填', en: 'Not stated' },
  was: { zh: '原为', en: 'was' },
  stillNeeded: (fields: Words[]) => ({
    zh: `还需要填写：${fields.map(({ zh }) => zh).join('、')}。`,
    en: `Still needed: ${fields.map(({ en }) => en).join(', ')}.`,
  }),
  notAnAmount: { zh: '金额请只填数字，例如 1280.50。', en: 'Write the amount in figures, such as 1280.50.' },
  checking: { zh: '正在检查冲突…', en: 'Checking for conflicts…' },
  submit: { zh: '提交', en: 'Submit' },
  submitAnyway: { zh: '仍然提交', en: 'Submit anyway' },
  cancel: { zh: '取消', en: 'Cancel' },

  conflicts: { zh: '与其他行程冲突', en: 'Conflicts with another trip' },
  noConflicts: { zh: '与其他行程没有冲突。', en: 'No conflicts with your other trips.' },
  blocked: { zh: '差旅政策不允许', en: 'The travel policy does not allow this' },
  askedAgain: { zh: '需要重新审批', en: 'It needs approval again' },
  automatic: {
    zh: '按差旅政策，提交后自动批准。',
    en: 'The travel policy approves this as soon as it is submitted.',
  },
  kept: {
    zh: '仍在已批准的范围内，无需重新审批。',
    en: 'This is within what was approved, so the approval holds.',
  },
  unchanged: {
    zh: '与已有的差旅单相同，无需再次提交。',
    en: 'Your request says this already, so there is nothing to submit.',
  },
  bookFirst: {
    zh: '紧急出差：提交后可以先预订，再审批。',
    en: 'Urgent: once submitted, it may be booked before it is approved.',
  },
  approvers: { zh: '审批人', en: 'Approvers' },

  request: { zh: '差旅单', en: 'Travel request' },
  amending: {
    zh: '修改获批之前，原先的批准仍然有效。',
    en: 'Until this change is decided, the earlier approval holds.',
  },
  bookedFirst: { zh: '先订后批', en: 'Booked before approval' },
  reason: { zh: '超标原因', en: 'Reason for the exception' },
  exception: { zh: '特批原因', en: 'Exception' },
  reasonNote: { zh: '补充说明', en: 'Note' },
  change: { zh: '修改', en: 'Change' },
  withdraw: { zh: '撤回', en: 'Withdraw' },
  askWithdraw: { zh: '撤回这张差旅单？', en: 'Withdraw this request?' },
  withdrawalIsFinal: {
    zh: '撤回后不能恢复，要去的话需要重新提交。',
    en: 'It cannot be restored. To go after all, file a new one.',
  },
  bookingsStay: (count: number) => ({
    zh: `已确认的 ${count} 项预订不会随之取消。`,
    en: `${count === 1 ? 'Its confirmed booking is' : `Its ${count} confirmed bookings are`} not cancelled with it.`,
  }),
  planIt: { zh: '规划行程', en: 'Plan it' },
  openConversation: { zh: '打开对话', en: 'Open the conversation' },
  timeline: { zh: '交通和住宿', en: 'Legs and stays' },
  noItems: { zh: '还没有规划或预订。', en: 'Nothing is planned or booked yet.' },
  history: { zh: '记录', en: 'History' },
  policyVersion: (version: number) => ({ zh: `政策第${version}版`, en: `policy version ${version}` }),
  clause: (id: string) => ({ zh: `第 ${id} 条`, en: `Clause ${id}` }),
  elsewhere: { zh: '别处预订', en: 'Booked elsewhere' },
  unknownPrice: { zh: '价格未知', en: 'Price unknown' },
  nights: (count: number) => ({ zh: `${count}晚`, en: `${count} ${count === 1 ? 'night' : 'nights'}` }),
  remove: { zh: '删除', en: 'Remove' },
  askRemove: { zh: '删除这条登记？', en: 'Remove this record?' },
  removalOnly: {
    zh: '只删除 TripDesk 里的记录，不会退票或退房。',
    en: 'Only the record goes. The ticket or room is not cancelled.',
  },

  recordHint: {
    zh: '在别处订的车票、机票或酒店，登记后会计入行程规划和冲突检查。',
    en: 'A ticket or room that you bought elsewhere counts in planning and in the check for conflicts once it is recorded.',
  },
  kind: { zh: '类型', en: 'Kind' },
  number: { zh: '车次或航班号', en: 'Train or flight number' },
  travelClass: { zh: '席别或舱位', en: 'Class' },
  date: { zh: '日期', en: 'Date' },
  departTime: { zh: '出发时间', en: 'Departs' },
  arriveTime: { zh: '到达时间', en: 'Arrives' },
  city: { zh: '城市', en: 'City' },
  hotel: { zh: '酒店名称', en: 'Hotel name' },
  checkIn: { zh: '入住日期', en: 'Check-in' },
  checkOut: { zh: '退房日期', en: 'Check-out' },
  quantity: { zh: '人数或房间数', en: 'Seats or rooms' },
  totalPrice: { zh: '总价', en: 'Total price' },
  reference: { zh: '订单号或票号', en: 'Reference' },
  record: { zh: '登记', en: 'Record' },

  discard: { zh: '放弃', en: 'Discard' },
  amendHint: { zh: '要改哪里，直接告诉我。', en: 'To amend it, just tell me what.' },
  replaced: { zh: '已被取代', en: 'Replaced' },
  openTrip: { zh: '查看行程', en: 'Open the trip' },

  submitProposal: { zh: '提交审批', en: 'Submit for approval' },
  submitException: { zh: '申请特批', en: 'Ask for an exception' },
  attachProposal: { zh: '写入差旅单', en: 'Add to my request' },
  onRequest: { zh: '这个方案已写入差旅单。', en: 'This proposal is on your request.' },
  goesTo: (names: string[]) => ({
    zh: `由 ${names.join('、')} 审批`,
    en: `Goes to ${names.join(', then ')}`,
  }),
} satisfies Phrases;

export const stateWords: Record<ItemState, Words> = {
  ...BOOKING_STATUS_NAMES,
  draft: { zh: '草稿', en: 'Draft' },
  awaiting_confirmation: { zh: '待确认', en: 'Awaiting confirmation' },
};

export const kindWords: Record<Mode | 'hotel', Words> = {
  train: { zh: '火车', en: 'Train' },
  flight: { zh: '航班', en: 'Flight' },
  hotel: { zh: '酒店', en: 'Hotel' },
};

export const roleWords: Record<ChainStep['roles'][number], Words> = {
  manager: { zh: '直属上级', en: 'line manager' },
  cost_centre_owner: { zh: '成本中心负责人', en: 'cost-centre owner' },
  finance: { zh: '财务', en: 'finance' },
};

export const approvalWords: Record<ApprovalStatus, Words> = {
  queued: { zh: '排队中', en: 'Next' },
  pending: { zh: '待审批', en: 'Deciding' },
  approved: { zh: '已同意', en: 'Agreed' },
  rejected: { zh: '已驳回', en: 'Rejected' },
  cancelled: { zh: '无需审批', en: 'No longer asked' },
};

export const draftWords: Record<Draft['action'], { title: Words; confirm: Words }> = {
  file: {
    title: { zh: '差旅单草稿', en: 'Draft travel request' },
    confirm: { zh: '提交差旅单', en: 'Submit the request' },
  },
  change: {
    title: { zh: '差旅单修改草稿', en: 'Draft change' },
    confirm: { zh: '提交修改', en: 'Submit the change' },
  },
  withdraw: { title: words.askWithdraw, confirm: { zh: '撤回差旅单', en: 'Withdraw the request' } },
  record: {
    title: { zh: '登记别处的预订', en: 'A booking made elsewhere' },
    confirm: { zh: '登记这项预订', en: 'Record the booking' },
  },
};

export const settledWords = {
  done: { zh: '已执行', en: 'Done' },
  discarded: { zh: '已放弃', en: 'Discarded' },
  refused: { zh: '未执行', en: 'Not done' },
} satisfies Phrases;
