import { describe, expect, it } from '@jest/globals';
import { begin, EMPTY_TRANSCRIPT, eventsOf, extend, prepend } from './transcript.js';

const numbered = (rows) =>
  rows.map(([type, runId, data], index) => ({
    seq: index + 1,
    at: '2027-03-01T00:00:00Z',
    type,
    runId,
    data,
  }));
const step = (status) => ({
  steps: [{ id: 'search', title: { zh: '搜索', en: 'Search' }, status, detail: null }],
});

const LOG = numbered([
  ['message.received', null, { clientMessageId: 'a', text: 'first' }],
  ['run.started', 'run-a', { clientMessageId: 'a' }],
  ['notebook.updated', 'run-a', step('running')],
  ['message.received', null, { clientMessageId: 'b', text: 'second' }],
  ['notebook.updated', 'run-a', step('done')],
  ['agent.replied', 'run-a', { text: 'one', choices: [] }],
  ['run.finished', 'run-a', { clientMessageId: 'a', outcome: 'done', error: null }],
  ['run.started', 'run-b', { clientMessageId: 'b' }],
]);

describe('a transcript', () => {
  it('keeps an answer with its message when the next message arrives mid-run', () => {
    expect(extend(EMPTY_TRANSCRIPT, LOG).turns).toMatchObject([
      {
        message: { text: 'first' },
        state: 'done',
        steps: [{ status: 'done' }],
        events: [{ data: { text: 'one' } }],
      },
      { message: { text: 'second' }, state: 'running', steps: [], events: [] },
    ]);
  });

  it('is the same however a replay overlaps what it already has', () => {
    for (let had = 0; had <= LOG.length; had++) {
      const before = extend(EMPTY_TRANSCRIPT, LOG.slice(0, had));
      expect(extend(before, LOG.slice(Math.max(0, had - 3)))).toEqual(extend(EMPTY_TRANSCRIPT, LOG));
    }
  });

  it.each([
    ['agent.replied', { text: 'The train.', choices: [] }],
    ['run.finished', { clientMessageId: 'a', outcome: 'stopped', error: null }],
  ])('shows the newest draft until %s replaces it', (type, data) => {
    const drafts = ['One.', 'One. Two.'].map((text) => ['agent.drafting', 'run-a', { text }]);
    const log = numbered([
      ['message.received', null, { clientMessageId: 'a', text: 'which?' }],
      ['run.started', 'run-a', { clientMessageId: 'a' }],
      ...drafts,
      [type, 'run-a', data],
    ]);
    expect(extend(EMPTY_TRANSCRIPT, log.slice(0, 4)).turns).toMatchObject([
      { draft: 'One. Two.', events: [] },
    ]);
    expect(extend(EMPTY_TRANSCRIPT, log).turns.map(({ draft }) => draft)).toEqual(['']);
  });

  it('is the same when its latest turns were read first, and takes earlier ones only once', () => {
    const log = [...LOG.slice(0, 3), ...LOG.slice(4, 7), LOG[3], LOG[7]].map((event, index) => ({
      ...event,
      seq: index + 1,
    }));
    const latest = extend(begin({ after: 6, items: [log[4], { ...log[4], data: 'malformed' }] }), log);
    expect(latest.turns).toMatchObject([{ message: { text: 'second' }, state: 'running' }]);
    expect(eventsOf(latest)).toEqual([log[4]]);

    const earlier = extend(EMPTY_TRANSCRIPT, log.slice(0, 6));
    const whole = prepend(earlier, latest);
    expect(whole).toEqual(extend(EMPTY_TRANSCRIPT, log));
    expect(prepend(earlier, whole)).toBe(whole);
  });

  it('waits at a gap instead of skipping it', () => {
    const before = extend(EMPTY_TRANSCRIPT, LOG.slice(0, 3));
    expect(extend(before, LOG.slice(4))).toBe(before);
  });

  it('leaves finished turns untouched, so that they are not rendered again', () => {
    const before = extend(EMPTY_TRANSCRIPT, LOG.slice(0, 7));
    const after = extend(before, LOG.slice(7));
    expect(after.turns[0]).toBe(before.turns[0]);
    expect([before.turns[1].state, after.turns[1].state]).toEqual(['waiting', 'running']);
  });

  it('passes over an unknown type, marks a malformed event, and reads on', () => {
    const log = numbered([
      ['message.received', null, { clientMessageId: 'a', text: 'first' }],
      ['run.started', 'run-a', { clientMessageId: 'a' }],
      ['from.the.future', null, {}],
      ['plan.presented', 'run-a', { status: 'planned' }],
      ['agent.replied', null, { text: 'outside any run', choices: [] }],
    ]);
    expect(extend(EMPTY_TRANSCRIPT, log)).toMatchObject({
      cursor: 5,
      turns: [
        { unreadable: true, events: [] },
        { message: null, events: [{ seq: 5 }] },
      ],
    });
  });
});

it('keeps news of an order under its card, and gives it a turn of its own after anything else', () => {
  const text = { zh: '', en: '' };
  const closed = ['confirmation.closed', null, { id: 'c', status: 'confirmed', text }];
  const news = ['purchase.updated', null, { id: 'c', tripId: 't', status: 'done', text }];
  const message = (clientMessageId) => ['message.received', null, { clientMessageId, text: 'hello' }];
  const { turns } = extend(
    EMPTY_TRANSCRIPT,
    numbered([message('a'), closed, news, message('b'), news, news]),
  );
  expect(turns.map(({ events }) => events.map(({ seq }) => seq))).toEqual([[2, 3], [], [5, 6]]);
});
