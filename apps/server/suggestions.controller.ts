import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import { PastBookings } from '#bookings';
import {
  pageSchema,
  suggestionDecisionSchema,
  suggestionSchema,
  type Suggestion,
  type SuggestionDecision,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { Suggestions } from '#preferences';

@Controller('preference-suggestions')
export class SuggestionsController {
  constructor(
    private readonly bookings: PastBookings,
    private readonly suggestions: Suggestions,
  ) {}

  @Get()
  @Can('read', 'Preference', 'List the habits in your bookings that could become preferences')
  @ApiOkResponse({ standardSchema: pageSchema(suggestionSchema) })
  async list(@SignedIn() caller: Caller): Promise<Page<Suggestion>> {
    return { items: await this.suggestions.list(caller, await this.bookings.recent(caller)), next: null };
  }

  @Post('decision')
  @HttpCode(204)
  @Can('write', 'Preference', 'Accept or dismiss a suggestion; either way it is not made again')
  @ApiNoContentResponse()
  async decide(
    @SignedIn() caller: Caller,
    @Body({ schema: suggestionDecisionSchema }) answer: SuggestionDecision,
  ): Promise<void> {
    await this.suggestions.decide(caller, await this.bookings.recent(caller), answer);
  }
}
