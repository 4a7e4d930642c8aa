import { findCity } from '#gazetteer';
import type { City, Words } from '#travel';
import { ask, fromChoice, toChoice } from '../questions.js';
import { citiesOf, returnLeg, sameCity } from '../route.js';
import { firstOf, type Check } from './check.js';

const USUAL_CITIES = ['上海', '北京', '深圳', '广州'];

function suggestCities(word: (city: City) => Words, taken: (City | null)[]): Words[] {
  return USUAL_CITIES.flatMap((name) => findCity(name) ?? [])
    .filter((city) => !taken.some((other) => sameCity(city, other)))
    .slice(0, 3)
    .map(word);
}

export const missingCity: Check = (brief, _today, baseCity) => {
  const { legs, openStay } = brief;
  const taken = [baseCity, ...citiesOf(brief)];
  if (legs.length === 0 && openStay) {
    if (openStay.city) return null;
    const choices = suggestCities(({ name }) => name, taken);
    return {
      question: ask('要在哪个城市订酒店？', 'In which city do you need a hotel?', choices),
      blank: { part: 'check_in' },
    };
  }
  const index = legs.length === 0 ? 0 : legs.findIndex((leg) => !leg.to && leg !== returnLeg(brief));
  if (index >= 0) {
    const question = ask(
      '这次要去哪个城市？',
      'Which city are you going to?',
      suggestCities(toChoice, taken),
    );
    return { question, blank: { part: 'leg', index, end: 'to' } };
  }
  if (legs[0]?.from) return null;
  const question = ask(
    '从哪个城市出发？',
    'Which city are you leaving from?',
    suggestCities(fromChoice, taken),
  );
  return { question, blank: { part: 'leg', index: 0, end: 'from' } };
};

export const goesNowhere: Check = (brief) =>
  firstOf(brief.legs, ({ from, to }, index) => {
    if (!to || !sameCity(from, to)) return null;
    const { zh, en } = to.name;
    if (brief.assumptions.some(({ field }) => field === `legs.${index}.from`)) {
      const question = ask(
        `目的地${zh}就是你的常驻地。这次从哪个城市出发？`,
        `${en} is both the destination and your base city. Which city are you leaving from?`,
        suggestCities(fromChoice, [to]),
      );
      return { question, blank: { part: 'leg', index, end: 'from' } };
    }
    const question = ask(
      `出发地和目的地都是${zh}。要去哪个城市？`,
      `The journey starts and ends in ${en}. Which city are you going to?`,
      suggestCities(toChoice, [to]),
    );
    return { question, blank: { part: 'leg', index, end: 'to' } };
  });
