import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { alternativesTo } from '#agents';
import {
  alternativesQuerySchema,
  alternativesSchema,
  type Alternatives,
  type AlternativesQuery,
} from '#contracts';
import { Inbox } from '#conversations';
import { Caller, Can, SignedIn } from '#people';
import { Clock, Problem } from '#platform';
import { Trips } from '#trips';
import { Desks } from './desks.js';

@Controller('conversations/:id')
export class PlanningController {
  constructor(
    private readonly trips: Trips,
    private readonly desks: Desks,
    private readonly clock: Clock,
    inbox: Inbox,
  ) {
    inbox.screenWith(async (caller, conversationId, action) => {
      if (action.type === 'edit_brief' || action.type === 'set_pins')
        await trips.requireCurrent(caller, conversationId, action);
    });
  }

  @Get('alternatives')
  @Can('write', 'Trip', 'List what else could fill a leg or a stay of a proposal')
  @ApiOkResponse({ standardSchema: alternativesSchema })
  async alternatives(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Query({ schema: alternativesQuerySchema }) { planId, proposal: place, ...slot }: AlternativesQuery,
  ): Promise<Alternatives> {
    const plan = await this.trips.plan(caller, 'write', planId);
    const proposal = plan.proposals[place];
    if (!proposal) throw Problem.notFound({ zh: '方案', en: 'proposal' });
    await this.trips.requireCurrent(caller, id, plan);
    return alternativesTo(
      plan,
      proposal,
      slot,
      await this.desks.open(caller, id),
      this.clock.now().toISOString(),
    );
  }
}
