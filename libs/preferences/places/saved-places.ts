import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { PREFERENCE_LIMITS, type NewPlace, type SavedPlace } from '#contracts';
import type { Caller } from '#people';
import { Database, isUuid, Problem } from '#platform';
import { locatePlace, type Locator } from './locate-place.js';
import { PlaceRecord } from './place.entity.js';

function notFound(): Problem {
  return Problem.notFound({ zh: '地点', en: 'place' });
}

function checkRoomFor(name: string, others: SavedPlace[]): void {
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw new Problem(409, 'name_taken', {
      zh: `已经有一个叫“${name}”的地点。`,
      en: `You already have a place called “${name}”.`,
    });
  }
  if (others.length >= PREFERENCE_LIMITS.places) {
    throw new Problem(409, 'too_many_places', {
      zh: `最多保存 ${PREFERENCE_LIMITS.places} 个地点，请先删除一个。`,
      en: `You can keep ${PREFERENCE_LIMITS.places} places. Delete one first.`,
    });
  }
}

@Injectable()
export class SavedPlaces {
  constructor(private readonly database: Database) {}

  async list(caller: Caller): Promise<SavedPlace[]> {
    const records = await this.database.manager.find(PlaceRecord, {
      where: caller.where('read', 'SavedPlace', {}),
      order: { name: 'ASC' },
    });
    return records.map(({ id, name, city, address, at, precision, matched }) => ({
      id,
      name,
      city,
      address,
      at,
      precision,
      matched,
    }));
  }

  /** With `editedId`, it takes that one's place, and is located afresh. */
  async save(caller: Caller, typed: NewPlace, supplier: Locator, editedId?: string): Promise<SavedPlace> {
    const place = { id: editedId ?? randomUUID(), ...(await locatePlace(typed, supplier)) };
    const ownerId = caller.person.id;
    return this.database.transaction(async () => {
      await this.database.lock(`places:${ownerId}`);
      if (editedId !== undefined) await this.remove(caller, editedId);
      checkRoomFor(place.name, await this.list(caller));
      await this.database.manager.insert(PlaceRecord, { ...place, ownerId });
      return place;
    });
  }

  async remove(caller: Caller, id: string): Promise<void> {
    const { manager } = this.database;
    if (!isUuid(id) || !(await manager.existsBy(PlaceRecord, caller.where('write', 'SavedPlace', { id }))))
      throw notFound();
    await manager.delete(PlaceRecord, { id });
  }
}
