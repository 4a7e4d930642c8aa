import type { SavedPlace } from '#contracts';
import { displaces, isAbout, masked } from '#likings';
import type { Preference, Words } from '#travel';

export type OwnPlace = Pick<SavedPlace, 'name' | 'city' | 'at'>;

/** What the caller has asked to be remembered. Each read is fresh, so a plan sees what its own run recorded. */
export interface Preferences {
  /** Loyalty numbers are masked: no agent needs one back. */
  current(): Promise<Preference[]>;
  /** Set when this message may not record or forget, to say why. */
  readOnly?: Words;
  /** Replaces what it contradicts. `words` are shown as where it came from. */
  record(preference: Preference, words: string): Promise<void>;
  forget(preferences: Preference[]): Promise<void>;
  places(): Promise<OwnPlace[]>;
}

export function memoryPreferences(held: Preference[], places: OwnPlace[] = []): Preferences {
  return {
    current: () => Promise.resolve(held.map(masked)),
    record(preference) {
      held = [...held.filter((each) => !displaces(preference, each)), preference];
      return Promise.resolve();
    },
    forget(preferences) {
      held = held.filter((each) => !preferences.some((preference) => isAbout(preference, each)));
      return Promise.resolve();
    },
    places: () => Promise.resolve(places),
  };
}
