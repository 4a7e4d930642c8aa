export { SavedPlaces } from './places/saved-places.js';
export { Preferences } from './preferences.js';
export { PreferencesModule } from './preferences.module.js';
export { Suggestions } from './suggestions.js';
