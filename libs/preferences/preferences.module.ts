import { Module } from '@nestjs/common';
import { Abilities, PeopleModule } from '#people';
import { PlaceRecord } from './places/place.entity.js';
import { SavedPlaces } from './places/saved-places.js';
import { AnsweredSuggestion, PreferenceRecord } from './preference.entity.js';
import { PreferencesController } from './preferences.controller.js';
import { Preferences } from './preferences.js';
import { Suggestions } from './suggestions.js';

@Module({
  imports: [PeopleModule],
  controllers: [PreferencesController],
  providers: [Preferences, SavedPlaces, Suggestions],
  exports: [Preferences, SavedPlaces, Suggestions],
})
export class PreferencesModule {
  static readonly entities = [PreferenceRecord, AnsweredSuggestion, PlaceRecord];

  constructor(abilities: Abilities) {
    abilities.add(({ id }) => [
      { action: ['read', 'write'], subject: ['Preference', 'SavedPlace'], conditions: { ownerId: id } },
      // A trip with colleagues weighs theirs too. No route asks for this.
      { action: 'plan', subject: 'Preference' },
    ]);
  }
}
