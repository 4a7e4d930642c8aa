import { describe, expect, it } from '@jest/globals';
import { Money } from '#travel';
import { capped, codesIn, DOLLARS, findingsIn } from '../../../test/support/review.js';
import {
  HOMEWARD,
  OUTBOUND,
  flight,
  room,
  train,
  trainHome,
  traveller,
  yuan,
} from '../../../test/support/travel.js';

const findings = (options) => findingsIn('policy', options);
const codes = (options) => codesIn('policy', options);
const rule = (fields) => ({ rules: [{ id: 'r', title: 'Rule', effect: 'block', ...fields }] });
const dear = [room({ price: 560 })];

describe('policy', () => {
  it('fails a blocked room, citing the clause, its version and the excess of all nights', () => {
    expect(findings({ policy: capped('block'), rooms: dear })).toMatchObject([
      {
        code: 'nightly_cap',
        verdict: 'fail',
        offerIds: [room().id],
        breach: { clause: { id: 'hotels', version: 3 }, excess: yuan(120) },
        text: {
          zh: expect.stringMatching(/江畔酒店.*¥120.*第3版.*住宿标准/),
          en: expect.stringMatching(/Riverside.*¥120.*version 3.*Hotels/),
        },
      },
    ]);
  });

  it.each(['warn', 'pay_excess', 'approval'])('warns when the effect is %s', (effect) => {
    expect(findings({ policy: capped(effect), rooms: dear })).toMatchObject([
      { verdict: 'warning', breach: { effect } },
    ]);
  });

  it('holds each traveller to their own grade, and the unnamed to that of the person asking', () => {
    const travellers = [
      traveller({ name: 'Sample A' }),
      traveller({ id: 'u2', name: 'Sample B', grade: 'director' }),
    ];
    expect(
      findings({ policy: capped('block'), rooms: dear, travellers, brief: { travellers: 3 } }),
    ).toMatchObject([{ breach: { excess: yuan(240), text: { en: expect.stringMatching(/^Sample A: /) } } }]);
    expect(codes({ policy: capped('block'), rooms: dear, travellers: [travellers[1]] })).toEqual([]);
  });

  it('checks the class of a ticket, unless it is already booked', () => {
    const options = {
      policy: rule({ kind: 'travel_class', limits: [{ seat: 'second' }] }),
      legs: [train({ class: 'first' }), trainHome()],
    };
    expect(codes(options)).toEqual(['fail travel_class']);
    expect(codes({ ...options, brief: { legs: [{ ...OUTBOUND, booked: true }, HOMEWARD] } })).toEqual([]);
  });

  it('compares a fare with the others on offer', () => {
    const options = {
      policy: rule({ kind: 'lowest_fare' }),
      legs: [flight(), trainHome()],
      others: [flight({ number: 'CA1', price: 700 })],
    };
    expect(findings(options)).toMatchObject([{ code: 'lowest_fare', breach: { excess: yuan(200) } }]);
  });

  it('holds everyone’s tickets and rooms to the stated budget, to the yuan', () => {
    expect(codes({ brief: { travellers: 2, budget: yuan(4000) } })).toEqual([]);
    expect(findings({ brief: { travellers: 2, budget: yuan(3999) } })).toMatchObject([
      {
        code: 'over_budget',
        verdict: 'fail',
        text: { en: 'The total of ¥4,000 is ¥1 over the budget of ¥3,999' },
      },
    ]);
  });

  it('fails the company’s trip budget, but lets a trip be planned before its request is filed', () => {
    expect(codes({ policy: rule({ kind: 'trip_budget', amount: 1500 }) })).toEqual(['fail trip_budget']);
    expect(codes({ policy: rule({ kind: 'request_required' }) })).toEqual(['warning request_required']);
  });

  it('refuses to add two currencies without a rate', () => {
    const rooms = [room({ price: Money.of(60, 'USD') })];
    expect(codes({ rooms })).toEqual(['fail no_exchange_rate']);
    expect(codes({ rooms, policy: DOLLARS })).toEqual([]);
  });

  it('says when a budget in another currency was not checked', () => {
    const brief = { budget: Money.of(200, 'USD') };
    expect(codes({ brief })).toEqual(['warning budget_unchecked']);
    expect(codes({ brief, policy: DOLLARS })).toEqual(['fail over_budget']);
  });
});
