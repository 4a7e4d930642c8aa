import { expect, test } from '@jest/globals';
import { policyForm } from './form.js';

const flatten = (fields = []) => fields.flatMap((field) => [field, ...flatten(field.fields)]);
const fields = flatten(policyForm());

test('every field and choice of the form is named in Chinese and in English', () => {
  const labels = fields.flatMap(({ label, options = [] }) => [label, ...options.map((each) => each.label)]);
  expect(labels.filter(({ zh, en }) => zh === en)).toEqual([]);
});

test("a rule's fields, defaults and choices come from its schema", () => {
  const rule = fields.find(({ key }) => key === 'advance_purchase');
  expect(rule.fields.map(({ key, control, empty }) => [key, control, empty])).toEqual([
    ['id', 'text', undefined],
    ['title', 'words', undefined],
    ['text', 'words', 'absent'],
    ['effect', 'choice', undefined],
    ['grades', 'grades', 'absent'],
    ['trips', 'choice', 'absent'],
    ['days', 'number', undefined],
    ['mode', 'choice', 'absent'],
  ]);
  expect(fields.find(({ key }) => key === 'margin').initial).toEqual({ percent: 0, amount: 0 });
});
