import { Global, Module } from '@nestjs/common';
import { AuditLog } from './audit-log.js';
import { AuditRecord } from './entry.entity.js';

/** Global, because nearly every module writes to the log. */
@Global()
@Module({ providers: [AuditLog], exports: [AuditLog] })
export class AuditModule {
  static readonly entities = [AuditRecord];
}
