import { Module } from '@nestjs/common';
import { Abilities, PeopleModule } from '#people';
import { AuditTrailController } from './audit-trail.controller.js';
import { AuditTrail } from './audit-trail.js';

/** Reading the log needs `#people`, which itself writes to it, so this is no part of `#audit`. */
@Module({ imports: [PeopleModule], controllers: [AuditTrailController], providers: [AuditTrail] })
export class AuditTrailModule {
  static readonly entities = [];

  constructor(abilities: Abilities) {
    abilities.add(({ roles }) =>
      roles.includes('admin') || roles.includes('finance') ? [{ action: 'read', subject: 'Audit' }] : [],
    );
  }
}
