import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterEach, describe, expect, it } from '@jest/globals';
import { z } from 'zod';
import {
  enquiring,
  MemoryCallLog,
  openLine,
  recordedCallSchema,
  replay,
  type Line,
  type Service,
} from '#suppliers';
import { startMcpFake } from '../../../test/support/services/mcp-fake.js';
import { NOW, OUTBOUND } from '../../../test/support/travel.js';

const QUERY = { kind: 'transport', ...OUTBOUND, mode: null } as const;

/** It keeps one MCP session for all its searches, and answers with what it heard and when. */
const service = {
  ...{ name: 'echo', title: { zh: '回声', en: 'Echo' }, quota: null, options: z.object({}) },
  open(line: Line) {
    const client = new Client({ name: 'test', version: '1' });
    const requestInit = { headers: { Authorization: `Bearer ${line.key}` } };
    const transport = new StreamableHTTPClientTransport(new URL(line.address), {
      requestInit,
      fetch: line.fetchFor('search'),
    });
    let connected;
    async function search({ date }) {
      await (connected ??= client.connect(transport));
      const page = (page) => client.callTool({ name: 'list', arguments: { date, page, apiKey: line.key } });
      const heard = await Promise.all([page(1), page(2)]).catch((error) => error.message);
      return { heard, minute: line.now().slice(0, 16) };
    }
    return { supplier: { search }, close: () => client.close() };
  },
} as unknown as Service;

let fake, adapter;
afterEach(async () => {
  await adapter.close();
  await fake.close();
});

/** A search on a session that an earlier one opened, with its calls as a database would give them back. */
async function recorded({ replies = 'sse', quota = null, trouble = null } = {}) {
  let count = 0;
  fake = await startMcpFake({
    list: { answer: ({ date, page }) => `${date} page ${page}, answer ${++count}` },
  });
  fake.replies = replies;
  const log = new MemoryCallLog();
  const account = { address: fake.address, options: {} };
  adapter = service.open(
    openLine({ service, ...account, key: fake.key, log, quota, now: () => new Date(NOW) }),
  );
  await adapter.supplier.search(QUERY);
  fake.trouble = trouble;
  const seen = await enquiring({ kind: 'search', query: QUERY }, () => adapter.supplier.search(QUERY));
  const calls = z
    .array(recordedCallSchema)
    .parse(JSON.parse(JSON.stringify(log.calls.filter(({ enquiry }) => enquiry))));
  fake.requests.length = 0;
  return { seen, calls, again: (given = calls) => replay(service, account, given) };
}

describe('replay', () => {
  it.each(['sse', 'json'])(
    'reproduces %s replies, under other ids and at their own time',
    async (replies) => {
      const { seen, calls, again } = await recorded({ replies });
      expect(JSON.stringify(seen)).toMatch(/page 2, answer [34].*2027-03-01T01:00/);
      expect(await again()).toEqual({ kind: 'search', result: seen });
      expect(await again(calls.toReversed())).toEqual({ kind: 'search', result: seen });
      expect(fake.requests).toEqual([]);
    },
  );

  it.each([
    [{ trouble: 'hang_up' }, /could not be reached/],
    [{ quota: { perMinute: 4, perDay: 9, keptForBooking: 0 } }, /used up/],
  ])('reproduces the failure of %j', async (options, words) => {
    const { seen, again } = await recorded(options);
    expect(seen.heard).toMatch(words);
    expect((await again()).result).toEqual(seen);
  });

  it('invents no answer to a call that is not in the log', async () => {
    const { calls, again } = await recorded();
    expect((await again(calls.slice(1))).result.heard).toMatch(/no such call/);
    expect(await again(calls.map((call) => ({ ...call, enquiry: null })))).toBeNull();
  });
});
