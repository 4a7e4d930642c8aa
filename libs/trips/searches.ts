import { Injectable } from '@nestjs/common';
import type { StoredSearch } from '#agents';
import type { Caller } from '#people';
import { Clock, Database, deleteInBatches, Settings } from '#platform';
import { SearchRecord } from './search.entity.js';
import { Trips } from './trips.js';

const DAY_MS = 86_400_000;
/** Each holds a supplier's whole answer. */
const FORGET_BATCH = 50;

@Injectable()
export class Searches {
  constructor(
    private readonly database: Database,
    private readonly trips: Trips,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async save(caller: Caller, search: StoredSearch): Promise<void> {
    const { ownerId } = await this.trips.open(caller, 'write', search.tripId);
    const keepUntil = new Date(this.clock.now().getTime() + this.settings.keepDays.searches * DAY_MS);
    await this.database.manager.insert(SearchRecord, { ...search, ownerId, keepUntil });
  }

  /** The latest that matches. */
  async find(
    caller: Caller,
    match: { id: string } | { tripId: string; key: string },
  ): Promise<StoredSearch | null> {
    const where = caller.where('read', 'Search', match);
    const found = await this.database.manager.findOne(SearchRecord, { where, order: { serial: 'DESC' } });
    if (!found) return null;
    const { id, tripId, key, searchedAt, result } = found;
    return { id, tripId, key, searchedAt, result };
  }

  /** A day is longer than any quote holds, and a plan keeps its own copy of what it shows. */
  forgetOld(): Promise<void> {
    return deleteInBatches(this.database, 'searches', 'keep_until <= $1', [this.clock.now()], FORGET_BATCH);
  }
}
