import { Injectable } from '@nestjs/common';
import type { RequestDetail } from '#contracts';
import { People, type Caller } from '#people';
import { Problem } from '#platform';
import { A_REQUEST, shownRequest, TravelRequests, type RequestRecord } from '#trips';
import type { ApprovalRecord } from './approval.entity.js';
import { Rounds } from './rounds.js';

@Injectable()
export class RequestDetails {
  constructor(
    private readonly requests: TravelRequests,
    private readonly rounds: Rounds,
    private readonly people: People,
  ) {}

  async read(caller: Caller, id: string): Promise<RequestDetail> {
    return this.of(await this.open(caller, id));
  }

  /** For its owner, and for whoever is or was to decide it. To anyone else it does not exist. */
  async open(caller: Caller, id: string): Promise<RequestRecord> {
    const request = await this.requests.find(id);
    if (request && caller.can('read', 'TravelRequest', request)) return request;
    if (request && (await this.hasSay(caller, await this.rounds.steps(id)))) return request;
    throw Problem.notFound(A_REQUEST);
  }

  async of(request: RequestRecord): Promise<RequestDetail> {
    const steps = await this.rounds.steps(request.id);
    const round = steps.filter(({ revision }) => revision === steps.at(-1)?.revision);
    const holderOf = ({ decidedById, approverIds }: ApprovalRecord): string | undefined =>
      decidedById ?? approverIds.at(-1);
    const named = await this.people.names([request.ownerId, ...round.map(holderOf)]);
    return {
      ...shownRequest(request),
      owner: named(request.ownerId),
      chain: round.map((step) => ({
        roles: step.roles,
        approver: named(holderOf(step)),
        why: step.why,
        status: step.status,
      })),
      history: await this.requests.history(request.id),
    };
  }

  private async hasSay(caller: Caller, steps: ApprovalRecord[]): Promise<boolean> {
    for (const step of steps) {
      const deciderIds = [...(await this.rounds.deciderIds(step)), step.decidedById];
      if (caller.can('read', 'Approval', { deciderIds })) return true;
    }
    return false;
  }
}
