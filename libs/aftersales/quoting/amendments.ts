import { Injectable } from '@nestjs/common';
import { Filing } from '#approvals';
import type { BookingRecord } from '#bookings';
import { outlineOf, type BookedItem, type RequestPreview } from '#contracts';
import type { Caller } from '#people';
import { tripBreaches, type Policy } from '#policy';
import { amount } from '#purchases';
import { formatDate, inBoth, listed, Money, sentences, type Words } from '#travel';
import { termsOf, TravelRequests, type RequestRecord } from '#trips';
import { Hindrance, type Amended, type Amendment, type Step } from '../steps.js';
import { inPolicyCurrency } from './compliance.js';

const NO_REQUEST: Words = {
  zh: '这趟行程的差旅单已撤回或被驳回，预订只能取消，不能再改。',
  en: 'The trip’s travel request was withdrawn or rejected, so its bookings can only be cancelled.',
};
const OUTDATED: Words = {
  zh: '卡片生成后差旅单有了变动，没有做任何改动，请重新发起。',
  en: 'The travel request has moved on since this card was made. Nothing was changed; ask again.',
};

/** What the trip's tickets and rooms come to afterwards, with these steps' fees. Unknown prices are left out. */
function costAfter(trip: BookingRecord[], steps: Step[], policy: Policy): Money {
  const sums = trip.flatMap(({ id, price }) => {
    const step = steps.find(({ bookingId }) => bookingId === id);
    if (!step) return [price];
    return [step.quote?.fee, step.action === 'change' ? (step.to.price ?? price) : null];
  });
  return Money.sum(
    sums.flatMap((sum) => (sum ? inPolicyCurrency(sum, policy) : [])),
    policy.currency,
  );
}

/** As in the review, a ride home counts on the day that it leaves. */
const lastDayOf = (item: BookedItem): string => (item.kind === 'leg' ? item.date : item.checkOut);

function reaches(
  { standingTerms }: RequestRecord,
  { startDate, endDate, estimatedCost }: Amendment['change'],
): boolean {
  if (!standingTerms || startDate < standingTerms.startDate || endDate > standingTerms.endDate) return false;
  return !standingTerms.cost || !estimatedCost || estimatedCost.minor <= standingTerms.cost.minor;
}

function noticeOf({ change, approval }: Amendment, { causes, chain }: RequestPreview): Words {
  const days = inBoth(
    (language) => `${formatDate(change.startDate, language)} – ${formatDate(change.endDate, language)}`,
  );
  const cost = amount(change.estimatedCost);
  const who =
    chain.length > 0
      ? listed(chain.map(({ approver }) => inBoth(() => approver.name)))
      : { zh: '审批人', en: 'the approver' };
  const next: Record<Amendment['approval'], Words> = {
    none: { zh: '无需重新审批。', en: 'It needs no new approval.' },
    before: {
      zh: `需要${who.zh}审批：批准后才按卡片上的费用办理，届时费用有变则不办理；在此之前原预订仍然有效。`,
      en: `It needs approval by ${who.en}. The bookings change only then, and only if these figures still hold; until then they stand.`,
    },
    after: {
      zh: `需要${who.zh}审批；因时间紧急，先办理，后审批。`,
      en: `It needs approval by ${who.en}. As it is urgent, the bookings change first.`,
    },
  };
  const terms = {
    zh: `差旅单将改为 ${days.zh}，费用 ${cost.zh}。`,
    en: `The travel request becomes ${days.en}, at a cost of ${cost.en}.`,
  };
  return sentences(terms, ...causes, next[approval]);
}

/** Keeps the travel request in step with a change of its bookings. It only ever widens it. */
@Injectable()
export class Amendments {
  constructor(
    private readonly requests: TravelRequests,
    private readonly filing: Filing,
  ) {}

  async propose(
    traveller: Caller,
    trip: BookingRecord[],
    steps: Step[],
    policy: Policy,
  ): Promise<{ amendment: Amendment | null; notices: Words[] }> {
    const items = steps.flatMap((step) => (step.action === 'change' ? step.to.item : []));
    const cost = costAfter(trip, steps, policy);
    const requestId = trip.find((booking) => booking.requestId)?.requestId;
    if (!requestId) {
      if (trip.some(({ supplier }) => supplier)) this.requireNoRequestNeeded(traveller, items, cost, policy);
      return { amendment: null, notices: [] };
    }
    const request = await this.live(traveller, requestId);
    const change = {
      revision: request.revision,
      startDate: items
        .map((item) => outlineOf(item).startDate)
        .reduce((a, b) => (b < a ? b : a), request.startDate),
      endDate: items.map(lastDayOf).reduce((a, b) => (b > a ? b : a), request.endDate),
      estimatedCost:
        request.cost && !cost.exceeds(inPolicyCurrency(request.cost, policy)) ? request.cost : cost,
    };
    const { preview, approval } = await this.assess(traveller, request, change);
    const unstated = !request.cost && preview.outcome === 'kept';
    if (approval === 'none' && reaches(request, change) && (unstated || preview.outcome === 'unchanged'))
      return { amendment: null, notices: [] };
    const amendment = { requestId, change, approval };
    const conflicts = preview.conflicts.filter(({ withId }) => !trip.some(({ tripId }) => tripId === withId));
    return {
      amendment,
      notices: [noticeOf(amendment, preview), ...conflicts.map(({ text }) => sentences(text))],
    };
  }

  /** Call it in the transaction that confirms the card. It has the revision that asks for it. */
  async file(
    traveller: Caller,
    { requestId, change, approval }: Amendment,
    conversationId?: string,
  ): Promise<Amended> {
    await this.requests.lockOwner(traveller.person.id);
    const request = await this.live(traveller, requestId);
    const asNow = request.revision === change.revision && (await this.assess(traveller, request, change));
    if (!asNow || asNow.approval !== approval) throw new Hindrance(OUTDATED);
    const { revision, bookedFirst } = await this.filing.change(traveller, requestId, change, conversationId);
    if (approval === 'after' && !bookedFirst) {
      const filed = await this.live(traveller, requestId);
      await this.requests.move(filed, 'booked_first', { by: traveller.person }, { bookedFirst: true });
    }
    const before = { revision: request.revision, terms: termsOf(request), bookedFirst: request.bookedFirst };
    return { revision, before };
  }

  /** `refused` also when it was withdrawn, or changed again before it was decided. */
  async decision({
    requestId,
    revision,
  }: {
    requestId: string;
    revision: number;
  }): Promise<'approved' | 'refused' | null> {
    const request = await this.requests.find(requestId);
    if (request?.status === 'submitted' && request.revision === revision) return null;
    const approved = (await this.requests.history(requestId)).some(
      (entry) => entry.step === 'approved' && entry.revision === revision,
    );
    return approved && request?.status !== 'withdrawn' ? 'approved' : 'refused';
  }

  async live(traveller: Caller, requestId: string): Promise<RequestRecord> {
    const request = await this.requests.open(traveller, 'write', requestId);
    if (request.status === 'withdrawn' || request.status === 'rejected') throw new Hindrance(NO_REQUEST);
    return request;
  }

  private async assess(
    traveller: Caller,
    request: RequestRecord,
    change: Amendment['change'],
  ): Promise<{ preview: RequestPreview; approval: Amendment['approval'] }> {
    const { id: requestId, origin, destinations, purpose } = request;
    const { startDate, endDate, estimatedCost } = change;
    const preview = await this.filing.preview(traveller, {
      ...{ requestId, origin: origin.id, destination: (destinations[0] ?? origin).id, purpose },
      ...{ startDate, endDate, estimatedCost },
    });
    if (preview.outcome === 'blocked') throw new Hindrance(sentences(...preview.causes));
    if (preview.outcome === 'approval') return { preview, approval: preview.bookFirst ? 'after' : 'before' };
    // The same amendment may be waiting for its approver already.
    const undecided =
      preview.outcome === 'unchanged' && request.status === 'submitted' && !reaches(request, change);
    if (!undecided) return { preview, approval: 'none' };
    return { preview, approval: request.bookedFirst ? 'after' : 'before' };
  }

  private requireNoRequestNeeded(
    { person }: Caller,
    items: BookedItem[],
    total: Money,
    policy: Policy,
  ): void {
    const rules = policy.rules.filter(({ kind }) => kind === 'request_required');
    const cities = items.map(outlineOf).flatMap(({ origin, destinations }) => [origin, ...destinations]);
    const facts = { grade: person.grade, total, cities, hasApprovedRequest: false };
    const breach = tripBreaches({ ...policy, rules }, facts).find(({ effect }) => effect !== 'warn');
    if (breach) throw new Hindrance(sentences(breach.text));
  }
}
