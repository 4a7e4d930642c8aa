import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { z } from 'zod';
import { hubNameQuerySchema } from '#contracts';
import { hubName } from '#gazetteer';
import { Can } from '#people';
import { wordsSchema, type Words } from '#travel';

@Controller('hub-name')
export class HubsController {
  @Get()
  @Can('create', 'Trip', 'Name a station or airport in both languages, from a supplier’s spelling')
  @ApiOkResponse({ standardSchema: wordsSchema })
  name(@Query({ schema: hubNameQuerySchema }) { spelling }: z.infer<typeof hubNameQuerySchema>): Words {
    return hubName(spelling);
  }
}
