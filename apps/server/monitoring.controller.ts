import { Controller, Get, Header } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { collectDefaultMetrics, prometheusContentType, Registry } from 'prom-client';
import { z } from 'zod';
import { Public } from '#people';
import { Database, Health, PendingWork, Problem } from '#platform';
import { addGauges } from './gauges.js';

/** Outside the API's prefix, and all that a worker serves. */
export const MONITORING_PATHS = ['/health/live', '/health/ready', '/metrics'];

const okSchema = z.object({ status: z.literal('ok') });
type Ok = z.infer<typeof okSchema>;

@Controller()
export class MonitoringController {
  constructor(
    private readonly health: Health,
    private readonly registry: Registry,
    database: Database,
    work: PendingWork,
  ) {
    collectDefaultMetrics({ register: registry });
    addGauges(registry, database, work);
  }

  @Get('health/live')
  @Public('Whether the process answers')
  @ApiOkResponse({ standardSchema: okSchema })
  live(): Ok {
    return { status: 'ok' };
  }

  @Get('health/ready')
  @Public('Whether the database, and Redis if it is set, answer')
  @ApiOkResponse({ standardSchema: okSchema })
  async ready(): Promise<Ok> {
    const silent = await this.health.silentStores();
    if (silent.length === 0) return { status: 'ok' };
    throw new Problem(503, 'not_ready', {
      zh: `${silent.join('、')} 没有响应。`,
      en: `No answer from ${silent.join(' and ')}.`,
    });
  }

  @Get('metrics')
  @Public('Prometheus metrics')
  @Header('Content-Type', prometheusContentType)
  @ApiOkResponse({ content: { 'text/plain': { schema: { type: 'string' } } } })
  metrics(): Promise<string> {
    return this.registry.metrics();
  }
}
