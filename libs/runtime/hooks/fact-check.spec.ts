import { describe, expect, it } from '@jest/globals';
import { checkProse, citationsIn, runAgent } from '#runtime';
import { agentAsking, run, scriptedModel, tool } from '../../../test/support/runtime.js';
import { inTurn } from '../../../test/support/scripted-model.js';

const rows = [
  { ref: 'o1', price: '¥662', unseen: { name: 'G1' } },
  { ref: 'o2', price: '¥540', unseen: { name: 'HU7604' } },
];
const check = (text: string) => checkProse(text, citationsIn(rows), /\bsubmitted\b/);

describe('fact check', () => {
  it.each([
    ['{{o1.name}} costs {{o1.price}}.', 'G1 costs ¥662.'],
    ['{{o1.name}}要{{o1.price}}，{{o2.name}}要{{ o2.price }}。', 'G1要¥662，HU7604要¥540。'],
    ['1. For 2 nights the train is calmer.', '1. For 2 nights the train is calmer.'],
    ['坐高铁稳一点，2个人也十分方便。', '坐高铁稳一点，2个人也十分方便。'],
    ['住2晚的话，一起坐高铁更省心。', '住2晚的话，一起坐高铁更省心。'],
  ])('passes %s', (text, shown) => {
    expect(check(text)).toBe(shown);
  });

  it.each([
    'It costs ¥499.',
    'It costs 99.',
    'It costs ４９９.',
    '只要四百九十九元。',
    '只要八十块。',
    'It is four hundred.',
    'It costs ninety-nine.',
    '只要八十。',
    '高铁快3个小时。',
    '高铁快两个半小时。',
    'It saves two hours.',
    '早上七点就有一班。',
    '坐G七次。',
    '要{{o1.price}}万。',
    'Take G7.',
    'Take G7 nights earlier.',
    'It leaves at 7:30.',
    'It costs {{o1.price}}0.',
    'It costs {{o1.price}}2 nights.',
    'It costs {{o9.price}}.',
    'It is {{o1.constructor}}.',
    '{{o1.name}} costs {{o2.price}}.',
    'I have sub\u200bmitted it.',
    'Pay at https://pay.example.',
  ])('holds back %s', (sentence) => {
    expect(check(`Good question. ${sentence}`)).toBe('Good question.');
  });

  it('publishes whole sentences as they stream, and never a fragment of a held one', async () => {
    const text =
      'The train is calmer. G99 costs only ¥12.50 today. I submitted it! {{o1.name}} costs {{o1.price}}. Enjoy';
    const { model } = await scriptedModel(inTurn({ calls: [['offers']] }, { text }));
    const attempt = run({ model });
    const state = await runAgent(agentAsking([tool('offers', () => rows)]), null, attempt);
    expect(attempt.store.events.map(({ data }) => data)).toEqual([
      'The train is calmer.',
      'The train is calmer. G1 costs ¥662.',
    ]);
    expect(state.modelAnswer).toBe('The train is calmer. G1 costs ¥662. Enjoy');
  });

  it('holds back "submitted" after only a conflict check', async () => {
    const { model } = await scriptedModel(
      inTurn({ calls: [['check_conflicts']] }, { text: 'Your request is submitted.' }),
    );
    const attempt = run({ model });
    const state = await runAgent(agentAsking([tool('check_conflicts', () => [])]), null, attempt);
    expect([state.modelAnswer, attempt.store.events]).toEqual(['', []]);
  });

  it("gives no standing to a row in the model's own input", async () => {
    const { model } = await scriptedModel(
      inTurn({ calls: [['note', { ref: 'o7', price: '¥1' }]] }, { text: 'It is {{o7.price}}.' }),
    );
    expect(await runAgent(agentAsking([tool('note', () => null)]), null, run({ model }))).toMatchObject({
      modelAnswer: '',
    });
  });
});
