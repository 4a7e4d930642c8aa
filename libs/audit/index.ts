export { AuditLog, type Actor, type Deed } from './audit-log.js';
export { AuditModule } from './audit.module.js';
export { AuditRecord } from './entry.entity.js';
