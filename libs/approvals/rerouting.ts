import { Injectable } from '@nestjs/common';
import { ArrayContains, In } from 'typeorm';
import { AuditLog, type Actor } from '#audit';
import { People, type Person } from '#people';
import { Database } from '#platform';
import { TravelRequests } from '#trips';
import { ApprovalRecord } from './approval.entity.js';
import { Chains } from './chains.js';
import { Delegations } from './delegations.js';
import { Rounds } from './rounds.js';

/** Takes approvals away from someone who has been deactivated. */
@Injectable()
export class Rerouting {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly requests: TravelRequests,
    private readonly chains: Chains,
    private readonly rounds: Rounds,
    private readonly delegations: Delegations,
    private readonly audit: AuditLog,
  ) {}

  /** Now, or once the steps before have been decided. */
  waitingOn(personId: string): Promise<ApprovalRecord[]> {
    return this.database.manager.find(ApprovalRecord, {
      where: { status: In(['queued', 'pending']), approverIds: ArrayContains([personId]) },
      order: { ownerId: 'ASC', askedAt: 'ASC', position: 'ASC' },
    });
  }

  /** Call it in the transaction that deactivates them. Gives how many steps moved. */
  async awayFrom(by: Actor, leaver: Person): Promise<number> {
    await this.delegations.endAllOf(by, leaver.id);
    const owners = new Set((await this.waitingOn(leaver.id)).map(({ ownerId }) => ownerId));
    for (const ownerId of owners) await this.requests.lockOwner(ownerId);
    // Read again: whoever held a lock may have decided or changed a request.
    let moved = 0;
    for (const step of await this.waitingOn(leaver.id)) moved += Number(await this.reroute(by, step, leaver));
    return moved;
  }

  /** False when nobody but the travellers is left to ask. */
  private async reroute(by: Actor, step: ApprovalRecord, leaver: Person): Promise<boolean> {
    const request = await this.requests.find(step.requestId);
    if (!request) return false;
    const others = step.approverIds.filter((id) => id !== leaver.id);
    const [escalatedTo] = others.slice(-1);
    const next = await (escalatedTo
      ? this.people.get(escalatedTo)
      : this.chains.approverAs(step.roles[0] ?? 'manager', await this.people.get(step.ownerId), request));
    if (!next) return false;
    step.approverIds = escalatedTo ? others : [next.id];
    await this.database.manager.update(ApprovalRecord, step.id, {
      approverIds: step.approverIds,
      reminded: false,
    });
    if (step.status === 'pending') await this.rounds.ask(step);
    await this.requests.move(request, 'rerouted', {
      details: [{ zh: `改由${next.name}审批。`, en: `${next.name} decides instead.` }],
    });
    await this.audit.record({
      by,
      area: 'decisions',
      action: 'request.rerouted',
      subject: { type: 'TravelRequest', id: request.id },
      personId: request.ownerId,
      summary: {
        zh: '将{person}的差旅单由{fromId}转给{toId}审批',
        en: 'Passed the travel request of {person} from {fromId} to {toId}',
      },
      details: { fromId: leaver.id, toId: next.id },
    });
    return true;
  }
}
