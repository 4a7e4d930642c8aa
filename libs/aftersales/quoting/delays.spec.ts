import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { risksOf } from './delays.js';

const [beijing, shanghai, hangzhou] = ['北京', '上海', '杭州'].map((name) => findCity(name));
const at = (clock, day = '09') => `2027-03-${day}T${clock}:00+08:00`;
const held = {
  kind: 'leg',
  mode: 'flight',
  number: 'CA1501',
  from: beijing,
  to: shanghai,
  arrive: at('10:40'),
};
const risks = (arrive, onward) =>
  risksOf(arrive, { held, offer: null, nextOffer: null, after: undefined, meetings: [], ...onward }).map(
    ({ en }) => en,
  );
const meeting = (city, start) => ({ city, venue: null, start, end: start });

describe('what a late arrival puts at risk', () => {
  it('allows 25 minutes to leave the airport and 50 for a ride that cannot be located', () => {
    const meetings = [meeting(shanghai, at('14:00'))];
    expect(risks(at('12:45'), { meetings })).toEqual([]);
    expect(risks(at('12:46'), { meetings })).toEqual([
      expect.stringContaining('Shanghai on Tue 9 Mar at 14:00'),
    ]);
  });

  it('ignores meetings elsewhere, before the ticket’s arrival, or days later', () => {
    const meetings = [
      meeting(beijing, at('14:00')),
      meeting(shanghai, at('09:00')),
      meeting(shanghai, at('09:00', '11')),
    ];
    expect(risks(at('22:00'), { meetings })).toEqual([]);
  });

  it('sees a connection go, but raises nothing for a tight one that is on time', () => {
    const after = {
      ...held,
      mode: 'train',
      number: 'G7509',
      from: shanghai,
      to: hangzhou,
      depart: at('11:20'),
    };
    expect(risks(at('10:40'), { after })).toEqual([]);
    expect(risks(at('10:50'), { after })).toEqual([
      'You may miss G7509 Shanghai → Hangzhou, which leaves at 11:20.',
    ]);
    expect(risks(at('10:50'), { after: { ...after, depart: at('11:40') } })).toEqual([]);
  });
});
