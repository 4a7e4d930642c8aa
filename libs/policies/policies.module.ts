import { Module } from '@nestjs/common';
import { PeopleModule } from '#people';
import { Policies } from './policies.js';
import { DraftRecord, VersionRecord } from './policy.entity.js';

@Module({
  imports: [PeopleModule],
  providers: [Policies],
  exports: [Policies],
})
export class PoliciesModule {
  static readonly entities = [VersionRecord, DraftRecord];
}
