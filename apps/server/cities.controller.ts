import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { z } from 'zod';
import { citiesQuerySchema, citiesSchema } from '#contracts';
import { citiesBeginning } from '#gazetteer';
import { Can } from '#people';

@Controller('cities')
export class CitiesController {
  @Get()
  @Can('create', 'Trip', 'Suggest cities for the start of a name, or an airport code')
  @ApiOkResponse({ standardSchema: citiesSchema })
  suggest(
    @Query({ schema: citiesQuerySchema }) { q }: z.infer<typeof citiesQuerySchema>,
  ): z.infer<typeof citiesSchema> {
    return { items: citiesBeginning(q) };
  }
}
