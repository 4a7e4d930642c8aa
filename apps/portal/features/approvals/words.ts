import type { ApprovalStatus, ChainStep, EventData } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  title: { zh: '审批', en: 'Approvals' },
  waiting: { zh: '待审批', en: 'Waiting' },
  decided: { zh: '已审批', en: 'Decided' },
  away: { zh: '委托', en: 'Away' },
  noneWaiting: { zh: '没有待审批的差旅单', en: 'Nothing is waiting for you' },
  noneWaitingHint: { zh: '新的申请会自动出现在这里。', en: 'New requests appear here by themselves.' },
  notWaiting: { zh: '这张差旅单不在等你审批', en: 'This request is not waiting for you' },
  notWaitingHint: {
    zh: '它可能已被撤回、修改，或已由他人处理。',
    en: 'It may have been withdrawn, changed, or dealt with by someone else.',
  },
  noneDecided: { zh: '还没有审批记录', en: 'No decisions yet' },
  noneDecidedHint: {
    zh: '每次审批都会连同当时的政策版本和审核结果保存在这里。',
    en: 'Each decision is kept here, with the policy version and the findings that it was made on.',
  },

  noCost: { zh: '未填费用', en: 'No cost stated' },
  estimate: { zh: '预估', en: 'Estimate' },
  travellers: (count: number) => ({ zh: `${count}人`, en: `${count} travellers` }),
  exception: { zh: '申请特批', en: 'Exception' },
  inPolicy: { zh: '无需特批', en: 'No exception' },
  noPlan: { zh: '尚无方案', en: 'No plan yet' },
  withoutPlan: { zh: '未附方案', en: 'Filed without a plan' },
  since: { zh: '送审于', en: 'waiting since' },
  askedAgain: { zh: '变更后重新审批', en: 'Changed since approval' },
  bookedFirst: { zh: '紧急，已先行预订', en: 'Urgent, already booked' },
  overdue: { zh: '已超时', en: 'Overdue' },
  escalatedFrom: (name: string) => ({ zh: `${name}超时未审批`, en: `Escalated from ${name}` }),
  standingIn: (name: string) => ({ zh: `当前审批人：${name}`, en: `Assigned to ${name}` }),
  clause: (id: string, version: number) => ({
    zh: `第 ${id} 条 · 政策第${version}版`,
    en: `Clause ${id} · policy version ${version}`,
  }),
  over: { zh: '超出', en: 'Over by' },
  reason: { zh: '超标原因', en: 'Reason' },
  alternative: { zh: '最便宜的合规方案', en: 'Cheapest within policy' },
  saves: { zh: '可节省', en: 'Saves' },
  costsMore: { zh: '反而多花', en: 'Costs more by' },
  noAlternative: {
    zh: '查到的车次、航班和酒店里没有合规的方案。',
    en: 'Nothing that was found for this trip is within policy.',
  },
  details: { zh: '行程和审核详情', en: 'Itinerary and findings' },
  askedAs: (roles: string, why: string, version: number) => ({
    zh: `由${roles}审批：${why}（政策第${version}版）`,
    en: `Asked as ${roles}: ${why} (policy version ${version})`,
  }),

  approve: { zh: '批准', en: 'Approve' },
  reject: { zh: '驳回', en: 'Reject' },
  confirmReject: { zh: '确认驳回', en: 'Reject with this comment' },
  cancel: { zh: '取消', en: 'Cancel' },
  comment: { zh: '驳回原因', en: 'Why it is rejected' },
  select: (what: string) => ({ zh: `选择${what}`, en: `Select ${what}` }),
  selectPlain: { zh: '全选无需特批的', en: 'Select all without exceptions' },
  approveSelected: (count: number) => ({ zh: `批准所选 ${count} 项`, en: `Approve ${count} selected` }),
  didApprove: (what: string) => ({ zh: `已批准：${what}`, en: `Approved: ${what}` }),
  didEndorse: (what: string) => ({
    zh: `已同意，转下一位审批人：${what}`,
    en: `Agreed and passed on: ${what}`,
  }),
  didReject: (what: string) => ({ zh: `已驳回：${what}`, en: `Rejected: ${what}` }),
  didApproveMany: (count: number) => ({ zh: `已批准 ${count} 项。`, en: `Approved ${count}.` }),

  awayHint: {
    zh: '这段时间里，代理人可以替你审批，你自己也仍然可以。代理人不能审批自己的出差。',
    en: 'Between these dates your delegate can decide for you, and you still can too. They never decide a trip of their own.',
  },
  delegate: { zh: '代理人', en: 'Delegate' },
  from: { zh: '开始日期', en: 'First day' },
  until: { zh: '结束日期', en: 'Last day' },
  saveDelegation: { zh: '保存委托', en: 'Save' },
  endDelegation: { zh: '结束委托', en: 'End it' },
  delegated: (name: string, from: string, until: string) => ({
    zh: `${from}至${until}，由${name}代为审批。`,
    en: `${name} decides for you from ${from} to ${until}.`,
  }),
  nobodyElse: { zh: '没有其他审批人', en: 'There is no other approver' },
  nobodyElseHint: { zh: '请管理员先添加一位审批人。', en: 'Ask an admin to add one first.' },

  decidedBy: (name: string) => ({ zh: `审批人：${name}`, en: `Decided by ${name}` }),
  stillHolds: { zh: '原先的批准仍然有效：', en: 'What was approved before still holds:' },
  planApproved: { zh: '提交的方案已获批准。', en: 'The plan that you submitted is approved.' },
  planIt: { zh: '规划这次行程', en: 'Plan this trip' },
  planPrompt: (city: Words, date: string) => ({
    zh: `按我的出差申请安排，${date}去${city.zh}`,
    en: `Plan a trip to ${city.en} on ${date} according to my travel request`,
  }),
  reminder: (name: string) => ({
    zh: `${name}的差旅单还在等你审批`,
    en: `${name} is still waiting for your decision`,
  }),
  escalation: (name: string) => ({
    zh: `${name}的差旅单超时未审批，已上报给你`,
    en: `A request from ${name} is overdue, and has come to you`,
  }),
  openInbox: { zh: '去审批', en: 'Open approvals' },
} satisfies Phrases;

export const roleWords: Record<ChainStep['roles'][number], Words> = {
  manager: { zh: '直属经理', en: 'line manager' },
  cost_centre_owner: { zh: '成本中心负责人', en: 'cost-centre owner' },
  finance: { zh: '财务', en: 'finance' },
};

export const decisionWords: Partial<Record<ApprovalStatus, Words>> = {
  approved: { zh: '已批准', en: 'Approved' },
  rejected: { zh: '已驳回', en: 'Rejected' },
};

export const outcomeWords: Record<EventData<'request.decided'>['outcome'], Words> = {
  approved: { zh: '差旅单已批准', en: 'Your travel request is approved' },
  rejected: { zh: '差旅单被驳回', en: 'Your travel request was rejected' },
  change_rejected: { zh: '差旅单的变更被驳回', en: 'The change to your travel request was rejected' },
};
