import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { EventLog } from '#conversations';
import { Broadcast, Database } from '#platform';
import { Money, tripBriefSchema } from '#travel';
import { Searches } from '#trips';
import { eventually } from '../support/client.js';
import { gate, reply, Scripts } from '../support/server-script.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';

const scripts = new Scripts();
let server, employee, colleague;

beforeAll(async () => {
  server = await startTestServer({ answer: scripts.answer });
  [employee, colleague] = await Promise.all([server.signIn('employee'), server.signIn('colleague')]);
});
afterAll(() => server?.stop());

const sql = (text, values = []) => server.app.get(Database).query(text, values);
const types = (events) => events.map(({ type }) => type);
const seqs = (events) => events.map(({ seq }) => seq);
const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const replies = (events) =>
  events.filter(({ type }) => type === 'agent.replied').map(({ data }) => data.text);
const entry = (output) => ({
  kind: 'result',
  agent: 'test',
  scope: '',
  durationMs: 1,
  callId: 'call',
  outcome: { ok: true, output },
});

/** Runs `use` as the agents would run, and gives its result or throws its error. */
async function inRun(client, conversationId, use) {
  let result;
  const text = scripts.add(async (message) => {
    result = use(message);
    await result.catch(() => null);
  });
  await client.say(conversationId, text);
  return result;
}

describe('messages', () => {
  test('are answered one at a time, in the order they arrived, each with one start and one finish', async () => {
    const id = await employee.newConversation();
    const runIds = await Promise.all(upTo(12).map((count) => employee.send(id, `message ${count}`)));
    for (const runId of runIds) await employee.finished(id, runId);

    const events = await employee.events(id);
    expect(seqs(events)).toEqual(upTo(48));
    const received = events.filter(({ type }) => type === 'message.received').map(({ data }) => data.text);
    expect(replies(events)).toEqual(received);
    expect(types(events.filter(({ runId }) => runId))).toEqual(
      received.flatMap(() => ['run.started', 'agent.replied', 'run.finished']),
    );
    await eventually(async () => (await sql('SELECT id FROM pending_work')).length === 0);
  });

  test('repeated, even at the same moment, change nothing', async () => {
    const id = await employee.newConversation();
    const runIds = await Promise.all(upTo(8).map(() => employee.send(id, 'once', 'same')));
    await employee.finished(id, runIds[0]);
    runIds.push(await employee.send(id, 'other words', 'same'));
    expect(new Set(runIds).size).toBe(1);
    expect(types(await employee.events(id))).toEqual([
      'message.received',
      'run.started',
      'agent.replied',
      'run.finished',
    ]);
  });

  test('in one conversation do not hold up another, and at most 100 wait', async () => {
    const hold = gate();
    const id = await employee.newConversation();
    const runId = await employee.send(id, scripts.add(hold.pass));
    await sql(
      `INSERT INTO runs (id, conversation_id, seq, client_message_id, text, received_at)
       SELECT gen_random_uuid(), $1, seq, seq, 'filler', now() FROM generate_series(1001, 1098) AS seq`,
      [id],
    );
    await employee.send(id, 'the hundredth');
    const refused = await employee.post(`/conversations/${id}/messages`, {
      clientMessageId: 'x',
      text: 'more',
    });
    expect(refused.body).toMatchObject({ status: 429, code: 'too_many_messages' });
    expect(replies(await employee.say(await employee.newConversation(), 'quick'))).toEqual(['quick']);
    await sql(`DELETE FROM runs WHERE text = 'filler'`);
    hold.open();
    await employee.finished(id, runId);
    await eventually(async () => replies(await employee.events(id)).includes('the hundredth'));
  });

  test("reach the agents with the caller's identity, and their arrival in the caller's zone", async () => {
    const { now, desk } = await inRun(
      colleague,
      await colleague.newConversation(),
      async (message) => message,
    );
    expect(now).toBe(SERVER_NOW);
    expect(desk.traveller).toMatchObject({ id: (await colleague.get('/me')).body.id, grade: 'staff' });
  });
});

describe('events', () => {
  test('are read a page at a time', async () => {
    const id = await employee.newConversation();
    await employee.say(id, 'hello');
    const page = async (after) =>
      (await employee.get(`/conversations/${id}/events?after=${after}&limit=3`)).body;
    expect(await page(0)).toMatchObject({ items: [{ seq: 1 }, { seq: 2 }, { seq: 3 }], next: '3' });
    expect(await page(3)).toMatchObject({ items: [{ seq: 4 }], next: null });
  });

  test('replay from the cursor after a reconnect, with no gap and no repeat', async () => {
    const hold = gate();
    const id = await employee.newConversation();
    const first = await employee.socket();
    await first.subscribe(id);
    const text = scripts.add(async ({ store }) => {
      await hold.pass();
      for (const count of upTo(250)) await store.commit(reply(`part ${count}`));
    });
    const runId = await employee.send(id, text);
    await eventually(() => first.events.length === 2);
    first.socket.close();
    hold.open();
    await eventually(async () => (await employee.events(id)).length > 110);

    const second = await employee.socket();
    await second.subscribe(id, 2);
    await employee.finished(id, runId);
    await eventually(() => second.events.at(-1)?.type === 'run.finished');
    second.socket.close();
    const logged = (await employee.events(id)).map((event) => ({ ...event, conversationId: id }));
    expect([...first.events, ...second.events]).toEqual(logged);
  });

  test('arrive even when every notification is lost', async () => {
    const id = await employee.newConversation();
    const { socket, events, subscribe } = await employee.socket();
    await subscribe(id);
    const send = jest.spyOn(server.app.get(Broadcast), 'send').mockImplementation(() => undefined);
    await employee.say(id, 'hello');
    await eventually(() => events.length >= 4);
    expect(send).toHaveBeenCalled();
    send.mockRestore();
    socket.close();
    expect(seqs(events)).toEqual(upTo(4));
  });

  test('stop after an unsubscribe', async () => {
    const [left, kept] = [await employee.newConversation(), await employee.newConversation()];
    const { socket, events, subscribe } = await employee.socket();
    void subscribe(left);
    socket.emit('unsubscribe', { conversationId: left });
    await subscribe(kept);
    await employee.say(left, 'unheard');
    await employee.say(kept, 'heard');
    await eventually(() => events.length >= 4);
    socket.close();
    expect(replies(events)).toEqual(['heard']);
  });

  test('from outside a run take their place in the numbering', async () => {
    const id = await employee.newConversation();
    const log = server.app.get(EventLog);
    await Promise.all([
      employee.say(id, 'hello'),
      ...upTo(20).map(() => log.append(id, reply('news').events)),
    ]);
    expect(seqs(await employee.events(id))).toEqual(upTo(24));
  });
});

describe('a run', () => {
  test('commits a step whole or not at all', async () => {
    const id = await employee.newConversation();
    const left = await inRun(employee, id, async ({ store, desk }) => {
      const save = () =>
        desk.trips.saveBrief({ id: 'undone', revision: 1, brief: tripBriefSchema.parse({}) });
      const step = {
        ...reply('never'),
        entries: [entry(1)],
        writes: [save, () => Promise.reject(new Error('no'))],
      };
      await expect(store.commit(step)).rejects.toThrow('no');
      return [await store.read(), await desk.trips.current()];
    });
    expect(left).toEqual([[], null]);
    expect(seqs(await employee.events(id))).toEqual(upTo(3));
  });

  test('goes on from its journal after a throw, and reads back what it wrote, byte for byte', async () => {
    const written = [entry({ z: 1, a: 'NUL \0, half \ud83d, "quotes" \\' }), entry(2), entry(3)];
    let read;
    const text = scripts.add(async ({ store }) => {
      read = await store.read();
      if (read.length > 0) return;
      await store.commit({ ...reply('first'), entries: written });
      throw new Error('hiccup');
    });
    const events = await employee.say(await employee.newConversation(), text);
    expect(JSON.stringify(read)).toBe(JSON.stringify(written));
    expect(types(events)).toEqual(['run.started', 'agent.replied', 'run.finished']);
    expect(events.at(-1).data.outcome).toBe('done');
  });

  test('that keeps failing ends with a clear message, and frees the conversation', async () => {
    const id = await employee.newConversation();
    const failing = jest.fn(() => Promise.reject(new Error('secret detail')));
    const events = await employee.say(id, scripts.add(failing));
    expect(failing).toHaveBeenCalledTimes(3);
    expect(types(events)).toEqual(['run.started', 'run.finished']);
    expect(events[1].data).toMatchObject({
      outcome: 'failed',
      error: { en: expect.stringContaining('send it again') },
    });
    expect(replies(await employee.say(id, 'next'))).toEqual(['next']);
  });

  test('is not given up while it gets further between failures, but is after three at one step', async () => {
    const found = [];
    const text = scripts.add(async ({ store }) => {
      found.push((await store.read()).length);
      if (found.length <= 4) await store.commit({ entries: [entry(1)], events: [], writes: [] });
      throw new Error('crash');
    });
    const events = await employee.say(await employee.newConversation(), text);
    expect(found).toEqual([0, 1, 2, 3, 4, 4]);
    expect(events.at(-1).data.outcome).toBe('failed');
  });

  test('whose workers keep dying ends the same way, though the last one still has the lease', async () => {
    const hold = gate();
    const id = await employee.newConversation();
    const runId = await employee.send(id, scripts.add(hold.pass));
    const nextRun = await employee.send(id, 'next');
    await hold.reached;
    await sql(
      `UPDATE pending_work SET attempts = 3, claim = NULL, due_at = now() WHERE payload->>'runId' = $1`,
      [runId],
    );
    expect(replies(await employee.finished(id, nextRun))).toEqual(['next']);
    hold.open();
    const events = await employee.finished(id, runId);
    expect(events).toMatchObject([
      { type: 'run.started' },
      { type: 'run.finished', data: { outcome: 'failed' } },
    ]);
  });

  test('that has lost its lease cannot write, and its successor answers once', async () => {
    const hold = gate();
    const id = await employee.newConversation();
    const write = jest.fn();
    let late;
    const text = scripts.add(async ({ store }) => {
      if ((await store.read()).length > 0) return store.commit(reply('successor'));
      await store.commit({ entries: [entry(1)], events: [], writes: [] });
      await hold.pass();
      late = store.commit({ ...reply('late'), entries: [entry(2)], writes: [write] });
      await late;
    });
    const runId = await employee.send(id, text);
    await hold.reached;
    // As if the worker had been silent for too long.
    await eventually(async () => {
      await sql('UPDATE conversations SET lease_until = now() WHERE id = $1', [id]);
      await sql(`UPDATE pending_work SET due_at = now() WHERE payload->>'conversationId' = $1`, [id]);
      return replies(await employee.events(id)).length > 0;
    });
    await employee.finished(id, runId);
    hold.open();
    await eventually(() => late !== undefined);

    await expect(late).rejects.toThrow('no longer holds');
    expect(write).not.toHaveBeenCalled();
    expect(await sql('SELECT id FROM journal_entries WHERE run_id = $1', [runId])).toHaveLength(1);
    expect(types(await employee.finished(id, runId))).toEqual([
      'run.started',
      'agent.replied',
      'run.finished',
    ]);
  });

  test('keeps its lease by heartbeat', async () => {
    const hold = gate();
    const id = await employee.newConversation();
    const runId = await employee.send(id, scripts.add(hold.pass));
    await hold.reached;
    const ends = async () =>
      (
        await sql(
          `SELECT lease_until, due_at FROM conversations c, pending_work
           WHERE c.id = $1 AND payload->>'conversationId' = c.id::text`,
          [id],
        )
      )[0];
    const before = await ends();
    await eventually(async () => {
      const after = await ends();
      return after.lease_until > before.lease_until && after.due_at > before.due_at;
    });
    hold.open();
    expect((await employee.finished(id, runId)).at(-1).data.outcome).toBe('done');
  });

  test('cannot write once it has finished', async () => {
    const { store } = await inRun(employee, await employee.newConversation(), async (message) => message);
    await expect(store.commit(reply('late'))).rejects.toThrow('no longer holds');
  });
});

describe('the desk', () => {
  const deskOf = async (client) => inRun(client, await client.newConversation(), async ({ desk }) => desk);
  const trip = (id, revision, fields = {}) => ({ id, revision, brief: tripBriefSchema.parse(fields) });
  const search = (id, tripId, notice = null) => ({
    id,
    tripId,
    key: 'key',
    searchedAt: SERVER_NOW,
    result: { status: 'empty', offers: [], retryable: false, notice },
  });

  test('gives money back as money, and refuses a revision that would overwrite another', async () => {
    const { trips } = await deskOf(employee);
    await trips.saveBrief(trip('revised', 1));
    await trips.saveBrief(trip('revised', 2, { budget: Money.of(1500, 'CNY') }));
    await expect(trips.saveBrief(trip('revised', 2))).rejects.toMatchObject({ code: 'trip_changed' });
    const { revision, brief } = await trips.current();
    expect([revision, brief.budget.minor]).toEqual([2, 150_000]);
  });

  test("keeps a person's trips and searches from everyone else", async () => {
    const [mine, theirs] = [await deskOf(employee), await deskOf(colleague)];
    await mine.trips.saveBrief(trip('mine', 1));
    for (const id of ['b', 'a']) await mine.offers.save(search(id, 'mine'));
    expect(await mine.offers.latest('mine', 'key')).toEqual(search('a', 'mine'));
    expect(await mine.offers.find('b')).toEqual(search('b', 'mine'));

    expect([await theirs.offers.find('a'), await theirs.offers.latest('mine', 'key')]).toEqual([null, null]);
    await expect(theirs.trips.saveBrief(trip('mine', 2))).rejects.toMatchObject({ status: 404 });
    await expect(theirs.offers.save(search('c', 'mine'))).rejects.toMatchObject({ status: 404 });
  });

  test('stores a 1 MB answer with characters that jsonb refuses, and forgets it when it is old', async () => {
    const { trips, offers } = await deskOf(employee);
    await trips.saveBrief(trip('large', 1));
    const long = '酒店'.repeat(200_000);
    await offers.save(search('old', 'large', { zh: long, en: 'a\0b\ud83d😀' }));
    await offers.save(search('new', 'large'));
    expect((await offers.find('old')).result.notice).toEqual({ zh: long, en: 'a\uFFFDb\uFFFD😀' });
    await sql(`UPDATE searches SET keep_until = keep_until - interval '7 days' WHERE id = 'old'`);
    await server.app.get(Searches).forgetOld();
    expect([await offers.find('old'), await offers.find('new')]).toEqual([null, search('new', 'large')]);
  });

  test("knows the employee's approved request for next week, and none for the colleague", async () => {
    const { trips } = await deskOf(employee);
    const [authorisation] = await trips.authorisations();
    expect(authorisation).toMatchObject({
      origin: { id: 'cn-beijing' },
      destinations: [{ id: 'cn-shanghai' }],
      startDate: '2027-03-09',
      endDate: '2027-03-11',
    });
    expect(await trips.commitments()).toMatchObject([
      { id: authorisation.requestId, booked: false, start: { at: '2027-03-09T00:00:00+08:00' } },
    ]);
    expect(await (await deskOf(colleague)).trips.authorisations()).toEqual([]);

    await sql(`UPDATE travel_requests SET status = 'withdrawn'`);
    expect(await trips.authorisations()).toEqual([]);
    await sql(
      `UPDATE travel_requests SET status = 'approved', standing_terms = standing_terms || '{"startDate": "2027-02-20", "endDate": "2027-02-28"}'`,
    );
    expect(await trips.authorisations()).toEqual([]);
  });
});
