import type { EventData, RequestTerms } from '#contracts';
import type { NewNotification } from '#notifications';
import { inBoth, type Words } from '#travel';
import { routeOf, summaryOf, type RequestRecord } from '#trips';

export type Verdict = Pick<EventData<'request.decided'>, 'outcome' | 'by' | 'comment'>;
export type Call = 'asked' | 'reminded' | 'escalated';

const CALLS: Record<Call, Words> = {
  asked: { zh: '待你审批：', en: 'To approve: ' },
  reminded: { zh: '仍在等你审批：', en: 'Still waiting for you: ' },
  escalated: { zh: '超时未审批，已上报给你：', en: 'Overdue, and passed to you: ' },
};

const OUTCOMES: Record<Verdict['outcome'], Words> = {
  approved: { zh: '差旅单已批准：', en: 'Approved: ' },
  rejected: { zh: '差旅单被驳回：', en: 'Rejected: ' },
  change_rejected: { zh: '修改被驳回，原批准仍有效：', en: 'Change rejected; the earlier approval holds: ' },
};

export function approvalPath(requestId: string): string {
  return `/approvals/${requestId}`;
}

/** `occasion` tells this call from the others about the same request. */
export function callToDecide(
  call: Call,
  occasion: string,
  requestId: string,
  terms: RequestTerms,
  ownerName: string,
): NewNotification {
  return {
    kind: `approval.${call}`,
    key: `approval.${call}:${occasion}`,
    title: inBoth((language) => `${CALLS[call][language]}${ownerName} · ${routeOf(terms)[language]}`),
    body: summaryOf(terms),
    path: approvalPath(requestId),
    action: { zh: '查看并审批', en: 'Review and decide' },
  };
}

export function wordOfDecision(request: RequestRecord, { outcome, by, comment }: Verdict): NewNotification {
  const decider = { zh: `审批人：${by.name}`, en: `Decided by ${by.name}` };
  return {
    kind: `request.${outcome}`,
    key: `request.${outcome}:${request.id}:${request.revision}`,
    title: inBoth((language) => OUTCOMES[outcome][language] + routeOf(request)[language]),
    body: inBoth(
      (language) =>
        `${summaryOf(request)[language]}\n${decider[language]}${comment ? ` · “${comment}”` : ''}`,
    ),
    path: `/trips/${request.id}`,
  };
}
