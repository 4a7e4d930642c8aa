import { Module } from '@nestjs/common';
import { ApprovalsModule, Spending } from '#approvals';
import { BookingsModule } from '#bookings';
import { Confirmations, ConfirmationsModule } from '#confirmations';
import { ConversationsModule, Inbox } from '#conversations';
import { NotificationsModule } from '#notifications';
import { PeopleModule } from '#people';
import { Workers } from '#platform';
import { PoliciesModule } from '#policies';
import { PreferencesModule } from '#preferences';
import { TravelDeskModule } from '#travel-desk';
import { TravellersModule } from '#travellers';
import { Trips, TripsModule } from '#trips';
import { BookedFirst } from './booked-first.js';
import { BookingDesks } from './booking-desks.js';
import { Checkout } from './checkout.js';
import { Drafts } from './drafts.js';
import { AWAIT_APPROVAL, CARRY_ON, PROMPT_WHEN_ON_SALE, PURCHASE, REPLACEMENT } from './kinds.js';
import { DeskAnswers } from './ordering/desk-answers.js';
import { Placing } from './ordering/placing.js';
import { Referrals } from './ordering/referrals.js';
import { Replacing } from './ordering/replacing.js';
import { Saga } from './ordering/saga.js';
import { Sellers } from './ordering/sellers.js';
import { SupplierOrders } from './ordering/supplier-orders.js';
import { Undoing } from './ordering/undoing.js';
import { Presales } from './presales.js';
import { AttemptRecord, LineRecord, PurchaseRecord } from './purchase.entity.js';
import { Purchases } from './purchases.js';
import { Checks } from './quoting/checks.js';
import { Parties } from './quoting/parties.js';
import { Quotes } from './quoting/quotes.js';

/** At one point of a purchase. With the waits between them, about two minutes. */
const MAX_ATTEMPTS = 9;

const EXPORTED = [BookingDesks, Checks, Purchases, Referrals, Sellers, SupplierOrders];

@Module({
  imports: [
    ...[PeopleModule, PoliciesModule, PreferencesModule, ConversationsModule, TripsModule, ApprovalsModule],
    ...[BookingsModule, ConfirmationsModule, NotificationsModule, TravelDeskModule, TravellersModule],
  ],
  providers: [
    ...EXPORTED,
    BookedFirst,
    Checkout,
    DeskAnswers,
    Drafts,
    Parties,
    Placing,
    Presales,
    Quotes,
    Replacing,
    Saga,
    Undoing,
  ],
  exports: EXPORTED,
})
export class PurchasesModule {
  static readonly entities = [PurchaseRecord, LineRecord, AttemptRecord];

  constructor(
    confirmations: Confirmations,
    checkout: Checkout,
    workers: Workers,
    saga: Saga,
    spending: Spending,
    purchases: Purchases,
    bookedFirst: BookedFirst,
    presales: Presales,
    inbox: Inbox,
    trips: Trips,
  ) {
    confirmations.handle(PURCHASE, checkout.purchase);
    confirmations.handle(REPLACEMENT, checkout.replacement);
    workers.handle(CARRY_ON, {
      maxAttempts: MAX_ATTEMPTS,
      run: ({ purchaseId }, stopping) => saga.carryOn(purchaseId, stopping),
      progress: ({ purchaseId }) => saga.progress(purchaseId),
      giveUp: ({ purchaseId }) => saga.giveUp(purchaseId),
    });
    workers.handle(AWAIT_APPROVAL, {
      maxAttempts: MAX_ATTEMPTS,
      run: ({ purchaseId, requestId }) => bookedFirst.follow(purchaseId, requestId),
    });
    workers.handle(PROMPT_WHEN_ON_SALE, {
      maxAttempts: MAX_ATTEMPTS,
      run: (train) => presales.prompt(train),
    });
    spending.readFrom((requestId) => purchases.heldUnder(requestId));
    inbox.screenWith(async (caller, _conversationId, action) => {
      if (action.type === 'book') await trips.plan(caller, 'write', action.planId);
    });
  }
}
