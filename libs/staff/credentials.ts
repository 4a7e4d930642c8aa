import { Injectable } from '@nestjs/common';
import type { Actor } from '#audit';
import { ApiKeys, Sessions } from '#people';
import { PasswordLinks } from '#sign-on';

/** Every way in that a person has been given. */
@Injectable()
export class Credentials {
  constructor(
    private readonly sessions: Sessions,
    private readonly keys: ApiKeys,
    private readonly links: PasswordLinks,
  ) {}

  /** Their sockets close too, in every process, because each checks its sign-in once a second. */
  async endAll(by: Actor, personId: string): Promise<void> {
    await this.sessions.endAllOf(personId);
    await this.keys.revokeAllOf(personId, by);
    await this.links.endAllOf(personId);
  }
}
