import { Injectable } from '@nestjs/common';
import type { ChainStep, RequestTerms, Role } from '#contracts';
import { CostCentres, People, type Person } from '#people';
import { Problem } from '#platform';
import type { ApprovalRoute, ApproverRole } from '#policy';

/** Who is turned to when a line of managers runs out, in this order. */
export const APPROVING_ROLES: Role[] = ['admin', 'finance', 'approver'];

export function travellerIdsOf(ownerId: string, { selection }: RequestTerms): string[] {
  return [ownerId, ...(selection?.companions.map(({ id }) => id) ?? [])];
}

/** Finds the people behind the roles of a policy's chain. Nobody approves a trip that they are on. */
@Injectable()
export class Chains {
  constructor(
    private readonly people: People,
    private readonly costCentres: CostCentres,
  ) {}

  async of(owner: Person, terms: RequestTerms, { steps }: ApprovalRoute): Promise<ChainStep[]> {
    const chain: ChainStep[] = [];
    for (const { role, why } of steps) {
      const approver = await this.approverAs(role, owner, terms);
      if (!approver) {
        throw new Problem(409, 'no_approver', {
          zh: '除出差人外，公司里没有人可以审批。请先添加一位审批人。',
          en: 'Nobody in the company but the travellers can approve this. Add an approver first.',
        });
      }
      const earlier = chain.find((step) => step.approver.id === approver.id);
      if (earlier) earlier.roles.push(role);
      else chain.push({ roles: [role], approver: { id: approver.id, name: approver.name }, why });
    }
    return chain;
  }

  /** Null when the company has nobody to ask but the travellers. */
  async approverAs(role: ApproverRole, owner: Person, terms: RequestTerms): Promise<Person | null> {
    const barred = travellerIdsOf(owner.id, terms);
    return (await this.holder(role, owner, terms, barred)) ?? this.anyone(barred);
  }

  /** Who takes over from someone who does not answer; null when everyone who could has been asked. */
  async above(personId: string, barred: string[]): Promise<Person | null> {
    return (await this.upwardFrom(personId, barred)) ?? this.anyone(barred, ['admin']);
  }

  private async holder(
    role: ApproverRole,
    owner: Person,
    { costCentre }: RequestTerms,
    barred: string[],
  ): Promise<Person | null> {
    if (role === 'manager') return this.upwardFrom(owner.managerId, barred);
    const centre =
      role === 'cost_centre_owner' && costCentre ? await this.costCentres.find(costCentre) : null;
    return (await this.upwardFrom(centre?.ownerId ?? null, barred)) ?? this.anyone(barred, ['finance']);
  }

  /** That person, or the first of their managers who can decide. */
  private async upwardFrom(personId: string | null, barred: string[]): Promise<Person | null> {
    // Reporting lines come from outside, and may loop.
    const seen = new Set<string>();
    for (let id = personId; id !== null && !seen.has(id);) {
      seen.add(id);
      const person = await this.people.get(id);
      if (person.active && !barred.includes(id)) return person;
      id = person.managerId;
    }
    return null;
  }

  private async anyone(barred: string[], roles = APPROVING_ROLES): Promise<Person | null> {
    for (const role of roles) {
      const person = (await this.people.holding([role])).find(({ id }) => !barred.includes(id));
      if (person) return person;
    }
    return null;
  }
}
