import { Module } from '@nestjs/common';
import { ApprovalsModule } from '#approvals';
import { Bookings, BookingsModule } from '#bookings';
import { Confirmations, ConfirmationsModule } from '#confirmations';
import { ConversationsModule, Inbox } from '#conversations';
import { PeopleModule } from '#people';
import { PendingWork, Workers } from '#platform';
import { PoliciesModule } from '#policies';
import { PurchasesModule } from '#purchases';
import { TravelDeskModule } from '#travel-desk';
import { TravelRequests, TripsModule } from '#trips';
import { AftersalesDesks } from './aftersales-desks.js';
import { AlterationRecord } from './alteration.entity.js';
import { Acceptance } from './carrying-out/acceptance.js';
import { Alterations } from './carrying-out/alterations.js';
import { Altering } from './carrying-out/altering.js';
import { DeskChanges } from './carrying-out/desk-changes.js';
import { Refitting } from './carrying-out/refitting.js';
import { Restoring } from './carrying-out/restoring.js';
import { Amendments } from './quoting/amendments.js';
import { Cancellations } from './quoting/cancellations.js';
import { Changes } from './quoting/changes.js';
import { Readiness } from './quoting/readiness.js';
import { Rebooking } from './quoting/rebooking.js';
import { Replacements } from './quoting/replacements.js';
import { SupplierQuotes } from './quoting/supplier-quotes.js';
import { ALTER, CANCELLATION, CHANGE, OFFER_CANCELLATION, OFFER_NIGHTS, RESTORE_REQUEST } from './steps.js';
import { Withdrawals } from './withdrawals.js';

/** For one booking. With the waits between them, about two minutes. */
const MAX_ATTEMPTS = 9;

@Module({
  imports: [
    ...[PeopleModule, PoliciesModule, ConversationsModule, TripsModule, ApprovalsModule],
    ...[BookingsModule, ConfirmationsModule, TravelDeskModule, PurchasesModule],
  ],
  providers: [
    ...[Amendments, Cancellations, Changes, Readiness, Rebooking, Replacements, SupplierQuotes],
    ...[Acceptance, Alterations, Altering, DeskChanges, Refitting, Restoring, AftersalesDesks, Withdrawals],
  ],
  exports: [AftersalesDesks, Replacements],
})
export class AftersalesModule {
  static readonly entities = [AlterationRecord];

  constructor(
    confirmations: Confirmations,
    acceptance: Acceptance,
    workers: Workers,
    altering: Altering,
    requests: TravelRequests,
    work: PendingWork,
    withdrawals: Withdrawals,
    refitting: Refitting,
    restoring: Restoring,
    inbox: Inbox,
    bookings: Bookings,
  ) {
    confirmations.handle(CANCELLATION, acceptance.cancellation);
    confirmations.handle(CHANGE, acceptance.change);
    workers.handle(ALTER, {
      maxAttempts: MAX_ATTEMPTS,
      run: ({ confirmationId }, stopping) => altering.carryOn(confirmationId, stopping),
      progress: ({ confirmationId }) => altering.progress(confirmationId),
      giveUp: ({ confirmationId }) => altering.giveUp(confirmationId),
    });
    workers.handle(OFFER_CANCELLATION, {
      maxAttempts: MAX_ATTEMPTS,
      run: ({ requestId }) => withdrawals.offer(requestId),
    });
    workers.handle(OFFER_NIGHTS, {
      maxAttempts: MAX_ATTEMPTS,
      run: ({ alterationId }) => refitting.offer(alterationId).then(() => 'done'),
    });
    workers.handle(RESTORE_REQUEST, {
      maxAttempts: MAX_ATTEMPTS,
      run: ({ requestId }) => restoring.restore(requestId).then(() => 'done'),
    });
    requests.onMove(async ({ id: requestId }, step) => {
      if (step === 'withdrawn' || step === 'rejected') await work.add(OFFER_CANCELLATION, { requestId });
    });
    inbox.screenWith(async (caller, _conversationId, action) => {
      if (action.type === 'change_booking') await bookings.open(caller, 'write', action.bookingId);
      if (action.type !== 'cancel_bookings') return;
      for (const id of action.bookingIds) await bookings.open(caller, 'write', id);
    });
  }
}
