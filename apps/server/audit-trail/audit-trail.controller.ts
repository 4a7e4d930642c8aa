import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { auditEntrySchema, auditQuerySchema, pageSchema, type AuditEntry, type AuditQuery } from '#contracts';
import { Can } from '#people';
import type { Page } from '#platform';
import { AuditTrail } from './audit-trail.js';

@Controller('audit')
export class AuditTrailController {
  constructor(private readonly trail: AuditTrail) {}

  @Get()
  @Can('read', 'Audit', 'Search the audit log, newest first')
  @ApiOkResponse({ standardSchema: pageSchema(auditEntrySchema) })
  search(@Query({ schema: auditQuerySchema }) query: AuditQuery): Promise<Page<AuditEntry>> {
    return this.trail.search(query);
  }
}
