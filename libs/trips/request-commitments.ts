import { Injectable } from '@nestjs/common';
import type { Conflict, RequestTerms } from '#contracts';
import type { Caller } from '#people';
import { clashBetween } from '#planner';
import { formatDate, inBoth, type Commitment, type Words } from '#travel';
import { routeOf, sameJourney, spanOf } from './request-terms.js';
import { TravelRequests } from './travel-requests.js';

/**
 * A span with a request's id takes the place of that request's own. `about` is the request whose conflicts are
 * sought, so that its own bookings can be left out. A source may be read inside a transaction.
 */
export type CommitmentSource = (caller: Caller, about?: RequestTerms) => Promise<Commitment[]>;

function described(request: RequestTerms): Words {
  return inBoth((language) => {
    const days = [...new Set([request.startDate, request.endDate])].map((day) => formatDate(day, language));
    return `${routeOf(request)[language]} · ${days.join(' – ')}`;
  });
}

/** Where a traveller has to be: their requests, and whatever other modules add. */
@Injectable()
export class Commitments {
  private readonly sources: CommitmentSource[] = [];

  constructor(private readonly requests: TravelRequests) {}

  addSource(source: CommitmentSource): void {
    this.sources.push(source);
  }

  /** What a plan must fit around. A request that is not approved yet binds nobody. */
  async firm(caller: Caller): Promise<Commitment[]> {
    const approved = (await this.requests.sketches(caller)).flatMap(({ id, standingTerms }) =>
      standingTerms ? [{ id, booked: false, ...spanOf(standingTerms) }] : [],
    );
    return this.withSources(caller, approved);
  }

  /** `own` has the ids of the request and the trip that the terms are for, which cannot clash with them. */
  async conflicts(caller: Caller, terms: RequestTerms, own: (string | null)[]): Promise<Conflict[]> {
    const requests = await this.requests.live(caller);
    const asked = requests.map((request) => ({ id: request.id, ...spanOf(request) }));
    const others = (await this.withSources(caller, asked, terms)).filter(({ id }) => !own.includes(id));
    return others.flatMap((other): Conflict[] => {
      const request = requests.find(({ id }) => id === other.id);
      const withId = other.id;
      if (request && sameJourney(request, terms)) {
        const { zh, en } = described(request);
        const text = { zh: `与另一张差旅单重复：${zh}`, en: `Repeats another request: ${en}` };
        return [{ kind: 'duplicate', withId, text }];
      }
      const clash = clashBetween(spanOf(terms), other);
      if (!request || clash?.kind !== 'overlap') return clash ? [{ ...clash, withId }] : [];
      const { zh, en } = described(request);
      const text = { zh: `与另一张差旅单时间重叠：${zh}`, en: `Overlaps another request: ${en}` };
      return [{ kind: 'overlap', withId, text }];
    });
  }

  private async withSources(
    caller: Caller,
    requested: Commitment[],
    about?: RequestTerms,
  ): Promise<Commitment[]> {
    const added: Commitment[] = [];
    for (const source of this.sources) added.push(...(await source(caller, about)));
    return [...requested.filter(({ id }) => !added.some((span) => span.id === id)), ...added];
  }
}
