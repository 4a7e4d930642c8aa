import { Module } from '@nestjs/common';
import { DeliveriesModule } from '#deliveries';
import { Abilities, PeopleModule } from '#people';
import { Workers } from '#platform';
import { Identities } from './identities.js';
import { OidcController } from './oidc.controller.js';
import { PasswordLinks, SEND_RESET } from './password-links.js';
import { PasswordsController } from './passwords.controller.js';
import { Passwords } from './passwords.js';
import { Provider } from './provider.js';
import { IdentityRecord, PasswordLinkRecord } from './sign-on.entity.js';
import { WaysIn } from './ways-in.js';

@Module({
  imports: [PeopleModule, DeliveriesModule],
  controllers: [OidcController, PasswordsController],
  providers: [Identities, PasswordLinks, Passwords, Provider, WaysIn],
  exports: [PasswordLinks, WaysIn],
})
export class SignOnModule {
  static readonly entities = [IdentityRecord, PasswordLinkRecord];

  constructor(abilities: Abilities, workers: Workers, links: PasswordLinks) {
    abilities.add(({ roles }) => [
      { action: 'change', subject: 'Password' },
      ...(roles.includes('admin') ? [{ action: 'write', subject: 'SignOn' }] : []),
    ]);
    workers.handle(SEND_RESET, { maxAttempts: 5, run: (request) => links.sendReset(request) });
    workers.addChore('Forgetting expired password links', () => links.forgetExpired());
  }
}
