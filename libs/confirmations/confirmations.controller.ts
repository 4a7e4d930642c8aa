import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  confirmationDecisionSchema,
  confirmationSchema,
  decidedConfirmationSchema,
  type Confirmation,
  type ConfirmationDecision,
  type DecidedConfirmation,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { Confirmations } from './confirmations.js';

@Controller('confirmations')
export class ConfirmationsController {
  constructor(private readonly confirmations: Confirmations) {}

  @Get(':id')
  @Can('read', 'Confirmation', 'Read a confirmation card, and where it stands')
  @ApiOkResponse({ standardSchema: confirmationSchema })
  read(@SignedIn() caller: Caller, @Param('id') id: string): Promise<Confirmation> {
    return this.confirmations.read(caller, id);
  }

  @Post(':id')
  @HttpCode(200)
  @Can(
    'decide',
    'Confirmation',
    'Confirm or decline a card; only the person who asked can, and only signed in',
  )
  @ApiOkResponse({ standardSchema: decidedConfirmationSchema })
  decide(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: confirmationDecisionSchema }) decision: ConfirmationDecision,
  ): Promise<DecidedConfirmation> {
    return this.confirmations.decide(caller, id, decision);
  }
}
