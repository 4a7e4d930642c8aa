import { Injectable } from '@nestjs/common';
import { People } from '#people';
import { Database } from '#platform';
import { TravelRequests, type RequestRecord } from '#trips';
import { ApprovalRecord } from './approval.entity.js';
import { Chains } from './chains.js';
import { Notices } from './notices.js';
import { Rounds, type Deadline } from './rounds.js';

/** What happens when an approver does not answer. Both are safe to repeat. */
@Injectable()
export class Reminders {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly requests: TravelRequests,
    private readonly rounds: Rounds,
    private readonly chains: Chains,
    private readonly notices: Notices,
  ) {}

  remind(deadline: Deadline): Promise<'done'> {
    return this.ifStillWaiting(deadline, async (step, request) => {
      if (step.reminded) return;
      await this.database.manager.update(ApprovalRecord, step.id, { reminded: true });
      await this.requests.move(request, 'reminded', {});
      const owner = await this.people.get(request.ownerId);
      const deciderIds = (await this.rounds.deciderIds(step)).sort();
      for (const id of deciderIds) await this.notices.overdue(id, request, owner, false);
      await this.notices.call('reminded', deciderIds, step);
    });
  }

  escalate(deadline: Deadline): Promise<'done'> {
    return this.ifStillWaiting(deadline, async (step, request) => {
      const silent = step.approverIds.at(-1);
      const next = silent && (await this.chains.above(silent, [...step.approverIds, ...step.travellerIds]));
      if (!next) return;
      step.approverIds.push(next.id);
      await this.database.manager.update(ApprovalRecord, step.id, {
        approverIds: step.approverIds,
        reminded: false,
      });
      await this.rounds.setDeadlines(step);
      await this.requests.move(request, 'escalated', {
        details: [{ zh: `${next.name}也可以审批。`, en: `${next.name} can now decide too.` }],
      });
      await this.notices.overdue(next.id, request, await this.people.get(request.ownerId), true);
      const deciderIds = await this.rounds.deciderIds({
        approverIds: [next.id],
        travellerIds: step.travellerIds,
      });
      await this.notices.call('escalated', deciderIds, step);
    });
  }

  private async ifStillWaiting(
    { approvalId: id, asked }: Deadline,
    act: (step: ApprovalRecord, request: RequestRecord) => Promise<void>,
  ): Promise<'done'> {
    await this.database.transaction(async () => {
      const waiting = (): Promise<ApprovalRecord | null> =>
        this.database.manager.findOneBy(ApprovalRecord, { id, status: 'pending' });
      const seen = await waiting();
      if (!seen) return;
      await this.requests.lockOwner(seen.ownerId);
      const step = await waiting();
      const request = await this.requests.find(seen.requestId);
      if (request && step?.approverIds.length === asked) await act(step, request);
    });
    return 'done';
  }
}
