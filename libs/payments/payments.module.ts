import { Module } from '@nestjs/common';
import { ConversationsModule } from '#conversations';
import { NotificationsModule } from '#notifications';
import { Abilities, PeopleModule } from '#people';
import { Workers } from '#platform';
import { TravelDeskModule } from '#travel-desk';
import { Channels } from './channels/channels.js';
import { Collecting } from './collecting.js';
import { EntryRecord } from './ledger/entry.entity.js';
import { LedgerController } from './ledger/ledger.controller.js';
import { Ledger } from './ledger/ledger.js';
import { Settlements } from './ledger/settlements.js';
import { PaymentStore } from './payment-store.js';
import { PartRecord, PaymentRecord, RefundRecord } from './payment.entity.js';
import { PaymentsController } from './payments.controller.js';
import { Payments } from './payments.js';
import { Differences } from './reconciling/differences.js';
import { ReconciledDay, Reconciler } from './reconciling/reconciler.js';
import { WechatStatement } from './reconciling/wechat-statement.js';
import { Refunds } from './refunds.js';
import { NotificationsController } from './wechat/notifications.controller.js';
import { CHECK_PAYMENT, CHECK_REFUND, FOLLOW_PAYMENT, FOLLOW_REFUND } from './work.js';

/** With the waits between them, about five hours. */
const maxAttempts = 40;

const EXPORTED = [Ledger, Payments, Reconciler];

@Module({
  imports: [PeopleModule, NotificationsModule, ConversationsModule, TravelDeskModule],
  controllers: [LedgerController, NotificationsController, PaymentsController],
  providers: [
    ...EXPORTED,
    Channels,
    Collecting,
    Differences,
    PaymentStore,
    Refunds,
    Settlements,
    WechatStatement,
  ],
  exports: EXPORTED,
})
export class PaymentsModule {
  static readonly entities = [EntryRecord, PaymentRecord, PartRecord, RefundRecord, ReconciledDay];

  constructor(
    abilities: Abilities,
    workers: Workers,
    collecting: Collecting,
    refunds: Refunds,
    reconciler: Reconciler,
    bill: WechatStatement,
  ) {
    abilities.add(({ id, roles }) => [
      { action: ['read', 'write'], subject: 'Payment', conditions: { payerId: id } },
      ...(roles.includes('finance') || roles.includes('admin')
        ? [{ action: ['read', 'reconcile', 'settle'], subject: 'Ledger' }]
        : []),
    ]);
    workers.handle(FOLLOW_PAYMENT, { maxAttempts, run: ({ id }) => collecting.follow(id) });
    workers.handle(CHECK_PAYMENT, { maxAttempts, run: ({ id }) => collecting.check(id).then(() => 'done') });
    workers.handle(FOLLOW_REFUND, {
      maxAttempts,
      run: ({ id }) => refunds.follow(id),
      giveUp: ({ id }) => refunds.refer(id),
    });
    workers.handle(CHECK_REFUND, { maxAttempts, run: ({ id }) => refunds.check(id).then(() => 'done') });
    reconciler.add('wechat_pay', bill);
  }
}
