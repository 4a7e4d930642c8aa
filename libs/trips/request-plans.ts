import { Injectable } from '@nestjs/common';
import type { RequestTerms, Selection } from '#contracts';
import type { Caller } from '#people';
import { Database } from '#platform';
import type { Label, Proposal, TripBrief } from '#travel';
import { PlanRecord } from './plan.entity.js';
import { basketTerms, breachesOf, isCompliant } from './request-selection.js';
import { invalidField } from './request-terms.js';
import { Trips } from './trips.js';

/** Older plans' prices say little about what could be had now. */
const PLANS_COMPARED = 20;

export interface Proposed {
  tripId: string;
  /** The request that the traveller asked the plan to follow. */
  requestId: string | null;
  terms: RequestTerms & { selection: Selection };
}

function errandOf({ legs, openStay, travellers, lodging }: TripBrief): string {
  const way = legs.map(({ from, to, date }) => [from?.id, to?.id, date]);
  return JSON.stringify([
    way,
    openStay?.city?.id,
    openStay?.checkIn,
    openStay?.checkOut,
    travellers,
    lodging.wanted,
  ]);
}

/** Reads what a request asks for from a stored plan, so that no figure comes from the client. */
@Injectable()
export class RequestPlans {
  constructor(
    private readonly database: Database,
    private readonly trips: Trips,
  ) {}

  async proposed(caller: Caller, planId: string, label: Label): Promise<Proposed> {
    const plan = await this.trips.plan(caller, 'write', planId);
    const { tripId, brief, proposals, sandbox } = plan;
    const proposal = proposals.find(({ labels }) => labels.includes(label));
    if (!proposal) {
      throw invalidField('label', {
        zh: `这个方案没有标为“${label}”的选项`,
        en: `the plan has no proposal labelled "${label}"`,
      });
    }
    const terms = basketTerms(brief, proposal, { planId, label, sandbox });
    if (!isCompliant(terms.selection.breaches)) {
      terms.selection.alternative = await this.cheapestCompliant(tripId, brief, proposal);
    }
    return { tripId, requestId: brief.requestId, terms };
  }

  /** A choice is in every proposal of the plan that pins it, so the trip's other plans are searched too. */
  private async cheapestCompliant(
    tripId: string,
    brief: TripBrief,
    chosen: Proposal,
  ): Promise<Selection['alternative']> {
    const plans = await this.database.manager.find(PlanRecord, {
      where: { tripId },
      order: { serial: 'DESC' },
      take: PLANS_COMPARED,
    });
    const [cheapest] = plans
      .filter((other) => errandOf(other.plan.brief) === errandOf(brief))
      .flatMap((other) => other.plan.proposals)
      .filter((other) => other.total.currency === chosen.total.currency && isCompliant(breachesOf(other)))
      .sort((a, b) => a.total.minor - b.total.minor);
    if (!cheapest) return null;
    const { legs, stays, total } = cheapest;
    return { legs, stays, total, saving: chosen.total.minus(total) };
  }
}
