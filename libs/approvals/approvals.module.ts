import { Module } from '@nestjs/common';
import { AuditLog } from '#audit';
import { ConversationsModule } from '#conversations';
import { NotificationsModule } from '#notifications';
import { Abilities, PeopleModule } from '#people';
import { Workers } from '#platform';

import { PoliciesModule } from '#policies';
import { TravelRequests, TripsModule } from '#trips';
import { ApprovalRecord, DelegationRecord } from './approval.entity.js';
import { ApprovalsController } from './approvals.controller.js';
import { deedsOf } from './audit.js';
import { Chains } from './chains.js';
import { Clearances } from './clearances.js';
import { Decisions } from './decisions.js';
import { Delegations } from './delegations.js';
import { Drafts } from './drafts.js';
import { Filing } from './filing.js';
import { ApprovalInbox } from './inbox.js';
import { Notices } from './notices.js';
import { Rejections } from './rejections.js';
import { Reminders } from './reminders.js';
import { RequestDetails } from './request-details.js';
import { RequestsController } from './requests.controller.js';
import { Rerouting } from './rerouting.js';
import { ESCALATE, REMIND, Rounds } from './rounds.js';
import { Spending } from './spending.js';

const MAX_ATTEMPTS = 10;

@Module({
  imports: [PeopleModule, NotificationsModule, ConversationsModule, PoliciesModule, TripsModule],
  controllers: [RequestsController, ApprovalsController],
  providers: [
    ApprovalInbox,
    Chains,
    Clearances,
    Decisions,
    Delegations,
    Drafts,
    Filing,
    Notices,
    Rejections,
    Reminders,
    RequestDetails,
    Rerouting,
    Rounds,
    Spending,
  ],
  exports: [Clearances, Drafts, Filing, RequestDetails, Rerouting, Spending],
})
export class ApprovalsModule {
  static readonly entities = [ApprovalRecord, DelegationRecord];

  constructor(
    abilities: Abilities,
    workers: Workers,
    reminders: Reminders,
    requests: TravelRequests,
    audit: AuditLog,
  ) {
    requests.onMove((request, step, note) => audit.recordAll(deedsOf(request, step, note)));
    abilities.add(({ id }) => [
      // A line manager or a cost centre's owner needs no role: being asked is what entitles them.
      { action: ['read', 'decide'], subject: 'Approval', conditions: { deciderIds: id } },
      { action: 'write', subject: 'Delegation' },
    ]);
    workers.handle(REMIND, { maxAttempts: MAX_ATTEMPTS, run: (deadline) => reminders.remind(deadline) });
    workers.handle(ESCALATE, { maxAttempts: MAX_ATTEMPTS, run: (deadline) => reminders.escalate(deadline) });
  }
}
