import { describe, expect, it } from '@jest/globals';
import { z } from 'zod';
import { readModelSettings, type ModelRequest } from '#runtime';
import { gate, scriptedModel } from '../../../test/support/runtime.js';
import { inTurn, MODEL_KEY, PROVIDERS } from '../../../test/support/scripted-model.js';

const listener = { signal: new AbortController().signal };
const findTrains = {
  name: 'find_trains',
  description: 'Finds trains.',
  schema: z.object({ to: z.string() }),
};
const score = { name: 'score', description: 'Scores.', schema: z.object({ score: z.number() }) };

function request(overrides: Partial<ModelRequest> = {}): ModelRequest {
  const messages = [
    { role: 'system', text: 'Help.' },
    { role: 'user', text: '去南京' },
  ] as const;
  return {
    agent: 'clerk',
    tier: 'strong',
    messages: [...messages],
    tools: [],
    answer: null,
    thinkingBudget: 0,
    ...overrides,
  };
}

describe.each(PROVIDERS)('the client, against %s', (provider) => {
  it.each([0, 2048])(
    'makes parallel tool calls and goes on from them, with a thinking budget of %d',
    async (thinkingBudget) => {
      const calls = [{ to: '南京' }, { to: '杭州' }].map((input) => ({ tool: 'find_trains', input }));
      const { model, refused } = await scriptedModel(
        inTurn({ calls: calls.map(({ tool, input }) => [tool, input]) }, { text: 'Done.' }),
        provider,
      );
      const first = request({ tools: [findTrains], thinkingBudget });
      const reply = await model.complete(first, listener);
      expect(reply.calls).toEqual(calls);

      const { text, reasoning } = reply;
      const messages: ModelRequest['messages'] = [
        ...first.messages,
        { role: 'assistant', text, reasoning, calls: [{ id: 'c1', ...calls[0]! }] },
        { role: 'tool', callId: 'c1', text: '[]' },
      ];
      expect(await model.complete({ ...first, messages }, listener)).toMatchObject({
        text: 'Done.',
        calls: [],
      });
      expect(refused).toEqual([]);
    },
  );

  it.each([0, 2048])(
    'gets structured output and its usage, with a thinking budget of %d',
    async (thinkingBudget) => {
      const { model, requests, refused } = await scriptedModel(inTurn({ json: { score: 80 } }), provider);
      const reply = await model.complete(request({ answer: score, thinkingBudget }), listener);
      expect(refused).toEqual([]);
      expect(requests[0]!.thinking).toBe(thinkingBudget > 0);
      expect(reply.answer).toEqual({ score: 80 });
      const { promptTokens: input, replyTokens: output } = requests[0]!;
      expect(reply.usage).toEqual({ input, output, reasoning: thinkingBudget ? 300 : 0, cached: 64 });
    },
  );
});

describe('streams', () => {
  const piece = (fields: object, name: string | null, text: string) => ({
    tool_calls: [{ ...fields, function: { name, arguments: text } }],
  });

  it.each([
    [
      'a blank id',
      [
        { index: 0, id: 'a' },
        { index: 0, id: '' },
        { index: 1, id: 'b' },
      ],
    ],
    ['no index', [{ id: 'a' }, { id: '' }, { id: 'b' }]],
    ['neither id nor index', [{}, {}, {}]],
    [
      'one index for every call',
      [
        { index: 0, id: 'a' },
        { index: 0, id: 'a' },
        { index: 0, id: 'b' },
      ],
    ],
  ])('assembles calls from deltas with %s', async (_, [start, rest, second]) => {
    const deltas = [
      piece(start!, 'find_trains', '{"to":'),
      piece(rest!, null, '"南京"}'),
      { content: '\n' },
      piece(second!, 'today', ''),
    ];
    const { model } = await scriptedModel(inTurn({ deltas }));
    expect((await model.complete(request({ tools: [findTrains] }), listener)).calls).toEqual([
      { tool: 'find_trains', input: { to: '南京' } },
      { tool: 'today', input: {} },
    ]);
  });

  it('keeps think tags out of the prose, while streaming too', async () => {
    const { model } = await scriptedModel(
      inTurn({ text: '<think>It may cost 999.</think>\nTake the train.' }),
      'local',
    );
    const seen: string[] = [];
    const reply = await model.complete(request(), { ...listener, onText: (text) => seen.push(text) });
    expect(reply.text).toBe('Take the train.');
    expect(seen.join()).not.toContain('999');
  });

  it('finds the answer inside a code fence', async () => {
    const { model } = await scriptedModel(inTurn({ text: '```json\n{"score": 5}\n```' }));
    expect((await model.complete(request({ answer: score }), listener)).answer).toEqual({ score: 5 });
  });

  it('hangs up when it is aborted', async () => {
    const { model } = await scriptedModel(inTurn({ text: 'Well', then: 'stall' }));
    const controller = new AbortController();
    const reply = model.complete(request(), {
      signal: controller.signal,
      onText: () => controller.abort(new Error('Stop')),
    });
    await expect(reply).rejects.toThrow('Stop');
  });
});

describe('faults', () => {
  it.each([
    [{ status: 401 }, 'refused', 1],
    [{ status: 429 }, 'rate_limited', 2],
    [{ status: 429, headers: { 'retry-after': '30' } }, 'rate_limited', 1],
    [{ status: 503 }, 'unavailable', 2],
    [{ text: '{"sco', then: 'cut' as const }, 'unavailable', 2],
    [{ text: '{"sco', then: 'garbage' as const }, 'garbled', 2],
    [{ text: 'Eighty.' }, 'garbled', 2],
  ])('%j is %s after %d tries, with none by the SDK', async (reply, fault, tries) => {
    const { model, requests } = await scriptedModel(inTurn(reply));
    await expect(model.complete(request({ answer: score }), listener)).rejects.toMatchObject({ fault });
    expect(requests).toHaveLength(tries);
  });

  it.each([
    [{ status: 503 }, 0],
    [{ status: 401 }, 0],
    [{ text: '{"sco', then: 'cut' as const }, 2],
    [{ text: 'Eighty.' }, 2],
    [{ json: { score: 80 } }, 0],
  ])('%j wastes the tokens of %d tries', async (reply, tries) => {
    const { model } = await scriptedModel(inTurn(reply));
    const wasted = [];
    const onWaste = ({ usage }) => wasted.push(usage.input > 0 && usage.output > 0);
    await model.complete(request({ answer: score }), { ...listener, onWaste }).catch(() => null);
    expect(wasted).toEqual(Array(tries).fill(true));
  });

  it('gives up on a model that goes silent, before or during its reply', async () => {
    for (const script of [() => gate().opened.then(() => ({})), inTurn({ text: 'Well', then: 'stall' })]) {
      const { model } = await scriptedModel(script, 'qwen', { TRIPDESK_MODEL_TIMEOUT: '0.2' });
      await expect(model.complete(request(), listener)).rejects.toMatchObject({ fault: 'stalled' });
    }
  });

  it('keeps the key out of the error', async () => {
    const { model } = await scriptedModel(inTurn({}), 'qwen', { OPENAI_API_KEY: 'wrong-secret' });
    await expect(model.complete(request(), listener)).rejects.toThrow(
      /^401 Incorrect API key provided: Bearer …$/,
    );
  });

  it('stops sending the thinking switch to a model that refuses it', async () => {
    const { model, requests } = await scriptedModel(({ body }) =>
      'enable_thinking' in body
        ? { status: 400, message: 'enable_thinking is restricted to True' }
        : { text: 'Hello.' },
    );
    await model.complete(request(), listener);
    await model.complete(request(), listener);
    expect(requests.map(({ body }) => 'enable_thinking' in body)).toEqual([true, false, false]);
  });

  it('turns to the fallback, with its own server, key and profile', async () => {
    const spare = await scriptedModel(inTurn({ text: 'Hello.' }), 'deepseek');
    const { model } = await scriptedModel(inTurn({ status: 500 }), 'qwen', {
      TRIPDESK_MODEL_FALLBACK: spare.environment.OPENAI_MODEL,
      TRIPDESK_MODEL_FALLBACK_BASE_URL: spare.environment.OPENAI_BASE_URL,
      TRIPDESK_MODEL_FALLBACK_API_KEY: MODEL_KEY,
    });
    expect(await model.complete(request(), listener)).toMatchObject({
      model: 'deepseek-v4-pro',
      text: 'Hello.',
    });
    expect(spare.requests[0]!.thinking).toBe(false);
  });
});

describe('settings', () => {
  const served = { OPENAI_BASE_URL: 'http://127.0.0.1:1/v1', OPENAI_API_KEY: 'key', OPENAI_MODEL: 'big' };

  it('gives each agent its own model', async () => {
    const { model, requests } = await scriptedModel(inTurn({ text: 'Hello.' }), 'qwen', {
      TRIPDESK_MODEL_FAST: 'qwen-flash',
      TRIPDESK_AGENT_MODELS: 'review=qwen3-max, master=strong',
    });
    for (const agent of ['clerk', 'review', 'master'])
      await model.complete(request({ agent, tier: 'fast' }), listener);
    expect(requests.map(({ body }) => body.model)).toEqual(['qwen-flash', 'qwen3-max', 'qwen-plus']);
  });

  it('stays off with a key alone', () => {
    expect(readModelSettings({ OPENAI_API_KEY: 'key', OPENAI_MODEL: ' ' }, [])).toBeNull();
  });

  it('never gives the key to a fallback on another server', () => {
    const elsewhere = {
      TRIPDESK_MODEL_FALLBACK: 'small',
      TRIPDESK_MODEL_FALLBACK_BASE_URL: 'http://127.0.0.1:2/v1',
    };
    expect(readModelSettings({ ...served, ...elsewhere }, [])?.fallback?.apiKey).toBeNull();
  });

  it.each([
    [{ OPENAI_BASE_URL: '' }, 'OPENAI_BASE_URL must say where'],
    [{ OPENAI_BASE_URL: 'localhost:8000' }, 'OPENAI_BASE_URL must be an http'],
    [{ TRIPDESK_PLAYBOOKS: 'no' }, 'TRIPDESK_PLAYBOOKS must be on or off'],
    [{ TRIPDESK_AGENT_MODELS: 'reviewer=fast' }, 'names reviewer, but the agents are review'],
  ])('names the fault in %j', (setting, message) => {
    expect(() => readModelSettings({ ...served, ...setting }, ['review'])).toThrow(message);
  });
});
