import { describe, expect, it } from '@jest/globals';
import { BEIJING, CHENGDU, facts, flight, hub, SHANGHAI, TUESDAY } from '../../../test/support/travel.js';
import { reviewLeg } from './leg-review.js';

const held = { kind: 'leg', mode: 'flight', from: BEIJING, to: SHANGHAI };
const reviewed = (offer, more = {}) => reviewLeg(offer, { ...facts(), held, seats: 1, ...more });

describe('a ride in place of one that went wrong', () => {
  it('passes with nothing to say', () => {
    expect(reviewed(flight())).toEqual([]);
  });

  it('fails when another booked trip cannot be reached after it', () => {
    const at = (clock) => ({ city: CHENGDU, at: `${TUESDAY}T${clock}:00+08:00` });
    const commitments = [{ id: 'other', booked: true, start: at('13:00'), end: at('20:00') }];
    expect(reviewed(flight(), { commitments })).toBeNull();
  });

  it('warns of an airport far from town', () => {
    expect(reviewed(flight({ to: hub(SHANGHAI, '远郊机场', 80) }))).toMatchObject([
      { en: expect.stringContaining('远郊机场') },
    ]);
  });

  it('only warns when it can be caught from the airport, but not from town', () => {
    const offer = flight();
    const source = { ...offer.source, expiresAt: `${TUESDAY}T10:00:00+08:00` };
    expect(reviewed({ ...offer, source }, { now: `${TUESDAY}T09:15:00+08:00` })).toHaveLength(1);
  });
});
