import { Injectable } from '@nestjs/common';
import type { Desk } from '#agents';
import { Accounts } from '#connections';
import { Guide } from '#destinations';
import type { Caller } from '#people';
import { Cache, Clock } from '#platform';
import { Documents } from '#travellers';

@Injectable()
export class DestinationDesks {
  constructor(
    private readonly accounts: Accounts,
    private readonly documents: Documents,
    private readonly cache: Cache,
    private readonly clock: Clock,
  ) {}

  async open(caller: Caller): Promise<Desk['destination']> {
    return {
      guide: new Guide(await this.accounts.of(caller.person.id), this.cache, () => this.clock.instant()),
      passport: () => this.documents.passportValidity(caller),
    };
  }
}
