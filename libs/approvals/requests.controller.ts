import { Body, Controller, Get, HttpCode, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse } from '@nestjs/swagger';
import {
  decisionSchema,
  filedRequestSchema,
  newRequestSchema,
  pageSchema,
  planSubmissionSchema,
  requestChangeSchema,
  requestDetailSchema,
  requestDraftSchema,
  requestPreviewSchema,
  requestsQuerySchema,
  travelRequestSchema,
  type Decision,
  type FiledRequest,
  type NewRequest,
  type PlanSubmission,
  type RequestChange,
  type RequestDetail,
  type RequestDraft,
  type RequestPreview,
  type RequestsQuery,
  type TravelRequest,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { TravelRequests } from '#trips';
import { Decisions } from './decisions.js';
import { Filing } from './filing.js';
import { RequestDetails } from './request-details.js';

@Controller('travel-requests')
export class RequestsController {
  constructor(
    private readonly requests: TravelRequests,
    private readonly details: RequestDetails,
    private readonly filing: Filing,
    private readonly decisions: Decisions,
  ) {}

  @Post()
  @Can('write', 'TravelRequest', 'Submit a travel request; an identical one is answered, not filed again')
  @ApiCreatedResponse({ standardSchema: filedRequestSchema })
  file(
    @SignedIn() caller: Caller,
    @Body({ schema: newRequestSchema }) input: NewRequest,
  ): Promise<FiledRequest> {
    return this.filing.file(caller, input);
  }

  @Post('preview')
  @HttpCode(200)
  @Can('write', 'TravelRequest', 'See the conflicts and the approvers of a request before submitting it')
  @ApiOkResponse({ standardSchema: requestPreviewSchema })
  preview(
    @SignedIn() caller: Caller,
    @Body({ schema: requestDraftSchema }) draft: RequestDraft,
  ): Promise<RequestPreview> {
    return this.filing.preview(caller, draft);
  }

  @Post('from-plan')
  @Can('write', 'TravelRequest', 'Submit a proposal of a plan as its trip’s request, or as a change to it')
  @ApiCreatedResponse({ standardSchema: filedRequestSchema })
  submitPlan(
    @SignedIn() caller: Caller,
    @Body({ schema: planSubmissionSchema }) submission: PlanSubmission,
  ): Promise<FiledRequest> {
    return this.filing.submitPlan(caller, submission);
  }

  @Post('from-plan/preview')
  @HttpCode(200)
  @Can('write', 'TravelRequest', 'See what submitting a proposal would do')
  @ApiOkResponse({ standardSchema: requestPreviewSchema })
  previewPlan(
    @SignedIn() caller: Caller,
    @Body({ schema: planSubmissionSchema }) submission: PlanSubmission,
  ): Promise<RequestPreview> {
    return this.filing.previewPlan(caller, submission);
  }

  @Get()
  @Can('read', 'TravelRequest', 'List your travel requests, newest first')
  @ApiOkResponse({ standardSchema: pageSchema(travelRequestSchema) })
  list(
    @SignedIn() caller: Caller,
    @Query({ schema: requestsQuerySchema }) query: RequestsQuery,
  ): Promise<Page<TravelRequest>> {
    return this.requests.list(caller, query);
  }

  @Get(':id')
  @Can('read', 'TravelRequest', 'Read a travel request, with its approvers and its history')
  @ApiOkResponse({ standardSchema: requestDetailSchema })
  read(@SignedIn() caller: Caller, @Param('id') id: string): Promise<RequestDetail> {
    return this.details.read(caller, id);
  }

  @Patch(':id')
  @Can('write', 'TravelRequest', 'Change a travel request; beyond the tolerances it is approved again')
  @ApiOkResponse({ standardSchema: filedRequestSchema })
  change(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: requestChangeSchema }) change: RequestChange,
  ): Promise<FiledRequest> {
    return this.filing.change(caller, id, change);
  }

  @Post(':id/withdrawal')
  @HttpCode(200)
  @Can('write', 'TravelRequest', 'Withdraw a travel request')
  @ApiOkResponse({ standardSchema: requestDetailSchema })
  withdraw(@SignedIn() caller: Caller, @Param('id') id: string): Promise<RequestDetail> {
    return this.filing.withdraw(caller, id);
  }

  @Post(':id/decision')
  @HttpCode(200)
  @Can('decide', 'Approval', 'Approve a travel request, or reject it with a comment')
  @ApiOkResponse({ standardSchema: requestDetailSchema })
  decide(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: decisionSchema }) decision: Decision,
  ): Promise<RequestDetail> {
    return this.decisions.decide(caller, id, decision);
  }
}
