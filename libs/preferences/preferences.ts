import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  PREFERENCE_LIMITS,
  type KeptPreference,
  type PreferenceSource,
  type SavedPreference,
} from '#contracts';
import { contradicts, describePreference, displaces, effectsOf, isAbout, masked } from '#likings';
import type { Caller } from '#people';
import { Clock, Database, Problem } from '#platform';
import type { Preference } from '#travel';
import { PreferenceRecord } from './preference.entity.js';

function shown(record: PreferenceRecord): KeptPreference {
  const { id, source, savedAt } = record;
  const about = { label: describePreference(record), effects: effectsOf(record) };
  return { id, ...masked(record), ...about, source, savedAt: savedAt.toISOString() };
}

function notFound(): Problem {
  return Problem.notFound({ zh: '偏好', en: 'preference' });
}

function tooMany(): Problem {
  return new Problem(409, 'too_many_preferences', {
    zh: `最多保存 ${PREFERENCE_LIMITS.preferences} 条偏好，请先删除一条。`,
    en: `You can keep ${PREFERENCE_LIMITS.preferences} preferences. Delete one first.`,
  });
}

@Injectable()
export class Preferences {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async list(caller: Caller): Promise<KeptPreference[]> {
    return (await this.records(caller, 'read')).map(shown);
  }

  /** Ranking needs only a programme's name, so the caller's numbers are masked. A companion's memberships are left out. */
  async forPlanning(caller: Caller, personId = caller.person.id): Promise<Preference[]> {
    const records = await this.records(caller, 'plan', personId);
    return records
      .filter((record) => record.topic !== 'loyalty' || caller.can('read', 'Preference', record))
      .map(masked);
  }

  /** With whole loyalty numbers, for `orderWishes` alone. */
  async forOrder(caller: Caller): Promise<Preference[]> {
    return (await this.records(caller, 'read')).map(({ topic, value, stance }) => ({ topic, value, stance }));
  }

  /** Removes what it contradicts or repeats. With `editedId`, it takes that one's place. */
  save(
    caller: Caller,
    preference: Preference,
    source: PreferenceSource,
    editedId?: string,
  ): Promise<SavedPreference> {
    return this.changing(caller, async (held) => {
      if (editedId !== undefined && !held.some(({ id }) => id === editedId)) throw notFound();
      const gone = held.filter((each) => each.id === editedId || displaces(preference, each));
      if (held.length - gone.length >= PREFERENCE_LIMITS.preferences) throw tooMany();
      const { topic, value, stance } = preference;
      const record = this.database.manager.create(PreferenceRecord, {
        ...{ id: editedId ?? randomUUID(), ownerId: caller.person.id },
        ...{ topic, value, stance, source, savedAt: this.clock.now() },
      });
      await this.drop(gone);
      await this.database.manager.insert(PreferenceRecord, record);
      const replaced = gone.filter((each) => each.id !== editedId && contradicts(preference, each));
      return { ...shown(record), replaced: replaced.map(describePreference) };
    });
  }

  remove(caller: Caller, id: string): Promise<void> {
    return this.changing(caller, async (held) => {
      const record = held.find((each) => each.id === id);
      if (!record) throw notFound();
      await this.drop([record]);
    });
  }

  forget(caller: Caller, preferences: Preference[]): Promise<void> {
    return this.changing(caller, (held) =>
      this.drop(held.filter((record) => preferences.some((each) => isAbout(each, record)))),
    );
  }

  /** One change at a time for each person, or two tabs could save a window and an aisle. */
  private changing<T>(caller: Caller, change: (held: PreferenceRecord[]) => Promise<T>): Promise<T> {
    return this.database.transaction(async () => {
      await this.database.lock(`preferences:${caller.person.id}`);
      return change(await this.records(caller, 'write'));
    });
  }

  private records(caller: Caller, action: string, ownerId = caller.person.id): Promise<PreferenceRecord[]> {
    return this.database.manager.find(PreferenceRecord, {
      where: caller.where(action, 'Preference', { ownerId }),
      order: { topic: 'ASC', value: 'ASC' },
    });
  }

  private async drop(records: PreferenceRecord[]): Promise<void> {
    if (records.length > 0)
      await this.database.manager.delete(
        PreferenceRecord,
        records.map(({ id }) => id),
      );
  }
}
