import { Injectable } from '@nestjs/common';
import type { Actor } from '#audit';
import { ApiKeys } from '#people';
import { Database } from '#platform';

/** Every way in that a person has. */
@Injectable()
export class Credentials {
  constructor(
    private readonly database: Database,
    private readonly keys: ApiKeys,
  ) {}

  /** Their sockets close too, in every process, because each checks its sign-in once a second. */
  async endAll(by: Actor, personId: string): Promise<void> {
    await this.database.query('DELETE FROM sessions WHERE person_id = $1', [personId]);
    await this.keys.revokeAllOf(personId, by);
  }
}
