import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { combine, groupPicks, proposalsFor, reviewChoice, scoreCandidates } from '#planner';
import { addDays, addMinutes, minutesBetween } from '#travel';
import {
  BEIJING,
  brief,
  facts,
  flight,
  hub,
  MEETING,
  north,
  room,
  SHANGHAI,
  train,
  TUESDAY,
} from '../../../test/support/travel.js';

const service = fc.record({
  byAir: fc.boolean(),
  leaves: fc.integer({ min: 0, max: 24 * 60 - 1 }),
  takes: fc.integer({ min: 30, max: 900 }),
  km: fc.constantFrom(3, 15, 55),
  price: fc.integer({ min: 100, max: 1500 }),
});
const services = fc.array(service, { minLength: 2, maxLength: 6 });

function offersOf(list, from, to, date) {
  return list.map(({ byAir, leaves, takes, km, price }, index) => {
    const depart = addMinutes(`${date}T00:00:00+08:00`, leaves);
    const at = (city) => hub(city, `${city.name.zh}${km}${byAir ? '机场' : '站'}`, km);
    const number = `${from.name.en}${index}`;
    return (byAir ? flight : train)({
      number,
      from: at(from),
      to: at(to),
      date,
      depart,
      arrive: addMinutes(depart, takes),
      price,
    });
  });
}

it('passes what the engine picks, and lays it out in order with the quickest labelled fastest', () => {
  let planned = 0;
  const days = fc.integer({ min: 0, max: 3 });
  const property = fc.property(services, services, days, fc.option(days), (out, home, away, meets) => {
    const back = addDays(TUESDAY, away);
    const nights = { checkIn: addDays(TUESDAY, -1), checkOut: back };
    const known = facts({
      brief: brief({
        legs: [
          { from: BEIJING, to: SHANGHAI, date: TUESDAY },
          { from: SHANGHAI, to: BEIJING, date: back },
        ],
        meetings:
          meets === null
            ? []
            : [{ ...MEETING, date: addDays(TUESDAY, Math.min(meets, away)), start: '13:00', end: '15:00' }],
      }),
      offers: [
        ...offersOf(out, BEIJING, SHANGHAI, TUESDAY),
        ...offersOf(home, SHANGHAI, BEIJING, back),
        room(nights),
        room({ ...nights, price: 200, hotel: { id: 'h2', at: north(SHANGHAI.at, 14) } }),
      ],
    });
    const picks = combine(scoreCandidates(known), []);
    if (!picks) return;
    planned += 1;
    const reviewed = groupPicks(picks).map((pick) => ({ ...pick, review: reviewChoice(pick.choice, known) }));
    const findings = reviewed.flatMap(({ review }) => review.dimensions.flatMap((each) => each.findings));
    expect(findings.filter(({ verdict }) => verdict === 'fail')).toEqual([]);

    const proposals = proposalsFor(reviewed, known, { preferences: () => [] });
    const under = (label) => proposals.find(({ labels }) => labels.includes(label));
    for (const { timeline, total, doorToDoorMinutes } of proposals) {
      const moments = timeline.flatMap(({ start, end }) => [start, end]);
      expect(moments.slice(1).filter((moment, index) => minutesBetween(moments[index], moment) < 0)).toEqual(
        [],
      );
      expect(under('cheapest').total.exceeds(total)).toBe(false);
      expect(under('fastest').doorToDoorMinutes).toBeLessThanOrEqual(doorToDoorMinutes);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 60 });
  expect(planned).toBeGreaterThan(20);
});
