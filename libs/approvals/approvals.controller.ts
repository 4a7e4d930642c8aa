import { Body, Controller, Delete, Get, Headers, HttpCode, Post, Put, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  approvalSchema,
  approvalsQuerySchema,
  batchApprovalSchema,
  batchOutcomeSchema,
  delegationSchema,
  newDelegationSchema,
  pageSchema,
  type Approval,
  type ApprovalsQuery,
  type BatchApproval,
  type BatchOutcome,
  type Delegation,
  type NewDelegation,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { Problem, type Page } from '#platform';
import { Decisions } from './decisions.js';
import { Delegations } from './delegations.js';
import { ApprovalInbox } from './inbox.js';

@Controller('approvals')
export class ApprovalsController {
  constructor(
    private readonly inbox: ApprovalInbox,
    private readonly decisions: Decisions,
    private readonly delegations: Delegations,
  ) {}

  @Get()
  @Can('read', 'Approval', 'List what waits for your decision, or what has been decided')
  @ApiOkResponse({ standardSchema: pageSchema(approvalSchema) })
  list(
    @SignedIn() caller: Caller,
    @Query({ schema: approvalsQuerySchema }) query: ApprovalsQuery,
  ): Promise<Page<Approval>> {
    return this.inbox.list(caller, query);
  }

  @Post('batch')
  @HttpCode(200)
  @Can('decide', 'Approval', 'Approve several requests; each succeeds or fails by itself')
  @ApiOkResponse({ standardSchema: batchOutcomeSchema })
  async approveAll(
    @SignedIn() caller: Caller,
    @Body({ schema: batchApprovalSchema }) batch: BatchApproval,
    @Headers() headers: { 'accept-language'?: string },
  ): Promise<BatchOutcome> {
    const outcomes = await this.decisions.approveAll(caller, batch);
    return {
      items: outcomes.map(({ id, outcome }) =>
        outcome instanceof Problem
          ? { id, status: null, problem: outcome.details(headers['accept-language']) }
          : { id, status: outcome, problem: null },
      ),
    };
  }

  @Get('delegation')
  @Can('write', 'Delegation', 'See who decides for you while you are away, and who could')
  @ApiOkResponse({ standardSchema: delegationSchema })
  delegation(@SignedIn() caller: Caller): Promise<Delegation> {
    return this.delegations.read(caller);
  }

  @Put('delegation')
  @Can('write', 'Delegation', 'Name someone to decide for you between two dates')
  @ApiOkResponse({ standardSchema: delegationSchema })
  delegate(
    @SignedIn() caller: Caller,
    @Body({ schema: newDelegationSchema }) delegation: NewDelegation,
  ): Promise<Delegation> {
    return this.delegations.set(caller, delegation);
  }

  @Delete('delegation')
  @Can('write', 'Delegation', 'End your delegation')
  @ApiOkResponse({ standardSchema: delegationSchema })
  endDelegation(@SignedIn() caller: Caller): Promise<Delegation> {
    return this.delegations.end(caller);
  }
}
