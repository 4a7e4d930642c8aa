import { Injectable } from '@nestjs/common';
import type { Desk } from '#agents';
import type { Caller } from '#people';
import { Preferences, SavedPlaces } from '#preferences';

@Injectable()
export class PreferenceDesk {
  constructor(
    private readonly preferences: Preferences,
    private readonly places: SavedPlaces,
  ) {}

  open(caller: Caller, conversationId: string): Desk['preferences'] {
    return {
      current: () => this.preferences.forPlanning(caller),
      readOnly: caller.can('write', 'Preference') ? undefined : caller.refusal('write', 'Preference').words,
      record: async (preference, words) => {
        await this.preferences.save(caller, preference, { kind: 'conversation', conversationId, words });
      },
      forget: (preferences) => this.preferences.forget(caller, preferences),
      places: () => this.places.list(caller),
    };
  }
}
