import { Controller, Get, Query, StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiProduces } from '@nestjs/swagger';
import {
  auditEntrySchema,
  auditExportSchema,
  auditQuerySchema,
  pageSchema,
  type AuditEntry,
  type AuditExport,
  type AuditQuery,
} from '#contracts';
import { Can } from '#people';
import type { Page } from '#platform';
import { FILE_TYPES } from '#tables';
import { exportAudit } from './audit-export.js';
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

  @Get('export')
  @Can('read', 'Audit', 'Download a search of the audit log as xlsx or CSV')
  @ApiProduces(...Object.values(FILE_TYPES))
  @ApiOkResponse({ schema: { type: 'string', format: 'binary' } })
  async download(@Query({ schema: auditExportSchema }) query: AuditExport): Promise<StreamableFile> {
    const { bytes, type } = await exportAudit(this.trail, query);
    return new StreamableFile(bytes, { type, disposition: `attachment; filename="audit.${query.format}"` });
  }
}
