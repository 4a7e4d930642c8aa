import { Injectable } from '@nestjs/common';
import { In, type FindOptionsWhere } from 'typeorm';
import { AuditLog, type Actor } from '#audit';
import type { Delegation, NewDelegation } from '#contracts';
import { People, type Caller, type Person } from '#people';
import { Clock, Database, Problem } from '#platform';
import { dateOf, type LocalDate } from '#travel';
import { DelegationRecord } from './approval.entity.js';
import { APPROVING_ROLES } from './chains.js';

/** A delegate decides beside the approver, who still can. Delegations do not pass on. */
@Injectable()
export class Delegations {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  async read({ person }: Caller): Promise<Delegation> {
    const candidates = (await this.candidates(person)).map(({ id, name }) => ({ id, name }));
    const record = await this.database.manager.findOneBy(DelegationRecord, { approverId: person.id });
    const delegate = candidates.find(({ id }) => id === record?.delegateId);
    if (!record || !delegate || record.endDate < this.today(record.zone))
      return { delegation: null, candidates };
    return { delegation: { delegate, startDate: record.startDate, endDate: record.endDate }, candidates };
  }

  /** Replaces the caller's earlier one. */
  async set(caller: Caller, delegation: NewDelegation): Promise<Delegation> {
    const { person } = caller;
    const { delegateId, startDate, endDate } = delegation;
    const zone = person.baseCity?.zone ?? 'system';
    if (!(await this.candidates(person)).some(({ id }) => id === delegateId)) {
      throw Problem.invalid('delegateId', {
        zh: '须是另一位在职的审批人',
        en: 'must be another active approver',
      });
    }
    if (endDate < startDate) {
      throw Problem.invalid('endDate', {
        zh: `早于开始日期 ${startDate}`,
        en: `is before the start, ${startDate}`,
      });
    }
    if (endDate < this.today(zone))
      throw Problem.invalid('endDate', { zh: '已经过去', en: 'is in the past' });
    await this.database.transaction(async () => {
      await this.database.manager.upsert(DelegationRecord, { ...delegation, approverId: person.id, zone }, [
        'approverId',
      ]);
      await this.audit.record({
        ...{ by: caller, area: 'decisions', action: 'delegation.set', personId: person.id },
        subject: { type: 'Delegation', id: person.id },
        summary: {
          zh: `委托{delegateId}在 ${startDate} 至 ${endDate} 代为审批`,
          en: `Delegated approvals to {delegateId}, from ${startDate} to ${endDate}`,
        },
        details: { delegateId, startDate, endDate },
      });
    });
    return this.read(caller);
  }

  async end(caller: Caller): Promise<Delegation> {
    await this.endWhere(caller, [{ approverId: caller.person.id }]);
    return this.read(caller);
  }

  /** Both their own, and those to them. */
  endAllOf(by: Actor, personId: string): Promise<void> {
    return this.endWhere(by, [{ approverId: personId }, { delegateId: personId }]);
  }

  /** Those for whom this person stands in today. */
  async standsInFor(delegateId: string): Promise<string[]> {
    const records = await this.database.manager.findBy(DelegationRecord, { delegateId });
    return this.inForce(records).map(({ approverId }) => approverId);
  }

  /** Those who stand in for these approvers today. */
  async standIns(approverIds: string[]): Promise<string[]> {
    const records = await this.database.manager.findBy(DelegationRecord, { approverId: In(approverIds) });
    return this.inForce(records).map(({ delegateId }) => delegateId);
  }

  private endWhere(by: Actor, where: FindOptionsWhere<DelegationRecord>[]): Promise<void> {
    return this.database.transaction(async () => {
      const { manager } = this.database;
      for (const { approverId, delegateId } of await manager.findBy(DelegationRecord, where)) {
        await manager.delete(DelegationRecord, { approverId, delegateId });
        await this.audit.record({
          ...{ by, area: 'decisions', action: 'delegation.ended', personId: approverId },
          subject: { type: 'Delegation', id: approverId },
          summary: {
            zh: '结束了{person}对{delegateId}的委托',
            en: 'Ended the delegation from {person} to {delegateId}',
          },
          details: { delegateId },
        });
      }
    });
  }

  private inForce(records: DelegationRecord[]): DelegationRecord[] {
    return records.filter(({ startDate, endDate, zone }) => {
      const today = this.today(zone);
      return startDate <= today && today <= endDate;
    });
  }

  private async candidates(approver: Person): Promise<Person[]> {
    return (await this.people.holding(APPROVING_ROLES)).filter(({ id }) => id !== approver.id);
  }

  private today(zone: string): LocalDate {
    return dateOf(this.clock.instant(zone));
  }
}
