import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EventData, NamedPerson, NewEvent } from '#contracts';
import { ConversationRecord, EventLog } from '#conversations';
import { Notifications } from '#notifications';
import { People } from '#people';
import { Clock, Database } from '#platform';
import { routeOf, termsOf, type RequestRecord } from '#trips';
import type { ApprovalRecord } from './approval.entity.js';
import { approvalPath, callToDecide, wordOfDecision, type Call, type Verdict } from './approval-wording.js';

function inBrief(request: RequestRecord): Omit<EventData<'approval.overdue'>, 'owner' | 'escalated'> {
  const { selection, ...terms } = termsOf(request);
  return { ...terms, requestId: request.id, tripId: request.tripId };
}

/** Tells people about a request in their conversations and notifications. Call it in the transaction of the cause. */
@Injectable()
export class Notices {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly people: People,
    private readonly notifications: Notifications,
    private readonly clock: Clock,
  ) {}

  /**
   * Locks the conversation that will hear the decision, if there is one yet. A run locks its conversation
   * before the owner of a request, so a decision must too, or the two could wait for each other.
   */
  async reserve({ ownerId, conversationId }: RequestRecord): Promise<string | null> {
    const id = conversationId ?? (await this.latestConversation(ownerId));
    if (id) await this.database.query('SELECT 1 FROM conversations WHERE id = $1 FOR NO KEY UPDATE', [id]);
    return id;
  }

  async decided(reserved: string | null, request: RequestRecord, verdict: Verdict): Promise<void> {
    const { selection, ownerId } = request;
    const proposal = selection && { planId: selection.planId, label: selection.label };
    const event: NewEvent = { type: 'request.decided', data: { ...inBrief(request), ...verdict, proposal } };
    await this.log.append(reserved ?? (await this.conversationOf(ownerId, request)), [event]);
    await this.notifications.send(ownerId, wordOfDecision(request, verdict));
  }

  async call(call: Call, deciderIds: string[], step: ApprovalRecord): Promise<void> {
    const { id, approverIds, requestId, dossier, ownerId } = step;
    const { name } = await this.people.get(ownerId);
    const notice = callToDecide(call, `${id}:${approverIds.length}`, requestId, dossier.terms, name);
    for (const deciderId of deciderIds) await this.notifications.send(deciderId, notice);
  }

  callOff(deciderIds: string[], requestId: string): Promise<void> {
    return this.notifications.settle(deciderIds, approvalPath(requestId));
  }

  async overdue(
    approverId: string,
    request: RequestRecord,
    owner: NamedPerson,
    escalated: boolean,
  ): Promise<void> {
    const data = { ...inBrief(request), owner: { id: owner.id, name: owner.name }, escalated };
    await this.log.append(await this.conversationOf(approverId, request), [
      { type: 'approval.overdue', data },
    ]);
  }

  private async latestConversation(ownerId: string): Promise<string | null> {
    const latest = await this.database.manager.findOne(ConversationRecord, {
      where: { ownerId },
      order: { updatedAt: 'DESC', id: 'DESC' },
    });
    return latest?.id ?? null;
  }

  /** The one that they were last active in, or else a new one. */
  private async conversationOf(ownerId: string, request: RequestRecord): Promise<string> {
    const latest = await this.latestConversation(ownerId);
    if (latest) return latest;
    const [id, now] = [randomUUID(), this.clock.now()];
    const title = routeOf(request)[/\p{Script=Han}/u.test(request.purpose) ? 'zh' : 'en'];
    await this.database.manager.insert(ConversationRecord, {
      id,
      ownerId,
      title,
      createdAt: now,
      updatedAt: now,
    });
    return id;
  }
}
