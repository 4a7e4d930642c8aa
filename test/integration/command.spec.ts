import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from '@jest/globals';
import { shippedPath } from '#shipped';
import { NOW, TRIP } from '../support/conversation.js';
import { INVENTORY } from '../support/inventory.js';
import { modelThat } from '../support/model-scripts.js';
import { scriptedModel } from '../support/runtime.js';
import { inTurn } from '../support/scripted-model.js';
import { startTestServer } from '../support/server.js';

const folder = await mkdtemp(join(tmpdir(), 'tripdesk-command-'));
afterAll(() => rm(folder, { recursive: true }));

async function file(name: string, text: string) {
  await writeFile(join(folder, name), text);
  return join(folder, name);
}

function tripdesk(args: string[], environment = {}) {
  const env = { PATH: process.env.PATH, ...environment };
  return new Promise<{ code: unknown; out: string; err: string }>((resolve) =>
    execFile(process.execPath, [shippedPath('bin', 'tripdesk.js'), ...args], { env }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    ),
  );
}

const lines = (out: string) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('tripdesk plan', () => {
  const plan = ['plan', '--inventory', INVENTORY, '--now', NOW];

  it('gives the same plan as the server', async () => {
    const server = await startTestServer({ now: NOW, environment: { TRIPDESK_INVENTORY: INVENTORY } });
    try {
      const client = await server.signIn('colleague');
      const events = await client.say(await client.newConversation(), TRIP);
      const fromServer = events.find(({ type }) => type === 'plan.presented')!.data;
      const fromCommand = JSON.parse((await tripdesk([...plan, '--json', TRIP])).out);
      expect(fromCommand.proposals.length).toBeGreaterThan(0);
      expect(fromServer).toMatchObject(fromCommand);
    } finally {
      await server.stop();
    }
  });

  it('prints for a person, in the language of the sentence, and marks the sandbox', async () => {
    const { out } = await tripdesk([
      'plan',
      '--now',
      NOW,
      '--base',
      'Beijing',
      'Shanghai next Tuesday, back on Thursday',
    ]);
    expect(out).toMatch(/^Best.*¥[\d,.]+.*door to door[^]*Tue 9 Mar[^]*Sandbox offers/);
  });

  it('answers each line of a batch as Windows saves it, and names the line that it cannot read', async () => {
    const inputs = [
      { id: 'trip', text: TRIP },
      { id: 'empty', text: ' ' },
      { id: 'huge', text: '去'.repeat(100_000) },
      { id: 'no text' },
    ];
    const batch = await file(
      'batch.jsonl',
      `\uFEFF${inputs.map((input) => JSON.stringify(input)).join('\r\n')}\r\n\r\n{oops\r\n`,
    );
    const { code, out } = await tripdesk([...plan, '--batch', batch]);
    expect(lines(out)).toMatchObject([
      { id: 'trip', status: 'planned' },
      { id: 'empty', status: 'needs_input', question: expect.stringContaining('empty') },
      { id: 'huge', status: 'needs_input', question: expect.stringContaining('4000') },
      { id: 'no text', error: 'batch.jsonl, line 4: text: is missing' },
      { id: null, error: expect.stringContaining('line 6: not JSON') },
    ]);
    expect(code).toBe(1);
  });

  it('refuses an empty batch, and an id that would come back changed', async () => {
    const empty = await tripdesk(['understand', '--batch', await file('empty.jsonl', '\n')]);
    expect([empty.code, empty.err]).toEqual([1, expect.stringContaining('empty.jsonl is empty')]);
    const batch = await file(
      'ids.jsonl',
      '{"id":12345678901234567890,"text":"明天去上海"}\n{"id":2,"text":""}',
    );
    expect(lines((await tripdesk(['understand', '--batch', batch])).out)).toEqual([
      { id: null, error: expect.stringContaining('put it in quotes') },
      { id: 2, error: 'ids.jsonl, line 2: text: is empty' },
    ]);
  });

  it('plans many cities with no warning, and says that it keeps no preference', async () => {
    const trip = '3月9日去西安，11号去成都，13号去昆明，15号去广州，17号去厦门，19号回，以后都订靠窗';
    const { out, err } = await tripdesk(['plan', '--now', NOW, '--base', '北京', trip]);
    expect(out).toMatch(/命令行不保存偏好[^]*推荐/);
    expect(err).toBe('');
  });

  it.each([
    [['--now', 'soon'], '"soon" is not a time'],
    [['--grade', 'intern'], 'intern'],
    [['--policy', 'missing.yaml'], 'no such file'],
  ])('gives one line for %j', async (flags, cause) => {
    const { code, out, err } = await tripdesk(['plan', ...flags, TRIP]);
    expect([code, out, err.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
  });
});

describe('tripdesk policy cap', () => {
  it('warns of a row that it cannot read, and answers from the rest', async () => {
    const table = await file('caps.csv', '城市,住宿费\n上海,500\n杭州,待定\n');
    const batch = await file(
      'caps.jsonl',
      '{"id":1,"city":"Shanghai","date":"2027/3/9"}\n{"id":2,"city":"东京","date":"2027-03-09"}\n',
    );
    const { code, out, err } = await tripdesk([
      'policy',
      'cap',
      '--policy',
      table,
      '--currency',
      'cny',
      '--batch',
      batch,
    ]);
    expect(lines(out)).toMatchObject([
      { id: 1, cap: { amount: '500.00', currency: 'CNY' } },
      { id: 2, cap: null },
    ]);
    expect([code, err]).toEqual([0, expect.stringContaining('待定')]);
  });
});

describe('with a model', () => {
  it('understand and plan use it for what the rules cannot read', async () => {
    const reading = inTurn({ json: { intent: 'plan', restated: '3月9日从北京去上海', wishes: [] } });
    const { environment } = await scriptedModel(modelThat({ reading }));
    const vague = ['--now', NOW, '--json', '那个客户又催了，得过去一趟露个脸'];
    expect(JSON.parse((await tripdesk(['understand', ...vague])).out).destination).toBeNull();
    expect(JSON.parse((await tripdesk(['understand', ...vague], environment)).out)).toEqual({
      intent: 'plan',
      origin: '北京',
      destination: '上海',
      mode: null,
      date: '2027-03-09',
      returnDate: null,
    });
    const planned = JSON.parse(
      (await tripdesk(['plan', '--inventory', INVENTORY, ...vague], environment)).out,
    );
    expect(planned.proposals[0].reason.zh).toContain('A sound choice');
  });
});
