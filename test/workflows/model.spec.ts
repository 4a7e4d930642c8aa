import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { runTraceSchema } from '#contracts';
import { Broadcast, Clock, Database } from '#platform';
import { eventually } from '../support/client.js';
import { TRIP } from '../support/conversation.js';
import { INVENTORY } from '../support/inventory.js';
import { modelThat } from '../support/model-scripts.js';
import { MODEL_KEY, startScriptedModel } from '../support/scripted-model.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';

const DAILY_TOKENS = 100_000;
const VAGUE = '那个客户又催了，得过去一趟露个脸';
const STALL = () => ({ text: '{', then: 'stall' });

let jobs = {};
/** While it is a list, searches hang and leave their signals in it. */
let heldSearches = null;
let now = SERVER_NOW;
let model, server, employee, colleague, admin;

beforeAll(async () => {
  model = await startScriptedModel((asked) => modelThat(jobs)(asked));
  server = await startTestServer({
    clock: new Clock(() => new Date(now)),
    environment: {
      ...model.environment,
      TRIPDESK_INVENTORY: INVENTORY,
      TRIPDESK_DAILY_TOKENS: String(DAILY_TOKENS),
      TRIPDESK_MODEL_TIMEOUT: '120',
    },
    wrapSupplier: (supplier) => ({
      ...supplier,
      search: (query, signal) =>
        heldSearches ? new Promise(() => heldSearches.push(signal)) : supplier.search(query, signal),
    }),
  });
  [employee, colleague, admin] = await Promise.all(['employee', 'colleague', 'admin'].map(server.signIn));
});
afterEach(() => {
  [jobs, heldSearches, now] = [{}, null, SERVER_NOW];
  jest.restoreAllMocks();
});
afterAll(async () => {
  await server?.stop();
  await model?.close();
});

const sql = (text, values = []) => server.app.get(Database).query(text, values);
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
const outcomes = (events) => ofType(events, 'run.finished').map(({ data }) => data.outcome);
const stop = (id, body = {}, client = colleague) => client.post(`/conversations/${id}/stop`, body);

async function ask(text, client = colleague) {
  const asked = model.requests.length;
  const events = await client.say(await client.newConversation(), text);
  const trace = runTraceSchema.parse((await admin.get(`/runs/${events[0].runId}`)).body);
  return { events, trace, requests: model.requests.slice(asked) };
}

/** A conversation whose run is waiting for a model that has gone silent. */
async function stalledRun() {
  jobs = { reading: STALL };
  const asked = model.requests.length;
  const id = await colleague.newConversation();
  const runId = await colleague.send(id, VAGUE, 'first');
  await eventually(() => model.requests.length > asked);
  return { id, runId };
}

describe('the model', () => {
  test('is named by the install, and its tokens are recorded for the run and in the metrics', async () => {
    expect((await colleague.get('/install')).body.model).toBe('qwen-plus');
    const { trace, requests } = await ask(TRIP);
    const [{ promptTokens, replyTokens }] = requests;
    expect(trace).toMatchObject({ status: 'done', tokens: promptTokens + replyTokens, modelFaults: [] });
    const metrics = await (await fetch(`${server.url}/metrics`)).text();
    expect(metrics).toContain(
      `tripdesk_model_tokens_total{model="qwen-plus",kind="input"} ${promptTokens}\n`,
    );
  });

  test("is not asked past a person's daily limit, which holds back neither the plan, others nor tomorrow", async () => {
    const { trace } = await ask(TRIP, employee);
    await sql(
      `INSERT INTO model_use (person_id, day, model, tokens) VALUES ($1, '2027-03-01', 'other', $2)`,
      [trace.person.id, DAILY_TOKENS - trace.tokens - 1],
    );
    expect((await ask(TRIP, employee)).requests).toHaveLength(1);

    const limited = await ask(TRIP, employee);
    expect(limited).toMatchObject({ requests: [], trace: { tokens: 0, modelFaults: ['daily_limit'] } });
    expect(ofType(limited.events, 'plan.presented')).toMatchObject([{ data: { status: 'planned' } }]);
    expect(JSON.stringify(limited.events)).toContain('daily limit');
    expect(await (await fetch(`${server.url}/metrics`)).text()).toContain('outcome="daily_limit"} 1\n');
    expect((await ask(TRIP)).requests).toHaveLength(1);
    // Still 1 March in UTC.
    now = '2027-03-02T00:01:00+08:00';
    expect((await ask(TRIP, employee)).requests).toHaveLength(1);
  });

  test('counts towards the limit the tokens of a call that fails or is stopped', async () => {
    const used = async () => Number((await sql('SELECT sum(tokens) FROM model_use'))[0].sum);
    const before = await used();
    jobs = { reading: () => ({ text: 'No JSON.' }) };
    const { requests } = await ask(VAGUE);
    const failed = await used();
    expect(failed - before).toBe(
      requests.reduce((sum, each) => sum + each.promptTokens + each.replyTokens, 0),
    );
    await stop((await stalledRun()).id);
    await eventually(async () => (await used()) > failed);
  });

  test('is not needed to keep a typed document number out of every table, and to point to the form', async () => {
    const id = await colleague.newConversation();
    const events = await colleague.say(id, `护照号 EJ7654321，${TRIP}`);
    expect(ofType(events, 'agent.replied')[0].data.text).toContain('出行证件');
    expect(ofType(events, 'plan.presented')).toMatchObject([{ data: { status: 'planned' } }]);
    for (const table of ['conversations', 'events', 'runs', 'journal_entries', 'trip_briefs'])
      expect(await sql(`SELECT 1 FROM ${table} t WHERE t::text LIKE '%EJ7654321%'`)).toEqual([]);
  });

  test('never sees private numbers, in the message or the history, and nor does an admin', async () => {
    const numbers = ['11010519491231002X', 'E12345678', '138 0013 8000'];
    const text = `${VAGUE}，${numbers.join('，')}`;
    jobs = { reading: () => ({ json: { intent: 'plan', restated: TRIP, wishes: ['[hidden A]'] } }) };
    const asked = model.requests.length;
    const id = await colleague.newConversation();
    const [{ runId }] = await colleague.say(id, text);
    const [{ entry }] = await sql(
      `SELECT entry FROM journal_entries WHERE run_id = $1 AND tokens > 0 ORDER BY id`,
      [runId],
    );
    expect(entry.outcome.output.wishes).toEqual([numbers[2]]);
    jobs = {
      reading: () => ({ json: { intent: 'advice', restated: null, wishes: [] } }),
      steps: () => ({ text: 'The train suits you.' }),
    };
    await colleague.say(id, 'is the train worth it over flying?');

    const requests = model.requests.slice(asked);
    expect(requests.at(-1).opening).toMatch(/Earlier in this conversation: .*\[hidden A\]/);
    const [trace, list] = [await admin.get(`/runs/${runId}`), await admin.get('/runs')];
    expect(trace.body.text).toBe(`${VAGUE}，[••••]，[••••]，••••`);
    for (const number of numbers)
      expect(JSON.stringify([requests, trace.body, list.body])).not.toContain(number);
  });
});

describe('stop', () => {
  test.each(['arrives', 'is lost'])(
    'hangs up on the model when its hint %s, and the conversation goes on',
    async (hint) => {
      const { id, runId } = await stalledRun();
      const hangUps = model.hangUps();
      if (hint === 'is lost')
        jest.spyOn(server.app.get(Broadcast), 'send').mockImplementation(() => undefined);
      const answers = await Promise.all([stop(id), stop(id), stop(id)]);
      expect(answers.flatMap(({ body }) => body.runIds)).toEqual([runId]);
      const events = await colleague.finished(id, runId);
      await eventually(() => model.hangUps() > hangUps);

      expect(ofType(await colleague.say(id, TRIP), 'plan.presented')).toHaveLength(1);
      expect(await colleague.finished(id, runId)).toEqual(events);
      expect(outcomes(await colleague.events(id))).toEqual(['stopped', 'done']);
      await eventually(async () => (await sql('SELECT id FROM pending_work')).length === 0);
    },
  );

  test('aborts the searches under way', async () => {
    heldSearches = [];
    const id = await colleague.newConversation();
    const runId = await colleague.send(id, TRIP);
    await eventually(() => heldSearches.length > 0);
    await stop(id);
    await eventually(() => heldSearches.every(({ aborted }) => aborted));
    const { steps } = (await admin.get(`/runs/${runId}`)).body;
    expect(steps.filter(({ tool }) => tool === 'search').map(({ status }) => status)).toEqual(
      heldSearches.map(() => 'unfinished'),
    );
  });

  test('takes back one waiting message, or the running one, and leaves the others their turn', async () => {
    const { id, runId } = await stalledRun();
    const [second, third] = [
      await colleague.send(id, TRIP, 'second'),
      await colleague.send(id, TRIP, 'third'),
    ];
    expect((await stop(id, { clientMessageId: 'second' })).body.runIds).toEqual([second]);
    expect((await admin.get(`/runs/${runId}`)).body.status).toBe('running');
    await stop(id, { clientMessageId: 'first' });
    expect(outcomes(await colleague.finished(id, third))).toEqual(['done']);
    expect(await colleague.finished(id, second)).toMatchObject([
      { type: 'run.started' },
      { type: 'run.finished', data: { outcome: 'stopped' } },
    ]);
  });

  test('ends every unanswered message, for their owner alone', async () => {
    const { id } = await stalledRun();
    await colleague.send(id, TRIP);
    expect([(await stop(id, {}, employee)).status, (await stop(id, {}, admin)).status]).toEqual([404, 404]);
    expect((await stop(id)).body.runIds).toHaveLength(2);
    expect(outcomes(await colleague.events(id))).toEqual(['stopped', 'stopped']);
  });

  test('and a finish at the same moment end a run once', async () => {
    const id = await colleague.newConversation();
    for (let round = 0; round < 12; round++) {
      await colleague.send(id, '你好');
      await new Promise((resolve) => setTimeout(resolve, round * 8));
      await stop(id);
    }
    await colleague.say(id, '你好');
    const events = await colleague.events(id);
    expect([ofType(events, 'run.started').length, outcomes(events).length]).toEqual([13, 13]);
  });
});

describe("the admin's view", () => {
  test('nests sub-agents under the call that started them, with inputs, outputs and faults', async () => {
    jobs = { judgement: () => ({ status: 401, message: `Incorrect key ${MODEL_KEY}` }) };
    const { trace } = await ask(TRIP);
    expect(trace).toMatchObject({ agents: ['master', 'itinerary-plan', 'review'], modelFaults: ['refused'] });
    const step = (name) => trace.steps.find(({ tool }) => tool === name);
    expect(step('judge')).toMatchObject({
      parentId: step('review').id,
      modelCalls: [{ failure: { fault: 'refused' } }],
    });
    expect(step('search')).toMatchObject({
      parentId: step('hand_over').id,
      decider: 'playbook',
      input: { key: expect.stringContaining('cn-shanghai') },
      output: { status: 'ok' },
    });
    expect(JSON.stringify(trace)).not.toContain(MODEL_KEY);
  });

  test('pages through every run once', async () => {
    const ids = [];
    for (let next = ''; next !== null;) {
      const { body } = await admin.get(`/runs?limit=4${next && `&cursor=${next}`}`);
      ids.push(...body.items.map(({ id }) => id));
      next = body.next;
    }
    expect(ids).toEqual(
      (await sql('SELECT id FROM runs ORDER BY received_at DESC, id DESC')).map(({ id }) => id),
    );
    expect(ids.length).toBeGreaterThan(4);
  });

  test('is for admins only, even of their own runs', async () => {
    const { trace } = await ask('你好');
    for (const client of [colleague, await server.signIn('approver')]) {
      for (const path of ['/runs', `/runs/${trace.id}`]) expect((await client.get(path)).status).toBe(403);
    }
    expect((await admin.get('/runs/no-such-trace')).status).toBe(404);
  });
});
