import { Injectable } from '@nestjs/common';
import type { RequestTerms } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database } from '#platform';
import { Policies } from '#policies';
import { tripBreaches, type Policy } from '#policy';
import type { Money, TripBrief, Words } from '#travel';
import { basketTerms, citiesOf, isCompliant, TravelRequests, type Basket, type RequestRecord } from '#trips';
import { blocksOf, routeFor, uncovered } from './coverage.js';
import { Rejections } from './rejections.js';
import { Rounds } from './rounds.js';
import { Spending } from './spending.js';
import { requestsFor, underRequest } from './trip-request.js';

/** The whole trip as it would stand after the purchase, with what is already held, at today's prices. */
export interface Purchase extends Basket {
  tripId: string;
  brief: TripBrief;
}

export type Clearance =
  | { allowed: true; basis: 'approved' | 'book_first' | 'no_request_needed'; requestId: string | null }
  | {
      allowed: false;
      /** `request` and `amendment` are cured by submitting the plan; `decision` by waiting; `blocked` never. */
      needs: 'request' | 'amendment' | 'decision' | 'blocked';
      missing: Words[];
      requestId: string | null;
    };

const NO_REQUEST: Words = {
  zh: '预订前须有已批准的差旅单，请先提交这个方案。',
  en: 'This trip needs an approved travel request before it is booked. Submit this plan first.',
};
const UNDECIDED: Words = {
  zh: '差旅单还在审批中，批准后即可预订。',
  en: 'The travel request is awaiting approval. It can be booked once it is approved.',
};

function needsRequest(policy: Policy, { person }: Caller, { total }: Purchase, terms: RequestTerms): boolean {
  const rules = policy.rules.filter(({ kind }) => kind === 'request_required');
  const trip = { grade: person.grade, total, cities: citiesOf(terms), hasApprovedRequest: false };
  return tripBreaches({ ...policy, rules }, trip).some(({ effect }) => effect !== 'warn');
}

/** The gate in front of every purchase. */
@Injectable()
export class Clearances {
  constructor(
    private readonly database: Database,
    private readonly policies: Policies,
    private readonly requests: TravelRequests,
    private readonly rounds: Rounds,
    private readonly rejections: Rejections,
    private readonly spending: Spending,
    private readonly clock: Clock,
  ) {}

  /**
   * Whether the caller may buy these items at these prices now. With `buying`, inside the transaction that
   * commits to the purchase, the answer holds until that ends, and booking first is flagged on the request.
   */
  check(caller: Caller, purchase: Purchase, { buying = false } = {}): Promise<Clearance> {
    return this.database.transaction(async () => {
      if (buying) await this.requests.lockOwner(caller.person.id);
      const clearance = await this.judge(caller, purchase);
      if (buying && clearance.allowed && clearance.basis === 'book_first' && clearance.requestId) {
        const request = await this.requests.open(caller, 'write', clearance.requestId);
        if (!request.bookedFirst) {
          await this.requests.move(request, 'booked_first', { by: caller.person }, { bookedFirst: true });
        }
      }
      return clearance;
    });
  }

  private async judge(caller: Caller, purchase: Purchase): Promise<Clearance> {
    const { tripId, brief } = purchase;
    const [policy, now] = [await this.policies.current(), this.clock.instant()];
    const terms = basketTerms(brief, purchase, { planId: '', label: 'best', sandbox: false });
    const blocks = blocksOf(terms);
    if (blocks.length > 0) return { allowed: false, needs: 'blocked', missing: blocks, requestId: null };

    const requests = requestsFor(await this.requests.live(caller), {
      tripId,
      requestId: brief.requestId,
      terms,
    });
    const costs = new Map<string, Money>();
    for (const { id } of requests) costs.set(id, await this.spending.costWith(id, purchase, policy));
    const beyond = (limit: RequestTerms, requestId: string): Words[] =>
      uncovered(
        policy,
        limit,
        underRequest(limit, { ...terms, cost: costs.get(requestId) ?? terms.cost }),
        now,
      );
    const joining = new Map<string, Words[]>();
    for (const request of requests)
      joining.set(request.id, await this.rounds.approversJoining(request, terms));
    const lacking = (request: RequestRecord): Words[] => [
      ...beyond(request.approvedTerms ?? request, request.id),
      ...(joining.get(request.id) ?? []),
    ];
    const approved = requests.find((request) => request.approvedTerms && lacking(request).length === 0);
    if (approved) return { allowed: true, basis: 'approved', requestId: approved.id };

    const asksForThis = (request: RequestRecord): boolean =>
      request.status === 'submitted' && beyond(request, request.id).length === 0;
    const submitted = requests.find(asksForThis);
    const wasRejected = (): Promise<boolean> =>
      this.rejections.standAgainst(caller.person.id, { requestId: submitted?.id ?? null, tripId, terms });
    if (submitted) {
      return routeFor(policy, terms, now).bookFirst && !(await wasRejected())
        ? { allowed: true, basis: 'book_first', requestId: submitted.id }
        : { allowed: false, needs: 'decision', missing: [UNDECIDED], requestId: submitted.id };
    }
    const [outgrown] = requests;
    if (outgrown) {
      return { allowed: false, needs: 'amendment', missing: lacking(outgrown), requestId: outgrown.id };
    }
    const exceptions = terms.selection.breaches.filter((breach) => !isCompliant([breach]));
    if (exceptions.length === 0 && !needsRequest(policy, caller, purchase, terms) && !(await wasRejected())) {
      return { allowed: true, basis: 'no_request_needed', requestId: null };
    }
    const missing = [...exceptions.map(({ text }) => text), NO_REQUEST];
    return { allowed: false, needs: 'request', missing, requestId: null };
  }
}
