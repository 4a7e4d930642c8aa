import { Injectable } from '@nestjs/common';
import { Like } from 'typeorm';
import type { AccountUsage } from '#contracts';
import { Clock, Database } from '#platform';
import { allowanceOf, type Accounts, type AccountState, type Quota } from '#suppliers';
import { UsageRecord } from './connection.entity.js';

/** Quotas and breakers, as all workers share them. */
@Injectable()
export class Usage implements Accounts {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  update(account: string, change: (state: AccountState | null) => AccountState): Promise<void> {
    return this.database.transaction(async () => {
      await this.database.lock(`usage:${account}`);
      const state = change(await this.stateOf(account));
      await this.database.manager.upsert(UsageRecord, { account, state }, ['account']);
    });
  }

  async of(account: string, quota: Quota | null): Promise<AccountUsage> {
    const { hold, ...counts } = allowanceOf(await this.stateOf(account), quota, this.clock.now());
    return { ...counts, hold: hold && { cause: hold.cause, until: new Date(hold.until).toISOString() } };
  }

  /** Failures with the old address or key say nothing of the new one. The counts stay. */
  async closeBreaker(account: string): Promise<void> {
    await this.database.query(
      `UPDATE account_usage SET state = state || '{"failures": 0, "restUntil": 0}' WHERE account = $1`,
      [account],
    );
  }

  async forget(connectionId: string): Promise<void> {
    await this.database.manager.delete(UsageRecord, { account: Like(`${connectionId}%`) });
  }

  private async stateOf(account: string): Promise<AccountState | null> {
    return (await this.database.manager.findOneBy(UsageRecord, { account }))?.state ?? null;
  }
}
