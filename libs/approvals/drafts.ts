import { Injectable } from '@nestjs/common';
import type { NewRequest, PlanSubmission, RequestChange, RequestTerms, Selection } from '#contracts';
import { CostCentres, type Caller } from '#people';
import { Clock, Problem } from '#platform';
import { PolicyError, resolveReason, type Policy } from '#policy';
import {
  changedTerms,
  checkTerms,
  isCompliant,
  mustAllow,
  newTerms,
  repeats,
  RequestPlans,
  sameCost,
  TravelRequests,
  type RequestRecord,
} from '#trips';
import { Spending } from './spending.js';
import { requestsFor, underRequest } from './trip-request.js';

/** What someone wants to submit, with its names looked up and its fields checked. */
export interface Draft {
  terms: RequestTerms;
  /** The request that it changes or repeats. */
  request: RequestRecord | null;
  /** That request already asks for this. */
  repeat: boolean;
  tripId: string | null;
}

function reasonOf(policy: Policy, { reasonCode, reasonNote }: PlanSubmission): Selection['reason'] {
  if (!reasonCode) return null;
  try {
    return { ...resolveReason(policy, reasonCode), note: reasonNote ? reasonNote : null };
  } catch (error) {
    throw error instanceof PolicyError ? Problem.invalid('reasonCode', error.words) : error;
  }
}

/** A reason carries over to a new price for the same exceptions, never to other ones. */
function earlierReason(earlier: Selection | null | undefined, { breaches }: Selection): Selection['reason'] {
  const explained = breaches
    .filter(({ effect }) => effect === 'approval')
    .every(({ clause, offerId }) =>
      earlier?.breaches.some((breach) => breach.clause.id === clause.id && breach.offerId === offerId),
    );
  return explained ? (earlier?.reason ?? null) : null;
}

function unchanged(request: RequestRecord, terms: RequestTerms): boolean {
  const choice = ({ selection }: RequestTerms): string =>
    JSON.stringify([selection?.planId, selection?.label, selection?.reason?.code, selection?.reason?.note]);
  return (
    request.status !== 'rejected' &&
    repeats(terms, request) &&
    terms.purpose === request.purpose &&
    sameCost(terms, request) &&
    choice(terms) === choice(request)
  );
}

@Injectable()
export class Drafts {
  constructor(
    private readonly requests: TravelRequests,
    private readonly plans: RequestPlans,
    private readonly costCentres: CostCentres,
    private readonly spending: Spending,
    private readonly clock: Clock,
  ) {}

  async ofNew(caller: Caller, input: NewRequest): Promise<Draft> {
    const terms = newTerms(input, caller.person.costCentre);
    await this.check(caller, terms, null);
    const request = (await this.requests.live(caller)).find((filed) => repeats(terms, filed)) ?? null;
    return { terms, request, repeat: request !== null, tripId: request?.tripId ?? null };
  }

  async ofChange(
    caller: Caller,
    request: RequestRecord,
    change: Omit<RequestChange, 'revision'>,
  ): Promise<Draft> {
    mustAllow(request.status, 'changed');
    const terms = changedTerms(request, change, caller.person.costCentre);
    await this.check(caller, terms, request);
    return { terms, request, repeat: unchanged(request, terms), tripId: request.tripId };
  }

  /** With no request to take it from and none given, the purpose is empty. */
  async ofPlan(caller: Caller, submission: PlanSubmission, policy: Policy): Promise<Draft> {
    const proposed = await this.plans.proposed(caller, submission.planId, submission.label, policy);
    const [request = null] = requestsFor(await this.requests.live(caller), proposed);
    const planned = request ? underRequest(request, proposed.terms) : proposed.terms;
    const { selection } = proposed.terms;
    const reason = reasonOf(policy, submission) ?? earlierReason(request?.selection, selection);
    const terms = {
      ...planned,
      cost: request ? await this.spending.costWith(request.id, selection, policy) : planned.cost,
      purpose: submission.purpose ?? planned.purpose,
      costCentre: submission.costCentre ?? planned.costCentre ?? caller.person.costCentre,
      selection: { ...selection, reason: isCompliant(selection.breaches) ? null : reason },
    };
    await this.check(caller, terms, request);
    return { terms, request, repeat: request !== null && unchanged(request, terms), tripId: proposed.tripId };
  }

  private async check({ person }: Caller, terms: RequestTerms, before: RequestTerms | null): Promise<void> {
    checkTerms(terms, this.clock.instant());
    const { costCentre, origin, destinations, selection } = terms;
    // A hotel alone has no other city to start from.
    const stayOnly = (selection ?? before?.selection)?.legs.length === 0;
    if (!stayOnly && destinations.every(({ id }) => id === origin.id)) {
      throw Problem.invalid('destination', { zh: '不能与出发地相同', en: 'is the same city as the origin' });
    }
    if (costCentre === null || [person.costCentre, before?.costCentre].includes(costCentre)) return;
    if (await this.costCentres.find(costCentre)) return;
    throw Problem.invalid('costCentre', {
      zh: `没有成本中心“${costCentre}”`,
      en: `there is no cost centre "${costCentre}"`,
    });
  }
}
