import { Body, Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  balanceSchema,
  employeeBalancesQuerySchema,
  employeeBalancesSchema,
  ledgerEntrySchema,
  ledgerQuerySchema,
  pageSchema,
  reconciliationRequestSchema,
  reconciliationSchema,
  settlementRequestSchema,
  settlementSchema,
  type Balance,
  type EmployeeBalances,
  type EmployeeBalancesQuery,
  type LedgerEntry,
  type LedgerQuery,
  type Reconciliation,
  type Settlement,
  type SettlementRequest,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import type { LocalDate } from '#travel';
import { Reconciler } from '../reconciling/reconciler.js';
import { Ledger } from './ledger.js';
import { Settlements } from './settlements.js';

@Controller('ledger')
export class LedgerController {
  constructor(
    private readonly ledger: Ledger,
    private readonly reconciler: Reconciler,
    private readonly settlements: Settlements,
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

  @Get('employee-balances')
  @Can('read', 'Ledger', 'List what is owed to and by each person, by name')
  @ApiOkResponse({ standardSchema: pageSchema(employeeBalancesSchema) })
  employeeBalances(
    @Query({ schema: employeeBalancesQuerySchema }) query: EmployeeBalancesQuery,
  ): Promise<Page<EmployeeBalances>> {
    return this.settlements.open(query);
  }

  @Post('settlements')
  @HttpCode(200)
  @Can('settle', 'Ledger', 'Record that a person’s balance was paid through payroll or expenses')
  @ApiOkResponse({ standardSchema: settlementSchema })
  settle(
    @SignedIn() caller: Caller,
    @Body({ schema: settlementRequestSchema }) request: SettlementRequest,
  ): Promise<Settlement> {
    return this.settlements.settle(caller, request);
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
