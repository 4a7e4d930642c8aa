import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { briefsFor } from '#agents';
import {
  destinationsQuerySchema,
  destinationsSchema,
  mapTilesSchema,
  type Destinations,
  type DestinationsQuery,
  type MapTiles,
} from '#contracts';
import { Conversations } from '#conversations';
import { Caller, Can, SignedIn } from '#people';
import { Clock, Problem, Settings } from '#platform';
import { traced } from '#suppliers';
import { Trips } from '#trips';
import { Desks } from './desks.js';

/** Within the portal's own time limit. */
const DEADLINE_MS = 20_000;

@Controller()
export class DestinationsController {
  constructor(
    private readonly conversations: Conversations,
    private readonly trips: Trips,
    private readonly desks: Desks,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  @Get('conversations/:id/destinations')
  @Can('write', 'Trip', 'Get the brief and the map for each stop of a proposal')
  @ApiOkResponse({ standardSchema: destinationsSchema })
  async briefs(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Query({ schema: destinationsQuerySchema }) { planId, proposal: place }: DestinationsQuery,
  ): Promise<Destinations> {
    await this.conversations.open(caller, 'read', id);
    const plan = await this.trips.plan(caller, 'write', planId);
    const proposal = plan.proposals[place];
    if (!proposal) throw Problem.notFound({ zh: '方案', en: 'proposal' });
    const desk = await this.desks.open(caller, id);
    const signal = AbortSignal.timeout(DEADLINE_MS);
    return {
      items: await traced(plan.id, () => briefsFor(plan, proposal, desk, this.clock.instant(), signal)),
    };
  }

  @Get('map-tiles')
  @Can('read', 'Trip', 'Where maps get their tiles, if anywhere')
  @ApiOkResponse({ standardSchema: mapTilesSchema })
  tiles(): MapTiles {
    return { tiles: this.settings.tiles };
  }
}
