import { expect, test } from '@jest/globals';
import { Anonymiser, ERASED_NAME } from './anonymiser.js';

function rewritten(names: string[], ...rows) {
  const anonymiser = new Anonymiser({
    personId: 'p',
    email: 'li@example.com',
    names,
    own: ['theirs'],
    related: [],
  });
  anonymiser.learn(rows);
  return rows.map((row) => anonymiser.rewrite(row));
}

test('a name goes as a whole word, and codes, places and a namesake stay', () => {
  const kept = { status: 'done', hotel: '张江智选', actor: { id: 'other', name: '张江' } };
  const text = { zh: '张江已批准', en: 'Li (li@example.com) flies to Lisbon' };
  expect(
    rewritten(['Li', '张江', 'done', 'a.*('], { ...kept, text, by: { id: 'p', name: 'Earlier' } }),
  ).toEqual([
    {
      ...kept,
      text: { zh: '（已抹除）已批准', en: '(erased) ((erased)) flies to Lisbon' },
      by: { id: 'p', name: ERASED_NAME },
    },
  ]);
});

test('their purpose goes wherever their request quotes it, and the same purpose of someone else stays', () => {
  const request = (id) => ({ id, purpose: '拜访客户', step: { zh: '事由：拜访客户' } });
  expect(rewritten(['Li'], { items: [request('theirs'), request('other')] })).toEqual([
    { items: [{ id: 'theirs', purpose: ERASED_NAME, step: { zh: '事由：（已抹除）' } }, request('other')] },
  ]);
});

test("their comment on someone else's request goes, with its quotations", () => {
  const rows = [{ decided_by_id: 'p', comment: 'Too dear', purpose: 'Audit' }, { en: 'Rejected: Too dear' }];
  expect(rewritten(['Li'], ...rows)).toEqual([
    { decided_by_id: 'p', comment: ERASED_NAME, purpose: 'Audit' },
    { en: 'Rejected: (erased)' },
  ]);
});
