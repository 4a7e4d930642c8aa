import { Module } from '@nestjs/common';
import { ApprovalsModule } from '#approvals';
import { Abilities, PeopleModule } from '#people';
import { PoliciesModule } from '#policies';
import { SignOnModule } from '#sign-on';
import { TravelDeskModule } from '#travel-desk';
import { TravellersModule } from '#travellers';
import { Credentials } from './credentials.js';
import { Directory } from './directory.js';
import { Editing } from './editing.js';
import { FirstAdmin } from './first-admin.js';
import { ImportController } from './import/import.controller.js';
import { Importing } from './import/importing.js';
import { Leaving } from './leaving.js';
import { Roster } from './roster.js';
import { StaffController } from './staff.controller.js';

/** The administration of people. It stands apart from `#people` because it needs the policy and approvals. */
@Module({
  imports: [PeopleModule, PoliciesModule, ApprovalsModule, SignOnModule, TravelDeskModule, TravellersModule],
  controllers: [ImportController, StaffController],
  providers: [Credentials, Directory, Editing, FirstAdmin, Importing, Leaving, Roster],
})
export class StaffModule {
  static readonly entities = [];

  constructor(abilities: Abilities) {
    abilities.add(({ roles }) =>
      roles.includes('admin') ? [{ action: ['read', 'write'], subject: 'Staff' }] : [],
    );
  }
}
