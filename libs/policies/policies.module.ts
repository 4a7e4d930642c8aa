import { Module } from '@nestjs/common';
import { Abilities, PeopleModule } from '#people';
import { DraftController } from './draft.controller.js';
import { Drafts } from './drafts.js';
import { NegotiatedController } from './negotiated.controller.js';
import { Policies } from './policies.js';
import { PolicyController } from './policy.controller.js';
import { DraftRecord, VersionRecord } from './policy.entity.js';
import { Publishing } from './publishing.js';
import { RateTableController } from './rate-table.controller.js';
import { ReadingAllowance } from './uploads.js';

@Module({
  imports: [PeopleModule],
  controllers: [PolicyController, DraftController, RateTableController, NegotiatedController],
  providers: [Drafts, Policies, Publishing, ReadingAllowance],
  exports: [Drafts, Policies, ReadingAllowance],
})
export class PoliciesModule {
  static readonly entities = [VersionRecord, DraftRecord];

  constructor(abilities: Abilities) {
    abilities.add(({ roles }) => [
      { action: roles.includes('admin') ? ['read', 'write'] : 'read', subject: 'Policy' },
    ]);
  }
}
