import { Injectable } from '@nestjs/common';
import type { PresentedPlan, RequestTerms, Selection } from '#contracts';
import type { Caller } from '#people';
import { Database, Problem } from '#platform';
import type { Policy } from '#policy';
import { isReady, type Label, type Proposal } from '#travel';
import { plainestProposal } from './request-alternative.js';
import { basketTerms, breachesOf, isCompliant } from './request-selection.js';
import { SearchRecord } from './search.entity.js';
import { Trips } from './trips.js';

export interface Proposed {
  tripId: string;
  /** The request that the traveller asked the plan to follow. */
  requestId: string | null;
  terms: RequestTerms & { selection: Selection };
}

/** Reads what a request asks for from a stored plan, so that no figure comes from the client. */
@Injectable()
export class RequestPlans {
  constructor(
    private readonly database: Database,
    private readonly trips: Trips,
  ) {}

  async proposed(caller: Caller, planId: string, label: Label, policy: Policy): Promise<Proposed> {
    const plan = await this.trips.plan(caller, 'write', planId);
    const { tripId, brief, proposals, sandbox } = plan;
    const proposal = proposals.find(({ labels }) => labels.includes(label));
    if (!proposal) {
      throw Problem.invalid('label', {
        zh: `这个方案没有标为“${label}”的选项`,
        en: `the plan has no proposal labelled "${label}"`,
      });
    }
    const terms = basketTerms(brief, proposal, { planId, label, sandbox });
    if (!isCompliant(terms.selection.breaches)) {
      terms.selection.alternative = await this.cheapestCompliant(caller, plan, proposal, policy);
    }
    return { tripId, requestId: brief.requestId, terms };
  }

  /** From the offers that the trip was planned with, as of its latest search. */
  private async cheapestCompliant(
    { person }: Caller,
    { tripId, brief, proposals }: PresentedPlan,
    chosen: Proposal,
    policy: Policy,
  ): Promise<Selection['alternative']> {
    const searches = await this.database.manager
      .createQueryBuilder(SearchRecord, 's')
      .distinctOn(['s.key'])
      .where({ tripId })
      .orderBy({ 's.key': 'ASC', 's.serial': 'DESC' })
      .getMany();
    const [latest] = searches.toSorted((a, b) => Number(b.serial) - Number(a.serial));
    const { id, name, grade, baseCity } = person;
    const plainest =
      latest &&
      isReady(brief) &&
      plainestProposal({
        brief,
        travellers: [{ id, name, grade, baseCity, preferences: [] }],
        policy,
        authorisation: null,
        commitments: [],
        offers: searches.flatMap(({ result }) => result.offers),
        wishScores: {},
        now: latest.searchedAt,
      });
    const [cheapest] = [...proposals, ...(plainest ? [plainest] : [])]
      .filter((other) => other.total.currency === chosen.total.currency && isCompliant(breachesOf(other)))
      .sort((a, b) => a.total.minor - b.total.minor);
    if (!cheapest) return null;
    const { legs, stays, total } = cheapest;
    return { legs, stays, total, saving: chosen.total.minus(total) };
  }
}
