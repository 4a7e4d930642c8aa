import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { BatchApproval, Decision, RequestDetail, RequestStatus } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, Problem } from '#platform';
import { mustAllow, requestChanged, TravelRequests, type RequestRecord, type StepNote } from '#trips';
import { ApprovalRecord } from './approval.entity.js';
import { Notices } from './notices.js';
import { RequestDetails } from './request-details.js';
import { Rounds } from './rounds.js';

type Verdict = StepNote & Required<Pick<StepNote, 'by' | 'comment'>>;

/** The approver's side of a request. */
@Injectable()
export class Decisions {
  constructor(
    private readonly database: Database,
    private readonly requests: TravelRequests,
    private readonly rounds: Rounds,
    private readonly details: RequestDetails,
    private readonly notices: Notices,
    private readonly clock: Clock,
  ) {}

  decide(caller: Caller, id: string, { decision, comment, revision }: Decision): Promise<RequestDetail> {
    return this.database.transaction(async () => {
      const seen = await this.details.open(caller, id);
      if (seen.ownerId === caller.person.id) {
        throw new Problem(403, 'own_request', {
          zh: '不能审批自己的差旅单。',
          en: 'Nobody decides their own travel request.',
        });
      }
      const conversationId = await this.notices.reserve(seen);
      await this.requests.lockOwner(seen.ownerId);
      // Read again: whoever held the lock may have decided or changed it.
      const request = await this.details.open(caller, id);
      mustAllow(request.status, 'approved');
      if (revision !== undefined && revision !== request.revision) throw requestChanged();
      const steps = await this.rounds.steps(id);
      const step = await this.turnOf(caller, steps);
      if (decision === 'reject' && !comment) {
        throw Problem.invalid('comment', {
          zh: '驳回时须说明原因',
          en: 'is needed, to say why it is rejected',
        });
      }

      const { id: personId, name } = caller.person;
      const verdict = {
        by: { id: personId, name },
        comment: comment ? comment : null,
        policyVersion: step.policyVersion,
      };
      await this.rounds.stopAsking(step);
      const queued = steps.filter(({ status }) => status === 'queued');
      const decided = await (decision === 'approve'
        ? this.approve(request, step, queued, verdict)
        : this.reject(request, step, verdict));
      if (decided.status !== 'submitted') {
        const refused = decided.status === 'approved' ? 'change_rejected' : 'rejected';
        const outcome = decision === 'approve' ? 'approved' : refused;
        await this.notices.decided(conversationId, decided, {
          outcome,
          by: verdict.by,
          comment: verdict.comment,
        });
      }
      return this.details.of(decided);
    });
  }

  /** Each is decided by itself, so one that is refused does not hold up the rest. */
  async approveAll(
    caller: Caller,
    { requests, comment }: BatchApproval,
  ): Promise<{ id: string; outcome: RequestStatus | Problem }[]> {
    const outcomes = [];
    for (const { id, revision } of requests) {
      try {
        const { status } = await this.decide(caller, id, { decision: 'approve', comment, revision });
        outcomes.push({ id, outcome: status });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        outcomes.push({ id, outcome: error });
      }
    }
    return outcomes;
  }

  private async turnOf(caller: Caller, steps: ApprovalRecord[]): Promise<ApprovalRecord> {
    const step = steps.find(({ status }) => status === 'pending');
    const deciderIds = step ? await this.rounds.deciderIds(step) : [];
    if (step && caller.can('decide', 'Approval', { deciderIds })) return step;
    throw new Problem(409, 'not_your_turn', {
      zh: '这张差旅单正在等待其他人审批。',
      en: 'This travel request is waiting for someone else to decide.',
    });
  }

  private async approve(
    request: RequestRecord,
    step: ApprovalRecord,
    queued: ApprovalRecord[],
    verdict: Verdict,
  ): Promise<RequestRecord> {
    // A delegate who has a later step of their own is not asked twice.
    const own = queued.filter(({ approverIds }) => approverIds.includes(verdict.by.id));
    await this.close([step, ...own], 'approved', verdict);
    const next = queued.find((later) => !own.includes(later));
    if (next) {
      await this.rounds.ask(next);
      return this.requests.move(request, 'endorsed', verdict);
    }
    return this.requests.approve(request, 'approved', verdict);
  }

  private async reject(
    request: RequestRecord,
    step: ApprovalRecord,
    verdict: Verdict,
  ): Promise<RequestRecord> {
    await this.close([step], 'rejected', verdict);
    await this.rounds.cancel(request.id);
    const { standingTerms, revision } = request;
    if (!standingTerms) return this.requests.move(request, 'rejected', verdict);
    return this.requests.move(request, 'change_rejected', verdict, {
      ...standingTerms,
      revision: revision + 1,
    });
  }

  private async close(
    steps: ApprovalRecord[],
    status: 'approved' | 'rejected',
    verdict: Verdict,
  ): Promise<void> {
    await this.database.manager.update(
      ApprovalRecord,
      { id: In(steps.map(({ id }) => id)) },
      { status, decidedById: verdict.by.id, decidedAt: this.clock.now(), comment: verdict.comment },
    );
  }
}
