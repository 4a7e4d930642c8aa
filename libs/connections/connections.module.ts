import { Global, Module } from '@nestjs/common';
import { Abilities, PeopleModule, type Grant } from '#people';
import { Workers } from '#platform';
import { Accounts } from './accounts.js';
import { CallRecord } from './calls/call.entity.js';
import { CallsController } from './calls/calls.controller.js';
import { Calls } from './calls/calls.js';
import { Replays } from './calls/replays.js';
import { Catalogue } from './catalogue.js';
import { ConnectionRecord, PersonalKeyRecord, UsageRecord } from './connection.entity.js';
import { ConnectionsController } from './connections.controller.js';
import { Connections } from './connections.js';
import { Models } from './models/models.js';
import { PersonalKeysController } from './personal-keys.controller.js';
import { PersonalKeys } from './personal-keys.js';
import { Suppliers } from './suppliers.js';
import { Trials } from './trials.js';
import { Usage } from './usage.js';

const OF_ADMINS: Grant[] = [
  { action: ['read', 'write'], subject: 'Connection' },
  { action: 'read', subject: 'SupplierCall' },
];

@Global()
@Module({
  imports: [PeopleModule],
  controllers: [CallsController, ConnectionsController, PersonalKeysController],
  providers: [
    Accounts,
    Calls,
    Catalogue,
    Connections,
    Models,
    PersonalKeys,
    Replays,
    Suppliers,
    Trials,
    Usage,
  ],
  exports: [Accounts, Models, Suppliers],
})
export class ConnectionsModule {
  static readonly entities = [CallRecord, ConnectionRecord, PersonalKeyRecord, UsageRecord];

  constructor(abilities: Abilities, workers: Workers, calls: Calls) {
    abilities.add(({ id, roles }): Grant[] => [
      { action: ['read', 'write'], subject: 'PersonalKey', conditions: { personId: id } },
      ...(roles.includes('admin') ? OF_ADMINS : []),
    ]);
    workers.addChore('Forgetting old calls to outside services', () => calls.forgetOld());
  }
}
