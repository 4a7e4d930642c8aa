import { expect, it } from '@jest/globals';
import { brief, HANGZHOU, MEETING } from '../../../../test/support/travel.js';
import { withAnotherLeg, withDestination, withLeg, withOrigin, withoutLeg } from './edits.js';

const route = ({ legs }) =>
  legs.map(({ from, to }) => `${from?.name.en ?? '?'}>${to?.name.en ?? '?'}`).join(' ');

it('keeps the way home joined to a new origin or destination', () => {
  expect(route(withOrigin(brief(), 0, HANGZHOU))).toBe('Hangzhou>Shanghai Shanghai>Hangzhou');
  const moved = withDestination(brief({ meetings: [MEETING] }), 0, HANGZHOU);
  expect(route(moved)).toBe('Beijing>Hangzhou Hangzhou>Beijing');
  expect(moved.meetings).toMatchObject([{ city: HANGZHOU, venue: null }]);
});

it('adds a stop before the way home, and takes it out again', () => {
  const longer = withDestination(withAnotherLeg(brief()), 1, HANGZHOU);
  expect(route(longer)).toBe('Beijing>Shanghai Shanghai>Hangzhou Hangzhou>Beijing');
  expect(route(withoutLeg(longer, 1))).toBe(route(brief()));
});

it('drops the wish for high-speed trains with the way of travel', () => {
  const fast = withLeg(brief(), 0, { mode: 'train', highSpeed: true });
  expect(withLeg(fast, 0, { date: '2027-03-10' }).legs[0].highSpeed).toBe(true);
  expect(withLeg(fast, 0, { mode: 'flight' }).legs[0].highSpeed).toBe(false);
});

it('is one way without its return, until one is added', () => {
  const oneWay = withoutLeg(brief(), 1);
  expect([route(oneWay), oneWay.oneWay]).toEqual(['Beijing>Shanghai', true]);
  expect([route(withAnotherLeg(oneWay)), withAnotherLeg(oneWay).oneWay]).toEqual([route(brief()), false]);
});
