import type { RequestStatus, RequestStep } from '#contracts';
import { Problem } from '#platform';
import type { Words } from '#travel';

interface Transition {
  from: RequestStatus[];
  to: RequestStatus;
  text: Words;
}

function transition(from: RequestStatus[], to: RequestStatus, zh: string, en: string): Transition {
  return { from, to, text: { zh, en } };
}

/** Everything that can happen to a request. */
export const TRANSITIONS: Record<RequestStep, Transition> = {
  filed: transition([], 'submitted', '已提交。', 'Submitted.'),
  changed: transition(
    ['submitted', 'approved', 'rejected'],
    'submitted',
    '已修改并重新提交。',
    'Changed and submitted again.',
  ),
  changed_within_tolerance: transition(
    ['submitted', 'approved'],
    'approved',
    '已修改，仍在批准范围内。',
    'Changed within what was approved.',
  ),
  changed_by_office: transition(
    ['submitted', 'approved'],
    'approved',
    '已修改并获批准。',
    'Changed, with approval.',
  ),
  endorsed: transition(['submitted'], 'submitted', '已同意，转下一位审批人。', 'Agreed and passed on.'),
  approved: transition(['submitted'], 'approved', '已批准。', 'Approved.'),
  approved_by_policy: transition(['submitted'], 'approved', '按政策自动批准。', 'Approved by the policy.'),
  rejected: transition(['submitted'], 'rejected', '已驳回。', 'Rejected.'),
  change_rejected: transition(
    ['submitted'],
    'approved',
    '修改被驳回，原先的批准仍然有效。',
    'The change was rejected; the earlier approval still holds.',
  ),
  withdrawn: transition(['submitted', 'approved', 'rejected'], 'withdrawn', '已撤回。', 'Withdrawn.'),
  reminded: transition(['submitted'], 'submitted', '已提醒审批人。', 'The approver was reminded.'),
  escalated: transition(['submitted'], 'submitted', '超时未审批，已上报。', 'Overdue, and escalated.'),
  rerouted: transition(['submitted'], 'submitted', '原审批人已停用。', 'An approver has left.'),
  booked_first: transition(
    ['submitted'],
    'submitted',
    '紧急出差，先预订后审批。',
    'Urgent, and booked before approval.',
  ),
};

const STANDINGS: Record<RequestStatus, Words> = {
  submitted: { zh: '正在审批', en: 'is awaiting approval' },
  approved: { zh: '已经批准', en: 'has already been approved' },
  rejected: { zh: '已被驳回', en: 'has already been rejected' },
  withdrawn: { zh: '已经撤回', en: 'has been withdrawn' },
};

export function mustAllow(status: RequestStatus, step: RequestStep): void {
  if (TRANSITIONS[step].from.includes(status)) return;
  const { zh, en } = STANDINGS[status];
  throw new Problem(409, `request_${status}`, { zh: `这张差旅单${zh}。`, en: `This travel request ${en}.` });
}

export function requestChanged(): Problem {
  return new Problem(409, 'request_changed', {
    zh: '这张差旅单刚被修改过，请查看最新内容后再试。',
    en: 'This travel request has changed since you saw it. Look at it again first.',
  });
}
