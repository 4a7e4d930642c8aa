import { Body, Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  balanceSchema,
  ledgerEntrySchema,
  ledgerQuerySchema,
  pageSchema,
  reconciliationRequestSchema,
  reconciliationSchema,
  type Balance,
  type LedgerEntry,
  type LedgerQuery,
  type Reconciliation,
} from '#contracts';
import { Can } from '#people';
import type { Page } from '#platform';
import type { LocalDate } from '#travel';
import { Reconciler } from '../reconciling/reconciler.js';
import { Ledger } from './ledger.js';

@Controller('ledger')
export class LedgerController {
  constructor(
    private readonly ledger: Ledger,
    private readonly reconciler: Reconciler,
  ) {}

  @Get('entries')
  @Can('read', 'Ledger', 'List the ledger’s entries, newest first')
  @ApiOkResponse({ standardSchema: pageSchema(ledgerEntrySchema) })
  entries(@Query({ schema: ledgerQuerySchema }) query: LedgerQuery): Promise<Page<LedgerEntry>> {
    return this.ledger.list(query);
  }

  @Get('balances')
  @Can('read', 'Ledger', 'List each account’s balance, by cost centre and currency')
  @ApiOkResponse({ standardSchema: pageSchema(balanceSchema) })
  async balances(): Promise<Page<Balance>> {
    return { items: await this.ledger.balances(), next: null };
  }

  @Post('reconciliations')
  @HttpCode(200)
  @Can('reconcile', 'Ledger', 'Compare a day’s bill and the suppliers’ orders with the ledger now')
  @ApiOkResponse({ standardSchema: reconciliationSchema })
  reconcile(
    @Body({ schema: reconciliationRequestSchema }) { day }: { day: LocalDate },
  ): Promise<Reconciliation> {
    return this.reconciler.now(day);
  }
}
