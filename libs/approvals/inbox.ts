import { Injectable } from '@nestjs/common';
import { In, type SelectQueryBuilder } from 'typeorm';
import type { Approval, ApprovalsQuery } from '#contracts';
import { People, Person, type Caller } from '#people';
import { Database, pageByTime, type Page } from '#platform';
import { RequestRecord } from '#trips';
import { ApprovalRecord } from './approval.entity.js';
import { Delegations } from './delegations.js';

@Injectable()
export class ApprovalInbox {
  constructor(
    private readonly database: Database,
    private readonly delegations: Delegations,
    private readonly people: People,
  ) {}

  /** What waits for the caller, the longest first; or what was decided by them or for them, the latest first. */
  async list(caller: Caller, { state, requestId, ...query }: ApprovalsQuery): Promise<Page<Approval>> {
    const me = caller.person.id;
    caller.must('read', 'Approval', { deciderIds: [me] });
    const waiting = state === 'waiting';
    const matching = waiting ? await this.waitingFor(me) : this.decidedFor(me);
    if (requestId) matching.andWhere('a.requestId = :requestId', { requestId });
    const { items, next } = await (waiting
      ? pageByTime(matching, 'askedAt', query, 'ASC')
      : pageByTime(matching, 'decidedAt', query));
    return { items: await this.shown(items), next };
  }

  private async waitingFor(me: string): Promise<SelectQueryBuilder<ApprovalRecord>> {
    const approvers = [me, ...(await this.delegations.standsInFor(me))];
    return this.database.manager
      .createQueryBuilder(ApprovalRecord, 'a')
      .where(`a.status = 'pending' AND a.approverIds && CAST(:approvers AS uuid[])`, { approvers })
      .andWhere('NOT (:me = ANY(a.travellerIds))', { me });
  }

  private decidedFor(me: string): SelectQueryBuilder<ApprovalRecord> {
    return this.database.manager
      .createQueryBuilder(ApprovalRecord, 'a')
      .where('a.decidedAt IS NOT NULL AND (a.decidedById = :me OR a.approverIds @> :mine)', {
        me,
        mine: [me],
      });
  }

  private async shown(steps: ApprovalRecord[]): Promise<Approval[]> {
    const { manager } = this.database;
    const named = await this.people.names(
      steps.flatMap(({ ownerId, approverIds, decidedById }) => [ownerId, ...approverIds, decidedById]),
    );
    const owners = await manager.findBy(Person, { id: In(steps.map(({ ownerId }) => ownerId)) });
    const bookedFirst = await manager.find(RequestRecord, {
      select: { id: true },
      where: { id: In(steps.map(({ requestId }) => requestId)), bookedFirst: true },
    });
    return steps.map((step) => {
      const { id, requestId, revision, status, roles, why, policyVersion, reminded, comment } = step;
      const { ownerId, approverIds, decidedById } = step;
      return {
        id,
        requestId,
        revision,
        status,
        roles,
        why,
        ...step.dossier,
        owner: {
          ...named(ownerId),
          department: owners.find((owner) => owner.id === ownerId)?.department ?? null,
        },
        approver: named(approverIds.at(-1)),
        escalatedFrom: approverIds.length > 1 ? named(approverIds[0]) : null,
        policyVersion,
        bookedFirst: bookedFirst.some((request) => request.id === requestId),
        askedAt: step.askedAt.toISOString(),
        reminded,
        decidedBy: decidedById ? named(decidedById) : null,
        decidedAt: step.decidedAt?.toISOString() ?? null,
        comment,
      };
    });
  }
}
