import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { z } from 'zod';
import type { ChainStep, Dossier, RequestTerms } from '#contracts';
import { Clock, Database, PendingWork, type WorkKind } from '#platform';
import { Policies } from '#policies';
import { approvalDeadlines } from '#policy';
import type { Words } from '#travel';
import type { RequestRecord } from '#trips';
import { ApprovalRecord } from './approval.entity.js';
import { travellerIdsOf } from './chains.js';
import { Delegations } from './delegations.js';
import { Notices } from './notices.js';

/** `asked` is how many people had been asked when the deadline was set: with more, it has been overtaken. */
const deadlineSchema = z.object({ approvalId: z.string(), asked: z.int() });
export type Deadline = z.infer<typeof deadlineSchema>;

export const REMIND: WorkKind<Deadline> = { name: 'approval.remind', payload: deadlineSchema };
export const ESCALATE: WorkKind<Deadline> = { name: 'approval.escalate', payload: deadlineSchema };

/** A round is the chain for one revision of a request. Whoever writes one holds the lock of its owner. */
@Injectable()
export class Rounds {
  constructor(
    private readonly database: Database,
    private readonly policies: Policies,
    private readonly delegations: Delegations,
    private readonly notices: Notices,
    private readonly work: PendingWork,
    private readonly clock: Clock,
  ) {}

  /** The steps of every round, in order. */
  steps(requestId: string): Promise<ApprovalRecord[]> {
    return this.database.manager.find(ApprovalRecord, {
      where: { requestId },
      order: { revision: 'ASC', position: 'ASC' },
    });
  }

  /** Who may decide the step today, once it is its turn. */
  async deciderIds({
    approverIds,
    travellerIds,
  }: Pick<ApprovalRecord, 'approverIds' | 'travellerIds'>): Promise<string[]> {
    const ids = new Set([...approverIds, ...(await this.delegations.standIns(approverIds))]);
    return [...ids].filter((id) => !travellerIds.includes(id));
  }

  /** An approval does not stretch to one of its own approvers joining the trip. */
  async approversJoining({ id, approvedTerms }: RequestRecord, asked: RequestTerms): Promise<Words[]> {
    const approved = approvedTerms?.selection?.companions ?? [];
    const joining = (asked.selection?.companions ?? []).filter(
      (companion) => !approved.some((each) => each.id === companion.id),
    );
    const steps = joining.length > 0 ? await this.steps(id) : [];
    return joining
      .filter((each) => steps.some((step) => step.status === 'approved' && step.decidedById === each.id))
      .map(({ name }) => ({
        zh: `${name}批准了这次出差，如今也要同行，须由其他人审批。`,
        en: `${name} approved this trip and is now on it, so someone else must approve.`,
      }));
  }

  async open(
    request: RequestRecord,
    chain: ChainStep[],
    dossier: Dossier,
    policyVersion: number,
  ): Promise<void> {
    const steps = chain.map(({ roles, why, approver }, position) =>
      this.database.manager.create(ApprovalRecord, {
        id: randomUUID(),
        requestId: request.id,
        ownerId: request.ownerId,
        revision: request.revision,
        position,
        roles,
        why,
        approverIds: [approver.id],
        travellerIds: travellerIdsOf(request.ownerId, request),
        status: 'queued',
        policyVersion,
        dossier,
        askedAt: this.clock.now(),
        reminded: false,
        decidedById: null,
        decidedAt: null,
        comment: null,
      }),
    );
    await this.database.manager.insert(ApprovalRecord, steps);
    if (steps[0]) await this.ask(steps[0]);
  }

  async ask(step: ApprovalRecord): Promise<void> {
    await this.database.manager.update(ApprovalRecord, step.id, {
      status: 'pending',
      askedAt: this.clock.now(),
    });
    await this.setDeadlines(step);
    await this.notices.call('asked', await this.deciderIds(step), step);
  }

  /** The step is decided or withdrawn, so its calls no longer count as unread. */
  async stopAsking(step: ApprovalRecord): Promise<void> {
    await this.notices.callOff(await this.deciderIds(step), step.requestId);
  }

  /** Counted from now, by the policy version that set the chain. */
  async setDeadlines({ id, approverIds, policyVersion }: ApprovalRecord): Promise<void> {
    const policy = await this.policies.version(policyVersion);
    const { remindAt, escalateAt } = approvalDeadlines(policy, this.clock.instant());
    const deadline = { approvalId: id, asked: approverIds.length };
    await this.work.add(REMIND, deadline, new Date(remindAt));
    await this.work.add(ESCALATE, deadline, new Date(escalateAt));
  }

  /** Takes the steps that are not decided out of their approvers' inboxes. */
  async cancel(requestId: string): Promise<void> {
    const asked = await this.database.manager.findOneBy(ApprovalRecord, { requestId, status: 'pending' });
    if (asked) await this.stopAsking(asked);
    const open = { requestId, status: In(['queued', 'pending']) };
    await this.database.manager.update(ApprovalRecord, open, { status: 'cancelled' });
  }
}
