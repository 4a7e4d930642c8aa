import { describe, expect, it } from '@jest/globals';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { findCity } from '#gazetteer';
import { clock, searchTransport } from '../../../test/support/inventory-searches.js';
import { INVENTORY } from '../../../test/support/inventory.js';
import { connectSandbox, openInventory } from '../index.js';

const { offers } = await searchTransport(await openInventory(INVENTORY, clock), '北京', '上海');
const [first, second] = JSON.parse(JSON.stringify(offers));

async function answering(answer: () => CallToolResult | Promise<CallToolResult>) {
  const server = new McpServer({ name: 'scripted', version: '1' });
  server.registerTool('search_transport', {}, answer);
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  await server.connect(serverEnd);
  return { server, sandbox: await connectSandbox(clientEnd) };
}

async function resultOf(answer: CallToolResult) {
  return searchTransport((await answering(() => answer)).sandbox, '北京', '上海');
}

const listing = (rows: unknown) => ({ content: [], structuredContent: { offers: rows } });

describe('the sandbox client', () => {
  it('marks every offer as sandbox, whatever the server says', async () => {
    const result = await resultOf(listing([first]));
    expect(result).toMatchObject({
      status: 'ok',
      offers: [{ source: { supplier: 'sandbox', sandbox: true } }],
    });
  });

  it.each([
    ['an unreadable time', { arrive: 'soon' }],
    ['an unreadable price', { price: { amount: 'null', currency: 'CNY' } }],
    ['a price of zero', { price: { amount: '0', currency: 'CNY' } }],
    ['an arrival before its departure', { arrive: '2027-03-09T06:00:00+08:00' }],
    ['another day', { depart: '2027-03-08T07:00:00+08:00' }],
  ])('uses the rest and says partial when one row has %s', async (_, fault) => {
    const result = await resultOf(listing([{ ...first, ...fault }, second]));
    expect(result).toMatchObject({ status: 'partial', offers: [{ id: second.id }] });
    expect(result.notice?.en).toContain("1 of the sandbox's 2 offers");
  });

  it('tells no offers from an answer that cannot be read, and from a refusal', async () => {
    expect((await resultOf(listing([]))).status).toBe('empty');
    expect((await resultOf(listing('none'))).status).toBe('failed');
    expect((await resultOf(listing([null]))).status).toBe('failed');
    expect(
      await resultOf({ isError: true, content: [{ type: 'text', text: 'Closed today' }] }),
    ).toMatchObject({
      status: 'failed',
      retryable: false,
      notice: { en: expect.stringContaining('Closed today') },
    });
  });

  it('fails, without throwing, during and after the death of the server', async () => {
    const { server, sandbox } = await answering(() => new Promise(() => undefined));
    const pending = searchTransport(sandbox, '北京', '上海');
    await server.close();
    for (const result of [await pending, await searchTransport(sandbox, '北京', '上海')]) {
      expect(result).toMatchObject({ status: 'failed', retryable: true, offers: [] });
    }
  });

  it('stops waiting when the caller aborts', async () => {
    const caller = new AbortController();
    const { sandbox } = await answering(() => new Promise(() => caller.abort()));
    const query = {
      kind: 'transport',
      from: findCity('北京')!,
      to: findCity('上海')!,
      date: '2027-03-09',
      mode: null,
    } as const;
    expect((await sandbox.search(query, caller.signal)).status).toBe('failed');
  });
});
