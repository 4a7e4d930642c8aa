import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { z } from 'zod';
import { lineTo, serviceContract } from '../../../test/support/services/contract.js';
import { startMcpFake, type McpFake } from '../../../test/support/services/mcp-fake.js';
import { failureOf } from './failures.js';
import { withMcp } from './mcp.js';
import { answerOf, readRows } from './rows.js';
import type { Service } from './service.js';

const title = { zh: '数字服务', en: 'Numbers' };

function numbers(line, signal?, tool = 'numbers') {
  return withMcp(line, { signal }, async (session) => {
    const rows = JSON.parse((await session.call(tool, {})).text);
    return answerOf(
      title,
      readRows(rows, z.number(), (row) => [row]),
    );
  }).catch((error) => failureOf(title, line, error));
}

const service: Service = {
  ...{ name: 'numbers', title, about: title, address: null, key: 'company', quota: null },
  options: z.object({}),
  open: (line) => ({
    numbers: (signal) => numbers(line, signal),
    async test(signal) {
      const answer = await numbers(line, signal);
      return answer.status === 'ok' ? { status: 'ok', value: { zh: '正常', en: 'It works' } } : answer;
    },
  }),
};

const start = () =>
  startMcpFake({
    numbers: {
      answer: (_, { mood, key }) =>
        ({
          normal: '[1, 2]',
          empty: '[]',
          malformed_row: '[1, "two"]',
          refusing: { isError: true, content: [{ type: 'text', text: `${key}\nfor 110101199003070011` }] },
        })[mood],
    },
  });

serviceContract({ service, start, ask: (adapter, signal) => adapter.numbers(signal) });

let fake: McpFake;
beforeEach(async () => void (fake = await start()));
afterEach(() => fake.close());

it.each(['sse', 'json'] as const)('reads %s, opens no stream, and ends its session', async (replies) => {
  fake.replies = replies;
  expect(await numbers(lineTo(service, fake))).toEqual({ status: 'ok', value: [1, 2] });
  expect(fake.requests.map(({ method }) => method)).toEqual(['POST', 'POST', 'POST', 'DELETE']);
  expect(fake.sessions.size).toBe(0);
});

it('quotes a refusal on one line, without the key or an ID number', async () => {
  fake.mood = 'refusing';
  expect(await numbers(lineTo(service, fake))).toMatchObject({
    notice: { en: 'Numbers refused: *** for ***' },
  });
});

it('does not try again for a tool that the server lacks', async () => {
  expect(await numbers(lineTo(service, fake), undefined, 'letters')).toMatchObject({
    retryable: false,
    notice: { en: expect.stringContaining('letters not found') },
  });
});
