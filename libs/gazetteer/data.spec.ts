import { describe, expect, it } from '@jest/globals';
import { citySchema, distanceKm } from '#travel';
import { findCities, findMentions } from './index.js';
import { cityEntries, inTownEntries } from './places.js';

const cities = [...cityEntries().values()].map(({ place }) => place.city);

describe('the shipped places', () => {
  it('are valid cities, each found by both of its names', () => {
    const isFound = (city) => Object.values(city.name).every((name) => findCities(name).includes(city));
    expect(cities.filter((city) => !citySchema.safeParse(city).success || !isFound(city))).toEqual([]);
  });

  it('keep Beijing time all over the mainland', () => {
    const zones = cities.filter(({ country }) => country === 'CN').map(({ zone }) => zone);
    expect(new Set(zones)).toEqual(new Set(['Asia/Shanghai']));
  });

  it('lie near their cities', () => {
    const far = inTownEntries().filter(({ place }) => distanceKm(place.at, place.city.at) > 110);
    expect(far.map(({ place }) => place.name.zh)).toEqual(['万州']);
  });

  it('are found in a sentence', () => {
    const isFound = ({ name, id }) =>
      [`去${name.zh}出差`, `fly to ${name.en} soon`].every((text) =>
        findMentions(text).some(({ places }) => places.some(({ city }) => city.id === id)),
      );
    expect(cities.filter((city) => !isFound(city)).map(({ id }) => id)).toEqual([]);
  });
});
