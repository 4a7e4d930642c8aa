import { Body, Controller, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  externalIdSchema as schema,
  officePushSchema,
  officeReceiptSchema,
  officeRequestSchema,
  type OfficePush,
  type OfficeReceipt,
  type OfficeRequest,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { OfficeRequests } from './office-requests.js';

@Controller('office/travel-requests')
export class OfficeRequestsController {
  constructor(private readonly requests: OfficeRequests) {}

  @Put(':externalId')
  @Can('push', 'OfficeRequest', 'Push an approved travel request by your own id; a repeat changes nothing')
  @ApiOkResponse({ standardSchema: officeReceiptSchema })
  push(
    @SignedIn() caller: Caller,
    @Param('externalId', { schema }) externalId: string,
    @Body({ schema: officePushSchema }) push: OfficePush,
  ): Promise<OfficeReceipt> {
    return this.requests.push(caller, externalId, push);
  }

  @Get(':externalId')
  @Can('push', 'OfficeRequest', 'Read a pushed request, with what is booked under it')
  @ApiOkResponse({ standardSchema: officeRequestSchema })
  read(@Param('externalId', { schema }) externalId: string): Promise<OfficeRequest> {
    return this.requests.read(externalId);
  }

  @Post(':externalId/withdrawal')
  @HttpCode(200)
  @Can('push', 'OfficeRequest', 'Withdraw a pushed request for good; its bookings stand')
  @ApiOkResponse({ standardSchema: officeReceiptSchema })
  withdraw(
    @SignedIn() caller: Caller,
    @Param('externalId', { schema }) externalId: string,
  ): Promise<OfficeReceipt> {
    return this.requests.withdraw(caller, externalId);
  }
}
