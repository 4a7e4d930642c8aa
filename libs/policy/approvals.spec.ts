import { describe, expect, it } from '@jest/globals';
import { approvalDeadlines, approvalRoute, beyondTolerance, policySchema, resolveReason } from '#policy';
import { Money, type Effect } from '#travel';
import { samplePolicy } from '../../test/support/policy.js';
import { BEIJING, LOS_ANGELES, NOW, SHANGHAI } from '../../test/support/travel.js';

const policy = samplePolicy('international');
const dollars = (amount: number) => Money.of(amount, 'USD');
const words = { zh: '', en: '' };
const breach = (effect: Effect, id = 'B3') => ({
  clause: { id, version: 1, title: words },
  effect,
  text: words,
  excess: null,
});
const request = {
  total: dollars(800),
  cities: [BEIJING, SHANGHAI],
  breaches: [],
  departs: '2027-03-09T09:00:00+08:00',
  now: NOW,
};

describe('the route of a request', () => {
  it.each([
    ['small and compliant', {}, 'automatic'],
    ['lacking only a request', { breaches: [breach('block', 'A1')] }, 'automatic'],
    ['a little dearer', { total: dollars(800.01) }, 'manager'],
    ['small but abroad', { cities: [BEIJING, LOS_ANGELES] }, 'manager'],
    ['small but warned of', { breaches: [breach('warn')] }, 'manager'],
    ['out of policy', { breaches: [breach('approval')] }, 'manager cost_centre_owner'],
    ['dear in another currency', { total: Money.of(30_000, 'CNY') }, 'manager cost_centre_owner'],
    ['of unknown cost', { total: null }, 'manager cost_centre_owner finance'],
    ['blocked', { breaches: [breach('block')] }, 'blocked'],
  ])('that is %s', (_, change, expected) => {
    const { outcome, steps } = approvalRoute(policy, { ...request, ...change });
    expect(steps.map(({ role }) => role).join(' ') || outcome).toBe(expected);
  });

  it('takes an exception to the manager, with a reason, when no step claims it', () => {
    const lax = policySchema.parse({
      currency: 'USD',
      approvals: { chain: [{ role: 'finance', when: { over: 9000 } }] },
    });
    expect(approvalRoute(lax, { ...request, breaches: [breach('approval')] })).toMatchObject({
      steps: [{ role: 'manager' }],
      needsReason: true,
    });
  });

  it('lets an urgent trip book first only where the policy does', () => {
    const urgent = { ...request, total: dollars(900), departs: '2027-03-02T09:00:00+08:00' };
    const routes = [
      approvalRoute(policy, urgent),
      approvalRoute(policy, { ...urgent, departs: '2027-03-02T09:01:00+08:00' }),
      approvalRoute(samplePolicy('china'), urgent),
    ];
    expect(routes.map(({ bookFirst }) => bookFirst)).toEqual([true, false, false]);
  });

  it('has times for its reminder and its escalation', () => {
    expect(approvalDeadlines(policy, NOW)).toEqual({
      remindAt: '2027-03-02T09:00:00+08:00',
      escalateAt: '2027-03-03T09:00:00+08:00',
    });
  });

  it("takes only the policy's reason codes", () => {
    expect(resolveReason(policy, 'client').name.zh).toBe('客户或会务指定');
    expect(() => resolveReason(policy, 'whim')).toThrow('no_alternative');
  });
});

describe('an approval', () => {
  const approved = { total: dollars(2000), startDate: '2027-03-09', endDate: '2027-03-18' };

  it.each([
    [{ total: dollars(2200), startDate: '2027-03-07', endDate: '2027-03-20' }, 0],
    [{ total: dollars(100), endDate: '2027-03-10' }, 0],
    [{ total: dollars(2200.01) }, 1],
    [{ total: Money.of(1, 'BRL') }, 1],
    [{ startDate: '2027-03-06' }, 1],
    [{ total: dollars(3000), endDate: '2027-03-21' }, 2],
  ])('survives only changes within the tolerances (%#)', (change, causes) => {
    expect(beyondTolerance(policy, approved, { ...approved, ...change })).toHaveLength(causes);
  });
});
