import { expect, it } from '@jest/globals';
import { addMinutes } from '#travel';
import { scene } from '../../../test/support/review.js';
import { flight, train, trainHome } from '../../../test/support/travel.js';
import { reviewChoice, surveyFor } from './index.js';

const source = { name: { zh: '高德地图', en: 'AMap' }, at: '2027-03-01T01:00:00Z' };
const NOTHING = { drives: [], forecasts: [], unanswered: { drives: false, weather: false } };

/** `minutes` are those from the station to the venue, back, and from the hotel. */
function reviewWith({ minutes = [], hazard = null, unanswered = NOTHING.unanswered, ...options }) {
  const { choice, facts } = scene(options);
  const { ways } = surveyFor([choice], facts);
  const drives = minutes.map((each, index) => ({ ...ways[index], minutes: each, source }));
  const forecasts = hazard ? [{ cityId: 'cn-shanghai', days: [{ hazards: [hazard] }], source }] : [];
  const { dimensions } = reviewChoice(choice, { ...facts, conditions: { drives, forecasts, unanswered } });
  const [timing, route] = ['timing', 'route'].map((wanted) => dimensions.find(({ name }) => name === wanted));
  return {
    timing,
    route,
    codes: [timing, route].flatMap(({ findings }) =>
      findings.map(({ verdict, code }) => `${verdict} ${code}`),
    ),
  };
}

const [meeting] = scene().facts.brief.meetings;
const arriving = (minutesBefore) => {
  const arrive = addMinutes(`${meeting.date}T${meeting.start}:00+08:00`, -minutesBefore);
  return { ...train(), depart: addMinutes(arrive, -270), arrive };
};

it('warns when the roads make the traveller late, and names the source', () => {
  const legs = [arriving(90), trainHome()];
  expect(reviewWith({ legs }).timing.findings).toEqual([]);
  const [finding] = reviewWith({ legs, minutes: [95] }).timing.findings;
  expect(finding).toMatchObject({ code: 'late_by_road', verdict: 'warning', offerIds: [legs[0].id] });
  expect(finding.text.en).toMatch(/1 h 40 min by taxi \(AMap, Mon 1 Mar 09:00\), 20 min late/);
});

it('lets no quick road lift a failure', () => {
  expect(reviewWith({ legs: [arriving(20), trainHome()], minutes: [1] }).codes).toContain(
    'fail misses_meeting',
  );
});

it('warns when the way back to the station takes too long', () => {
  const depart = addMinutes(`${meeting.date}T${meeting.end}:00+08:00`, 100);
  const legs = [train(), { ...trainHome(), depart, arrive: addMinutes(depart, 270) }];
  expect(reviewWith({ legs, minutes: [30, 70, 10] }).timing.findings).toEqual([]);
  expect(reviewWith({ legs, minutes: [30, 71, 10] }).codes).toEqual(['warning late_by_road']);
});

it('finds a hotel that is near on the map and far by road', () => {
  expect(reviewWith({ minutes: [30, 30, 50] }).codes).toEqual(['warning hotel_slow']);
  expect(reviewWith({ minutes: [30, 30, 7] }).route.summary.en).toContain('about 12 min by taxi (AMap, ');
});

it.each([
  ['thunder', flight(), -30, true],
  ['thunder', flight(), 1, false],
  ['thunder', flight(), -300, false],
  ['thunder', train(), -30, false],
  ['heavy_snow', train(), -30, true],
])('weighs %s by the mode and the hour (%#)', (sky, ride, startsAfter, warns) => {
  const start = addMinutes(ride.arrive, startsAfter);
  const { codes } = reviewWith({
    legs: [ride, trainHome()],
    hazard: { sky, start, end: addMinutes(start, 180) },
  });
  expect(codes.includes('warning bad_weather')).toBe(warns);
});

it('says what it had to do without', () => {
  const { timing } = reviewWith({ unanswered: { drives: true, weather: true } });
  expect(timing.verdict).toBe('pass');
  expect(timing.summary.en).toMatch(/taxi times are estimated from distance.*weather was not checked/);
});
