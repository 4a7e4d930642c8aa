import { describe, expect, it } from '@jest/globals';
import { alternatives, whyNot } from '#planner';
import { alternativeSchema } from '#travel';
import { drop, gradedPolicy, picksFor } from '../../../test/support/planning.js';
import {
  brief,
  facts,
  flight,
  HOMEWARD,
  OUTBOUND,
  room,
  train,
  trainHome,
  yuan,
} from '../../../test/support/travel.js';

const offers = [
  train(),
  train({ number: 'G3', depart: '06:00', arrive: '10:40', price: 550 }),
  train({ number: 'G5', seatsLeft: 0 }),
  train({ number: 'G7', class: 'first', price: 900, seatsLeft: 4 }),
  train({ number: 'G9', price: 1500 }),
  train({ number: 'D11', depart: '20:00', arrive: '07:00', class: 'soft_sleeper', price: 700 }),
  flight(),
  trainHome(),
  room(),
  room({ hotel: { id: 'h2', name: '外滩大酒店', nameEn: 'Bund Grand Hotel' }, price: 450 }),
];
const given = facts({
  offers,
  policy: gradedPolicy(),
  brief: brief({ legs: [{ ...OUTBOUND, mode: 'train' }, HOMEWARD], budget: yuan(2500) }),
});
const { best } = picksFor(given)!;

describe('alternatives', () => {
  const rows = alternatives(given, best, { kind: 'leg', index: 0 });
  const row = (number: string) => rows.find(({ offers: [ride] }) => ride!.id.startsWith(`${number}:`));

  it('lists what fits first, then what does not and why, and nothing that the brief rules out', () => {
    expect(
      rows.map(({ offers: [ride], fits, caveat }) => [ride!.id.split(':')[0], fits, caveat?.cause]),
    ).toEqual([
      ['G1', true, undefined],
      ['G3', true, undefined],
      ['D11', true, undefined],
      ['G7', true, 'needs_approval'],
      ['G5', false, 'sold_out'],
      ['G9', false, 'over_budget'],
    ]);
    expect(alternativeSchema.array().parse(JSON.parse(JSON.stringify(rows)))).toEqual(rows);
  });

  it('gives differences for the whole trip, with the nights that a swap changes', () => {
    expect(row('G1')).toMatchObject({ current: true, priceDifference: yuan(0), minutesDifference: 0 });
    expect(row('G3')).toMatchObject({ current: false, priceDifference: yuan(-50), minutesDifference: 10 });
    expect(row('D11')?.priceDifference).toEqual(yuan(100 - 400));
    expect(row('G7')).toMatchObject({ left: 4, breaches: [{ clause: { id: 'class' } }] });
  });

  it('lists other rooms although one is pinned', () => {
    const pins = [{ slot: { kind: 'stay', index: 0 }, offerIds: ['h1:king'] }];
    expect(alternatives({ ...given, brief: brief({ pins }) }, best, pins[0]!.slot)).toMatchObject([
      { current: true, fits: true, price: yuan(800) },
      { current: false, fits: true, price: yuan(900), priceDifference: yuan(100) },
    ]);
  });

  it('serves a plain look-up, with no plan to compare with', () => {
    const listed = alternatives(given, null, { kind: 'leg', index: 0 });
    expect(listed).toHaveLength(6);
    expect(listed[0]).toMatchObject({ current: false, price: yuan(600), priceDifference: null, fits: true });
  });
});

describe('why not', () => {
  it.each([
    ['g1', 'G1 is in the recommended plan.'],
    [
      'G3',
      'Against the recommended plan, the best trip with G3 costs ¥50 less, takes 10 min longer door to door, means an early start and leaves you waiting around.',
    ],
    ['G5', 'G5 is sold out.'],
    ['G7', 'G7 is over the travel policy. G7 is first class; the Staff grade may take up to second class.'],
    ['G9', 'G9 takes the trip over its budget. The least it would cost is ¥2,900.'],
    ['D11', expect.stringMatching(/costs ¥300 less.*travels through the night.*It is in the cheapest plan/)],
    ['MU5100', 'MU5100 is not the mode you asked for.'],
    [
      '外滩大酒店',
      'Against the recommended plan, the best trip with Bund Grand Hotel costs ¥100 more and takes as long door to door.',
    ],
    ['G404', '“G404” is not among the offers found for this trip’s dates and route.'],
  ])('%s', (name, answer) => {
    expect(whyNot(given, [], name).en).toEqual(answer);
  });

  it('cites the review for an offer that it dropped', () => {
    expect(whyNot(given, [drop(train(), 'fail')], 'G1')).toEqual({
      zh: 'G1 在审核时被换下：太远。',
      en: 'The review set G1 aside: Too far.',
    });
  });
});
