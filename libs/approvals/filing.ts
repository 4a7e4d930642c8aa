import { Injectable } from '@nestjs/common';
import type {
  FiledRequest,
  NewRequest,
  PlanSubmission,
  RequestChange,
  RequestDetail,
  RequestDraft,
  RequestPreview,
  RequestTerms,
} from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, Problem } from '#platform';
import { Policies } from '#policies';
import type { Policy } from '#policy';
import { joined, type Words } from '#travel';
import { Commitments, requestChanged, TravelRequests, type RequestRecord, type StepNote } from '#trips';
import { Chains } from './chains.js';
import { blocksOf, routeFor, routeToSomeone, uncovered } from './coverage.js';
import { Drafts, type Draft } from './drafts.js';
import { Rejections } from './rejections.js';
import { RequestDetails } from './request-details.js';
import { Rounds } from './rounds.js';
import { Spending } from './spending.js';

function mustBeComplete({ terms, needsReason, reasons }: RequestPreview): void {
  if (!terms.purpose) throw Problem.invalid('purpose', { zh: '不能缺少', en: 'is missing' });
  if (!needsReason || terms.selection?.reason) return;
  const codes = reasons.map(({ code }) => code).join(', ');
  throw new Problem(400, 'reason_required', {
    zh: `reasonCode: 这个方案超出差旅标准，须选择原因：${codes}`,
    en: `reasonCode: this proposal is out of policy, and needs one of these reasons: ${codes}`,
  });
}

/** The traveller's side of a request. `conversationId` is the caller's own, and is told the decision. */
@Injectable()
export class Filing {
  constructor(
    private readonly database: Database,
    private readonly policies: Policies,
    private readonly requests: TravelRequests,
    private readonly commitments: Commitments,
    private readonly drafts: Drafts,
    private readonly chains: Chains,
    private readonly rounds: Rounds,
    private readonly rejections: Rejections,
    private readonly details: RequestDetails,
    private readonly spending: Spending,
    private readonly clock: Clock,
  ) {}

  async preview(caller: Caller, { requestId, ...input }: RequestDraft): Promise<RequestPreview> {
    const draft = requestId
      ? await this.drafts.ofChange(caller, await this.requests.open(caller, 'write', requestId), input)
      : await this.drafts.ofNew(caller, input);
    return this.assess(caller, draft, await this.policies.current());
  }

  async previewPlan(caller: Caller, submission: PlanSubmission): Promise<RequestPreview> {
    const policy = await this.policies.current();
    return this.assess(caller, await this.drafts.ofPlan(caller, submission, policy), policy);
  }

  file(caller: Caller, input: NewRequest, conversationId?: string): Promise<FiledRequest> {
    return this.submit(caller, conversationId, () => this.drafts.ofNew(caller, input));
  }

  change(caller: Caller, id: string, change: RequestChange, conversationId?: string): Promise<FiledRequest> {
    return this.submit(caller, conversationId, async () => {
      const request = await this.requests.open(caller, 'write', id);
      if (request.revision !== change.revision) throw requestChanged();
      const draft = await this.drafts.ofChange(caller, request, change);
      if (!draft.terms.selection) await this.mustNotEscapeReview(request);
      return draft;
    });
  }

  /** Files the trip's request, or amends the one that it has. */
  submitPlan(caller: Caller, submission: PlanSubmission, conversationId?: string): Promise<FiledRequest> {
    return this.submit(caller, conversationId, (policy) => this.drafts.ofPlan(caller, submission, policy));
  }

  /** Puts back earlier terms, unasked. Hold the lock of its owner. What an approver has granted stays granted. */
  async restore(
    owner: Caller,
    request: RequestRecord,
    { terms, bookedFirst }: { terms: RequestTerms; bookedFirst: boolean },
    why: Words,
  ): Promise<void> {
    const policy = await this.policies.current();
    const draft = { terms, request, repeat: false, tripId: request.tripId };
    const preview = await this.assess(owner, draft, policy);
    if (preview.outcome === 'blocked') return;
    const note = { policyVersion: policy.version, details: [why, ...preview.causes] };
    await this.enact(owner, draft, preview, note, { bookedFirst, conversationId: request.conversationId });
  }

  withdraw(caller: Caller, id: string): Promise<RequestDetail> {
    return this.database.transaction(async () => {
      await this.requests.lockOwner(caller.person.id);
      const request = await this.requests.open(caller, 'write', id);
      if (request.status === 'withdrawn') return this.details.of(request);
      await this.recall(request);
      const by = caller.person;
      return this.details.of(await this.requests.move(request, 'withdrawn', { by }, { standingTerms: null }));
    });
  }

  /** Takes it back from whoever is still to decide it. Hold the lock of its owner. */
  async recall(request: RequestRecord): Promise<void> {
    if (request.status === 'submitted') await this.mustNotEscapeReview(request);
    await this.rounds.cancel(request.id);
  }

  /** What was bought ahead of approval stays in front of its approver for as long as it is held. */
  private async mustNotEscapeReview({ id, bookedFirst }: RequestRecord): Promise<void> {
    if (!bookedFirst) return;
    const last = (await this.requests.history(id)).findLast(({ step }) =>
      ['booked_first', 'approved', 'approved_by_policy'].includes(step),
    );
    if (last?.step !== 'booked_first' || !(await this.spending.holdsAnything(id))) return;
    throw new Problem(409, 'booked_first', {
      zh: '这次出差已先行预订，仍须审批。请等待审批，或先取消预订。',
      en: 'This trip was booked ahead of approval, which it still needs. Wait for that, or cancel its bookings first.',
    });
  }

  private async assess(caller: Caller, draft: Draft, policy: Policy): Promise<RequestPreview> {
    const { terms, request, repeat, tripId } = draft;
    const now = this.clock.instant();
    const requestId = request?.id ?? null;
    const preview = {
      terms,
      requestId,
      causes: [],
      conflicts: await this.commitments.conflicts(caller, terms, [requestId, tripId]),
      chain: [],
      needsReason: false,
      reasons: policy.approvals.reasons,
      bookFirst: false,
    };
    const blocks = blocksOf(terms);
    if (blocks.length > 0) return { ...preview, outcome: 'blocked', causes: blocks };
    if (repeat) return { ...preview, outcome: 'unchanged' };
    const causes = request?.approvedTerms
      ? [
          ...uncovered(policy, request.approvedTerms, terms, now),
          ...(await this.rounds.approversJoining(request, terms)),
        ]
      : null;
    if (causes?.length === 0) return { ...preview, outcome: 'kept' };

    const route = (await this.rejections.standAgainst(caller.person.id, { requestId, tripId, terms }))
      ? { ...routeToSomeone(policy, terms, now), bookFirst: false }
      : routeFor(policy, terms, now);
    const { outcome, needsReason, bookFirst } = route;
    const chain = await this.chains.of(caller.person, terms, route);
    return { ...preview, outcome, causes: causes ?? [], chain, needsReason, bookFirst };
  }

  private submit(
    caller: Caller,
    conversationId: string | undefined,
    draftOf: (policy: Policy) => Promise<Draft>,
  ): Promise<FiledRequest> {
    caller.must('write', 'TravelRequest', { ownerId: caller.person.id });
    return this.database.transaction(async () => {
      await this.requests.lockOwner(caller.person.id);
      const policy = await this.policies.current();
      const draft = await draftOf(policy);
      const preview = await this.assess(caller, draft, policy);
      const { outcome, conflicts, causes } = preview;
      if (outcome === 'blocked') {
        const { zh, en } = joined(causes);
        throw new Problem(409, 'blocked_by_policy', { zh, en });
      }
      mustBeComplete(preview);
      const { request: before, repeat, tripId } = draft;
      const note = { by: caller.person, policyVersion: policy.version, details: causes };
      const told = conversationId ?? (await this.requests.conversationOf(tripId)) ?? before?.conversationId;
      const request =
        repeat && before
          ? before
          : await this.enact(caller, draft, preview, note, { conversationId: told ?? null });
      return { ...(await this.details.of(request)), outcome, conflicts };
    });
  }

  private async enact(
    { person }: Caller,
    { request: before, terms, tripId }: Draft,
    { outcome, causes, conflicts, chain }: RequestPreview,
    note: StepNote & { policyVersion: number },
    fields: { conversationId: string | null; bookedFirst?: boolean },
  ): Promise<RequestRecord> {
    const { policyVersion } = note;
    const links = { ...fields, tripId };
    let request: RequestRecord;
    if (before) {
      await this.rounds.cancel(before.id);
      const changes = { ...terms, ...links, revision: before.revision + 1 };
      if (outcome === 'kept') {
        return this.requests.move(before, 'changed_within_tolerance', note, {
          ...changes,
          standingTerms: terms,
        });
      }
      request = await this.requests.move(before, 'changed', note, changes);
    } else {
      request = await this.requests.add(person.id, terms, links, note);
    }
    if (outcome === 'automatic')
      return this.requests.approve(request, 'approved_by_policy', { policyVersion });
    await this.rounds.open(request, chain, { terms, changes: causes, conflicts }, policyVersion);
    return request;
  }
}
