import { itemName, type OfficeReceipt } from '#contracts';
import type { NewNotification } from '#notifications';
import { inBoth, listed, type Words } from '#travel';
import { routeOf, summaryOf, type RequestRecord } from '#trips';

export type Change = Exclude<OfficeReceipt['outcome'], 'unchanged'>;

const TITLES: Record<Change, Words> = {
  created: { zh: '办公系统已批准差旅单：', en: 'Approved in the office system: ' },
  updated: { zh: '办公系统修改了差旅单：', en: 'Changed in the office system: ' },
  withdrawn: { zh: '办公系统撤回了差旅单：', en: 'Withdrawn in the office system: ' },
};

export function noticeOf(
  change: Change,
  request: RequestRecord,
  bookings: OfficeReceipt['bookings'],
): NewNotification {
  const outside = bookings.filter(({ covered }) => !covered).map(({ item }) => itemName(item));
  const warning = outside.length > 0 && {
    zh: `以下预订仍然有效，但已不在批准范围内，请改签或取消：${listed(outside).zh}。`,
    en: `These bookings still stand but are no longer approved, so change or cancel them: ${listed(outside).en}.`,
  };
  return {
    kind: `office.${change}`,
    key: `office.${change}:${request.id}:${request.revision}`,
    title: inBoth((language) => TITLES[change][language] + routeOf(request)[language]),
    body: inBoth((language) => summaryOf(request)[language] + (warning ? `\n${warning[language]}` : '')),
    path: `/trips/${request.id}`,
  };
}
