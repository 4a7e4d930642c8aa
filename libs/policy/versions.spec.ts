import { describe, expect, it } from '@jest/globals';
import { backTestSchema } from '#contracts';
import { backTest, checkPolicy, diffPolicies, policyFromYaml, policyToYaml, type PastTrip } from '#policy';
import { samplePolicy } from '../../test/support/policy.js';
import { BEIJING, NOW, room, SHANGHAI, THURSDAY, train, TUESDAY, yuan } from '../../test/support/travel.js';

const china = samplePolicy('china');
const edited = (from: string, to: string) => ({
  ...policyFromYaml(policyToYaml(china).replace(from, to)),
  version: 2,
});

function* leaves(value, path = []) {
  if (value === null || typeof value !== 'object') yield [path, value];
  else for (const [key, each] of Object.entries(value)) yield* leaves(each, [...path, key]);
}

describe('the diff of two versions', () => {
  it('is empty when only the number differs', () => {
    expect(diffPolicies(china, { ...china, version: 2 })).toEqual([]);
  });

  it('names the clause and the place whose cap moved', () => {
    expect(diffPolicies(china, edited('staff: 600', 'staff: 500'))).toMatchObject([
      {
        kind: 'changed',
        clauseId: '4.1',
        subject: { zh: '4.1 住宿费标准 · 一线城市' },
        before: { en: 'Staff ¥600, Manager ¥800, Executive ¥1,300' },
        after: { en: 'Staff ¥500, Manager ¥800, Executive ¥1,300' },
      },
    ]);
  });

  it('shows what a removed clause said', () => {
    const changes = diffPolicies(china, { ...china, prose: china.prose.slice(1) });
    expect(changes.at(-1)).toMatchObject({ kind: 'removed', before: china.prose[0].text, after: null });
  });

  it.each(['china', 'international'] as const)('misses no change to any figure or name of %s', (name) => {
    const policy = samplePolicy(name);
    const missed = [...leaves(policy)].filter(([path, value]) => {
      const draft = structuredClone(policy);
      path.slice(0, -1).reduce((part, key) => part[key], draft)[path.at(-1)] =
        typeof value === 'string' ? `${value}x` : value + 1;
      const valid = checkPolicy(draft).policy;
      return valid && diffPolicies(policy, valid).length === 0;
    });
    expect(missed).toEqual([[['version'], 1]]);
  });
});

describe('a back-test', () => {
  const trip = (id: string, person: string, price: number, grade = 'staff'): PastTrip => ({
    id,
    traveller: { id: person, name: person, grade },
    bookedAt: NOW,
    cities: [BEIJING, SHANGHAI],
    hadApprovedRequest: true,
    rides: [{ offer: train() }],
    stays: [{ offer: room({ price }), checkIn: TUESDAY, checkOut: THURSDAY }],
  });
  const trips = [
    trip('a', 'ann', 480),
    trip('b', 'ann', 550),
    trip('c', 'bo', 700),
    trip('d', 'cy', 700, 'manager'),
  ];

  it('shows who a lower cap would affect, and saves only what the present cap did not', () => {
    const result = backTest(china, edited('staff: 600', 'staff: 500'), trips);
    expect(result).toMatchObject({
      trips: 4,
      saving: yuan(300),
      people: [
        { id: 'bo', saving: yuan(200) },
        { id: 'ann', trips: 1, saving: yuan(100) },
      ],
    });
    expect(backTestSchema.parse(JSON.parse(JSON.stringify(result)))).toEqual(result);
  });

  it('shows a higher cap as a cost', () => {
    expect(backTest(china, edited('staff: 600', 'staff: 700'), trips)).toMatchObject({
      saving: yuan(-200),
      affected: [{ tripId: 'c', gained: [] }],
    });
  });

  it('sets aside a trip whose grade the draft lacks', () => {
    const { skipped, trips: replayed } = backTest(china, china, [trip('e', 'di', 500, 'intern')]);
    expect([replayed, skipped[0].why.en]).toEqual([0, expect.stringContaining('no grade "intern"')]);
  });
});
