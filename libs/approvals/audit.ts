import type { Deed } from '#audit';
import type { RequestStep } from '#contracts';
import type { Words } from '#travel';
import type { RequestRecord, StepNote } from '#trips';

const SUMMARIES: Partial<Record<RequestStep, Words>> = {
  endorsed: {
    zh: '同意了{person}的差旅单，转下一位审批人',
    en: 'Agreed to the travel request of {person}, and passed it on',
  },
  approved: { zh: '批准了{person}的差旅单', en: 'Approved the travel request of {person}' },
  approved_by_policy: {
    zh: '按政策自动批准了{person}的差旅单',
    en: 'Approved the travel request of {person} by the policy',
  },
  changed_within_tolerance: {
    zh: '修改了{person}的差旅单，仍在批准范围内',
    en: 'Changed the travel request of {person}, within what was approved',
  },
  rejected: { zh: '驳回了{person}的差旅单', en: 'Rejected the travel request of {person}' },
  change_rejected: {
    zh: '驳回了{person}对差旅单的修改',
    en: 'Rejected a change to the travel request of {person}',
  },
  withdrawn: { zh: '撤回了{person}的差旅单', en: 'Withdrew the travel request of {person}' },
  escalated: {
    zh: '上报了{person}超时未审批的差旅单',
    en: 'Escalated the overdue travel request of {person}',
  },
  booked_first: {
    zh: '{person}的紧急出差先预订、后审批',
    en: 'Booked an urgent trip of {person} before its approval',
  },
};

/** The audit entry for a step in a request's history, if the step decides anything. */
export function deedsOf(request: RequestRecord, step: RequestStep, { by, policyVersion }: StepNote): Deed[] {
  const summary = SUMMARIES[step];
  if (!summary) return [];
  const { id, ownerId, revision, costCentre, cost } = request;
  return [
    {
      by: by ? { person: by } : 'system',
      area: 'decisions',
      action: `request.${step}`,
      subject: { type: 'TravelRequest', id },
      personId: ownerId,
      summary,
      details: { revision, policyVersion: policyVersion ?? null, costCentre, ...cost?.toJSON() },
    },
  ];
}
