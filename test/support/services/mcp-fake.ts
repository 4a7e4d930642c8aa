import { randomUUID } from 'node:crypto';
import { sendEvent, sendJson, startFake, type Fake, type Json } from './fake.js';

export interface FakeTool {
  /** More of its entry in `tools/list`, such as `inputSchema` or `annotations`. */
  listing?: object;
  /** A string is one text part; anything else is the whole result. */
  answer(input: Json, fake: Fake): string | object | Promise<string | object>;
}

export interface McpFake extends Fake {
  /** Those that no client has ended. */
  sessions: Set<string>;
  calls: { name: string; arguments: Json }[];
  replies: 'sse' | 'json';
}

/** A streamable HTTP MCP server with sessions, at `/mcp`. With `keyed`, it wants the key as a Bearer token or as `?token=`. */
export async function startMcpFake(tools: Record<string, FakeTool>, { keyed = true } = {}): Promise<McpFake> {
  async function outcome({ method, params }: Json) {
    if (method === 'initialize') {
      const serverInfo = { name: 'fake', version: '1' };
      return { result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } };
    }
    if (method === 'tools/list') {
      const listed = Object.entries(tools).map(([name, { listing }]) => ({
        ...{ name, inputSchema: { type: 'object' } },
        ...listing,
      }));
      return { result: { tools: listed } };
    }
    const tool = method === 'tools/call' && tools[params.name];
    if (!tool) return { error: { code: -32602, message: `Tool ${params?.name} not found` } };
    fake.calls.push(params);
    const answer = await tool.answer(params.arguments, fake);
    return { result: typeof answer === 'string' ? { content: [{ type: 'text', text: answer }] } : answer };
  }

  const base = await startFake(async ({ method, url, headers, body }, response) => {
    if (url.pathname !== '/mcp') return sendJson(response, {}, 404);
    if (keyed && headers.authorization !== `Bearer ${fake.key}` && url.searchParams.get('token') !== fake.key)
      return sendJson(response, { error: `Invalid ${headers.authorization}` }, 401);
    const session = body?.method === 'initialize' ? randomUUID() : String(headers['mcp-session-id']);
    if (body?.method === 'initialize') fake.sessions.add(session);
    if (!fake.sessions.has(session)) return sendJson(response, {}, 404);
    if (method === 'DELETE') return sendJson(response, fake.sessions.delete(session));
    if (method !== 'POST') return sendJson(response, {}, 405);
    if (!['application/json', 'text/event-stream'].every((type) => headers.accept?.includes(type)))
      return sendJson(response, {}, 400);
    if (body.id === undefined) return response.writeHead(202).end();
    const reply = { jsonrpc: '2.0', id: body.id, ...(await outcome(body)) };
    if (fake.replies === 'sse') sendEvent(response, reply, { 'mcp-session-id': session });
    else sendJson(response, reply, 200, { 'mcp-session-id': session });
  }, '/mcp');
  const fake: McpFake = Object.assign(base, {
    sessions: new Set<string>(),
    calls: [],
    replies: 'sse' as const,
  });
  return fake;
}
