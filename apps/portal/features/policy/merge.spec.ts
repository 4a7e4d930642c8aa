import { expect, test } from '@jest/globals';
import { mergeDrafts } from './merge.js';

const cap = { id: '4.1', effect: 'warn', rates: [{ amount: 400 }] };
const rail = { id: '3.2', underHours: 4 };
const base = { currency: 'CNY', rules: [rail, cap] };

test('edits of different clauses and fields all survive, though the clauses moved', () => {
  const mine = { ...base, rules: [rail, { ...cap, rates: [{ amount: 500 }] }, { id: '9' }] };
  const theirs = { currency: 'USD', rules: [{ ...cap, effect: 'block' }, { id: '8' }] };
  expect(mergeDrafts(base, mine, theirs)).toEqual({
    document: {
      currency: 'USD',
      rules: [{ id: '4.1', effect: 'block', rates: [{ amount: 500 }] }, { id: '9' }, { id: '8' }],
    },
    clashes: [],
  });
});

test('where both changed one thing, mine stays and the clash is named', () => {
  const [mine, theirs] = [5, 6].map((underHours) => ({ ...base, rules: [{ ...rail, underHours }, cap] }));
  expect(mergeDrafts(base, mine, theirs)).toEqual({ document: mine, clashes: ['rules › 3.2 › underHours'] });
});

test('two new clauses that have no number yet are both kept', () => {
  const mine = { ...base, rules: [rail, cap, { id: '' }, { id: '' }] };
  expect(mergeDrafts(base, mine, { ...base, rules: [cap] })).toEqual({ document: mine, clashes: ['rules'] });
});
