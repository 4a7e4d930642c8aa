export { type Area, findAreas } from './areas.js';
export { areasOf, cityById, findCities, findCity, isAmbiguous } from './cities.js';
export { countriesIn, countryName, zonesOf } from './countries.js';
export { hubName, hubsOf, sameHub } from './hubs.js';
export { landmarksOf, locate, sightsOf } from './locate.js';
export { findMentions } from './mentions.js';
export type { Place } from './places.js';
export { readCity } from './read-city.js';
export { citiesBeginning } from './suggest.js';
