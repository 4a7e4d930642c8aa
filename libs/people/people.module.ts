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
import { ApiKeyRecord } from './keys/api-key.entity.js';
import { ApiKeysController } from './keys/api-keys.controller.js';
import { ApiKeys } from './keys/api-keys.js';
import { KeyHolders } from './keys/key-holders.js';
import { People } from './people.js';
import { Person } from './person.entity.js';
import { RequestLimits } from './request-limits.js';
import { SessionCookie } from './session-cookie.js';
import { Session } from './session.entity.js';
import { Sessions } from './sessions.js';
import { SignIn } from './sign-in.js';

const EXPORTED = [
  Abilities,
  ApiKeys,
  KeyHolders,
  Authenticator,
  CostCentres,
  People,
  RequestLimits,
  SessionCookie,
  Sessions,
  SignIn,
];

@Module({
  controllers: [ApiKeysController, AuthController, CostCentresController],
  providers: [...EXPORTED, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: EXPORTED,
})
export class PeopleModule {
  static readonly entities = [Person, CostCentreRecord, Session, ApiKeyRecord];

  constructor(abilities: Abilities, sessions: Sessions, workers: Workers) {
    abilities.add(({ id, roles }): Grant[] => [
      { action: 'read', subject: 'Person', conditions: { id } },
      { action: ['read', 'end'], subject: 'Session', conditions: { personId: id } },
      { action: roles.includes('admin') ? ['read', 'write'] : 'read', subject: 'CostCentre' },
    ]);
    abilities.add(({ id, roles }): Grant[] => [
      { action: 'create', subject: 'ApiKey', conditions: { personId: id, kind: 'personal' } },
      { action: ['read', 'revoke'], subject: 'ApiKey', conditions: { personId: id } },
      ...(roles.includes('admin') ? [{ action: ['create', 'read', 'revoke'], subject: 'ApiKey' }] : []),
    ]);
    workers.addChore('Forgetting expired sign-ins', () => sessions.forgetExpired());
  }
}
