import { describe, expect, it } from '@jest/globals';
import { checkPolicy, policyFromYaml, policySchema, policyToYaml } from '#policy';
import { samplePolicy } from '../../test/support/policy.js';

const withRule = (rule: string) =>
  `currency: CNY\nrules:\n  - id: 4.10\n    title: Cap\n    effect: warn\n    ${rule}`;

describe('a policy document', () => {
  it.each(['china', 'international'] as const)('%s survives JSON and YAML unchanged', (name) => {
    const policy = samplePolicy(name);
    expect(policySchema.parse(JSON.parse(JSON.stringify(policy)))).toEqual(policy);
    expect(policyFromYaml(policyToYaml(policy))).toEqual(policy);
  });

  it('keeps a clause number as it was typed', () => {
    expect(policyFromYaml(withRule('kind: request_required')).rules[0].id).toBe('4.10');
  });

  it.each([
    [withRule('kind: request_required\n    ovre: 5'), 'Unrecognized key: "ovre"'],
    [
      withRule('kind: trip_budget\n    amount: { boss: 5 }'),
      'Line 7 (rules.0.amount): there is no grade "boss"',
    ],
    [withRule('kind: nightly_cap\n    rates: [{ tier: top, amount: 5 }]'), 'there is no tier "top"'],
    [
      withRule('kind: nightly_cap\n    rates: [{ seasons: [{ from: 02-30, to: 03-01 }], amount: 5 }]'),
      'month and day',
    ],
    [withRule('kind: request_required\nprose: [{ id: 4.10, title: A, text: B }]'), '"4.10" is used twice'],
    ['currency: CNY\nrules: [', 'not valid YAML'],
    ['currency: CNY\ncurrency: USD', 'line 2'],
    [`currency: ${'['.repeat(20_000)}`, 'not valid YAML'],
    [
      'a: &a [x,x,x,x,x,x]\nb: &b [*a,*a,*a,*a,*a,*a]\nc: &c [*b,*b,*b,*b,*b,*b]\nd: [*c,*c,*c,*c,*c,*c]',
      'alias',
    ],
    ['', 'expected object'],
  ])('is refused with its cause (%#)', (text, cause) => {
    expect(() => policyFromYaml(text)).toThrow(cause);
  });

  it("gives a form each problem's field, in both languages", () => {
    const { problems } = checkPolicy({ currency: 'CNY', defaultGrade: 'boss', version: 1 });
    expect(problems).toEqual([
      {
        path: ['defaultGrade'],
        text: {
          zh: expect.stringContaining('没有职级“boss”'),
          en: expect.stringContaining('no grade "boss"'),
        },
      },
    ]);
    expect(checkPolicy({ currency: 'CNY', version: 0 }).problems[0].text.zh).toBe('不能小于 1');
  });
});
