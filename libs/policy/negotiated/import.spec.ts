import { describe, expect, test } from '@jest/globals';
import { diffPolicies, importNegotiated, nightBreaches, policySchema, rideBreaches } from '#policy';
import { samplePolicy } from '../../../test/support/policy.js';
import { BEIJING, flight, NOW, room, TUESDAY } from '../../../test/support/travel.js';

const blank = policySchema.parse({ currency: 'CNY' });

async function imported(kind, text, policy = blank, keepExisting = false) {
  const result = await importNegotiated(kind, { name: 'list', bytes: Buffer.from(text) }, policy, {
    keepExisting,
  });
  const causes = result.preview.rows.flatMap(({ number, causes }) =>
    causes.map(({ en }) => `${number} ${en}`),
  );
  return { ...result, causes };
}

describe('negotiated hotels', () => {
  const list =
    '协议酒店名单\n序号,酒店名称,所在城市,协议价\n1,云杉酒店（上海虹桥店）,上海市,420\n2,The Larch Hotel Shanghai,Shanghai,380';

  test('are known by their whole names, however spelled, and bind only in their cities', async () => {
    const policy = (await imported('hotels', list)).policy();
    const warned = (hotel, more = {}) =>
      nightBreaches(policy, null, room({ hotel, ...more }), TUESDAY).map(({ effect }) => effect);
    expect(warned({ name: '上海云杉大酒店(虹桥)' })).toEqual([]);
    expect(warned({ name: '落叶松', nameEn: 'Shanghai Larch' })).toEqual([]);
    expect(warned({ name: '云杉酒店(上海虹桥机场店)' })).toEqual(['warn']);
    expect(warned({ name: '别的酒店' }, { city: BEIJING })).toEqual([]);
  });

  test('replace the earlier list unless it is kept, and the diff names each', async () => {
    const before = (await imported('hotels', list)).policy();
    const next = 'Hotel,City\n云杉酒店(虹桥店),上海\nBirch Inn,London';
    const { preview, policy } = await imported('hotels', next, before);
    expect(preview.counts).toMatchObject({ add: 1, unchanged: 1, remove: 1 });
    const listed = diffPolicies(before, policy()).filter(({ kind }) => kind !== 'changed');
    expect(listed.map((change) => [change.kind, (change.after ?? change.before).en])).toEqual([
      ['added', 'Birch Inn, London'],
      ['removed', 'The Larch Hotel Shanghai, Shanghai'],
    ]);
    expect((await imported('hotels', next, before, true)).preview.counts).toMatchObject({
      add: 1,
      remove: 0,
    });
  });

  test("join the policy's brands in one rule, so that either will do", async () => {
    const { rules } = (await imported('hotels', list, samplePolicy('international'))).policy();
    expect(rules.filter(({ kind }) => kind === 'preferred_hotels')).toMatchObject([
      {
        id: 'C2',
        hotels: ['Hilton', 'Marriott', 'Novotel'],
        properties: [{ city: '上海' }, { city: 'Shanghai' }],
      },
    ]);
  });

  test('with no readable row cannot empty the list', async () => {
    const { preview, causes } = await imported(
      'hotels',
      'name,city\nA,Atlantis\n,上海\nB,Portland',
      (await imported('hotels', list)).policy(),
    );
    expect(preview).toMatchObject({ obstacle: { en: 'No row can be imported.' }, counts: { remove: 0 } });
    expect(causes).toEqual([
      '2 TripDesk does not know the city "Atlantis".',
      "3 The hotel's name is missing.",
      expect.stringContaining('4 "Portland" could mean several places'),
    ]);
  });
});

describe('negotiated routes', () => {
  test.each([
    '航空公司,出发城市,到达城市\n国航,上海,北京',
    '航司;航线\n中国国际航空股份有限公司;北京—上海',
    'Carrier,Route\nAir China (CA),PEK-PVG',
    'Airline,From,To\nca,Beijing,Shanghai',
  ])('prefer the airline on that route: %j', async (text) => {
    const policy = (await imported('routes', text)).policy();
    const context = { now: NOW, alternatives: [flight({ number: 'CA1' })] };
    expect(rideBreaches(policy, null, flight(), context)).toHaveLength(1);
  });

  test('say nothing of other routes, and name what they cannot read', async () => {
    const { policy, causes } = await imported(
      'routes',
      'Airline,Route\nCA,北京-成都\nCA,成都-北京\nZeppelin,北京-上海\nCA,PVG-SHA',
    );
    expect(
      rideBreaches(policy(), null, flight(), { now: NOW, alternatives: [flight({ number: 'CA1' })] }),
    ).toEqual([]);
    expect(causes).toEqual([
      expect.stringContaining('4 TripDesk does not know the airline "Zeppelin"'),
      '5 Both ends are in the same city.',
      '3 It repeats row 2.',
    ]);
  });
});

test.each(['preferred_hotels', 'preferred_carriers'])('a %s rule must prefer something', (kind) => {
  const rules = [{ id: '1', kind, title: 'Preferred', effect: 'warn' }];
  expect(policySchema.safeParse({ currency: 'CNY', rules }).error.message).toContain('is needed, unless');
});
