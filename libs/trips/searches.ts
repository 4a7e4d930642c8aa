import { Injectable } from '@nestjs/common';
import type { StoredSearch } from '#agents';
import type { Caller } from '#people';
import { Clock, Database } from '#platform';
import { SearchRecord } from './search.entity.js';
import { Trips } from './trips.js';

/** Far longer than any quote holds. A plan keeps its own copy of what it shows. */
const KEEP_MS = 7 * 86_400_000;
/** Few enough for a short statement: the embedded database runs one at a time. */
const FORGET_BATCH = 50;

@Injectable()
export class Searches {
  constructor(
    private readonly database: Database,
    private readonly trips: Trips,
    private readonly clock: Clock,
  ) {}

  async save(caller: Caller, search: StoredSearch): Promise<void> {
    const { ownerId } = await this.trips.open(caller, 'write', search.tripId);
    const keepUntil = new Date(this.clock.now().getTime() + KEEP_MS);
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

  async forgetOld(): Promise<void> {
    const forgotten = await this.database.query(
      `DELETE FROM searches
       WHERE id IN (SELECT id FROM searches WHERE keep_until <= $1 LIMIT ${FORGET_BATCH}) RETURNING id`,
      [this.clock.now()],
    );
    if (forgotten.length === FORGET_BATCH) await this.forgetOld();
  }
}
