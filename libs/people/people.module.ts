import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Workers } from '#platform';
import { Abilities } from './abilities.js';
import { AccessGuard } from './access.guard.js';
import { AuthController } from './auth.controller.js';
import { Authenticator } from './authenticator.js';
import type { Grant } from './caller.js';
import { People } from './people.js';
import { Person } from './person.entity.js';
import { Session } from './session.entity.js';
import { Sessions } from './sessions.js';
import { SignIn } from './sign-in.js';

@Module({
  controllers: [AuthController],
  providers: [
    Abilities,
    Authenticator,
    People,
    Sessions,
    SignIn,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [Abilities, Authenticator, People, Sessions],
})
export class PeopleModule {
  static readonly entities = [Person, Session];

  constructor(abilities: Abilities, sessions: Sessions, workers: Workers) {
    abilities.add(({ id }): Grant[] => [
      { action: 'read', subject: 'Person', conditions: { id } },
      { action: 'end', subject: 'Session', conditions: { personId: id } },
    ]);
    workers.addChore('Forgetting expired sign-ins', () => sessions.forgetExpired());
  }
}
