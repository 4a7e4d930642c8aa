import { Module } from '@nestjs/common';
import { BookingsModule } from '#bookings';
import { PaymentsModule } from '#payments';
import { PeopleModule } from '#people';
import { PurchasesModule } from '#purchases';
import { Bookkeeping } from './bookkeeping.js';
import { SupplierStatement } from './supplier-statement.js';

/** Joins bookings and payments, which know nothing of each other. */
@Module({
  imports: [BookingsModule, PaymentsModule, PeopleModule, PurchasesModule],
  providers: [Bookkeeping, SupplierStatement],
})
export class SettlementModule {
  static readonly entities = [];
}
