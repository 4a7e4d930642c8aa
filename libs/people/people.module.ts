import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Workers } from '#platform';
import { Abilities } from './abilities.js';
import { AccessGuard } from './access.guard.js';
import { AuthController } from './auth.controller.js';
import { Authenticator } from './authenticator.js';
import type { Grant } from './caller.js';
import { CostCentreRecord } from './cost-centre.entity.js';
import { CostCentresController } from './cost-centres.controller.js';
import { CostCentres } from './cost-centres.js';
import { People } from './people.js';
import { Person } from './person.entity.js';
import { Session } from './session.entity.js';
import { Sessions } from './sessions.js';
import { SignIn } from './sign-in.js';

@Module({
  controllers: [AuthController, CostCentresController],
  providers: [
    Abilities,
    Authenticator,
    CostCentres,
    People,
    Sessions,
    SignIn,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [Abilities, Authenticator, CostCentres, People, Sessions],
})
export class PeopleModule {
  static readonly entities = [Person, CostCentreRecord, Session];

  constructor(abilities: Abilities, sessions: Sessions, workers: Workers) {
    abilities.add(({ id, roles }): Grant[] => [
      { action: 'read', subject: 'Person', conditions: { id } },
      { action: 'end', subject: 'Session', conditions: { personId: id } },
      { action: roles.includes('admin') ? ['read', 'write'] : 'read', subject: 'CostCentre' },
    ]);
    workers.addChore('Forgetting expired sign-ins', () => sessions.forgetExpired());
  }
}
