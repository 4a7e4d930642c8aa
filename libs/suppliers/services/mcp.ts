import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { z } from 'zod';
import { withSignal } from '#signals';
import { BadStatus, Refusal, Unreadable } from './failures.js';
import type { Line, Purpose } from './service.js';

const DEADLINE_MS = 30_000;
const GOODBYE_MS = 2000;
/** JSON-RPC's codes for an unknown method, and for bad parameters or an unknown tool. */
const LASTING_FAULTS = [-32601, -32602];

const resultSchema = z.object({
  content: z.array(z.object({ text: z.string().optional() })).default([]),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().optional(),
});

export interface ToolAnswer {
  /** Its text parts, a line apart. */
  text: string;
  structured: unknown;
}

export interface McpSession {
  /** Throws a `Refusal` for `isError`. */
  call(tool: string, input: Record<string, unknown>): Promise<ToolAnswer>;
  client: Client;
}

interface McpOptions {
  signal?: AbortSignal | undefined;
  purpose?: Purpose;
  /** By default the line's key, if it has one, goes as a Bearer token. */
  headers?: Record<string, string>;
  /** The query parameter that carries the key, in place of the header. */
  keyParameter?: string;
}

/**
 * One session with the streamable HTTP server at the line's address. It lasts only as long as `work`, so that each
 * request is logged under its own trace and a restarted server is never met with a dead session. Give what it
 * throws to `failureOf`.
 */
export function withMcp<Value>(
  line: Line,
  options: McpOptions,
  work: (session: McpSession) => Promise<Value>,
): Promise<Value> {
  const broken = new AbortController();
  return withSignal([broken.signal, options.signal], (ended) =>
    inSession(line, { ...options, broken, ended }, work),
  );
}

async function inSession<Value>(
  line: Line,
  {
    broken,
    ended,
    purpose = 'search',
    headers,
    keyParameter,
  }: McpOptions & { broken: AbortController; ended: AbortSignal },
  work: (session: McpSession) => Promise<Value>,
): Promise<Value> {
  // Loaded here, so that a command that reads only an inventory does not pay for the SDK.
  const [{ Client }, { StreamableHTTPClientTransport, StreamableHTTPError }, { McpError }] =
    await Promise.all([
      import('@modelcontextprotocol/sdk/client/index.js'),
      import('@modelcontextprotocol/sdk/client/streamableHttp.js'),
      import('@modelcontextprotocol/sdk/types.js'),
    ]);
  const send = line.fetchFor(purpose);
  const address = new URL(line.address);
  if (line.key && keyParameter) address.searchParams.set(keyParameter, line.key);
  const bearer = line.key && !keyParameter && { Authorization: `Bearer ${line.key}` };
  const transport = new StreamableHTTPClientTransport(address, {
    requestInit: { headers: headers ?? { ...bearer } },
    fetch: async (url, init) => {
      // Nothing here listens for the server's own messages, so their stream is never opened.
      if (init?.method === 'GET') return new Response(null, { status: 405 });
      ended.throwIfAborted();
      const limit = init?.method === 'DELETE' ? AbortSignal.timeout(GOODBYE_MS) : init?.signal;
      return withSignal([ended, limit], (signal) => send(url, { ...init, signal }));
    },
  });
  const client = new Client({ name: 'tripdesk', version: '1' });
  // The SDK only reports a garbled or broken event stream, and would wait out its timeout for the answer.
  client.onerror = (error) => {
    broken.abort(error);
  };
  ended.addEventListener('abort', () => void client.close(), { once: true });
  const deadline = setTimeout(() => {
    broken.abort(new Error('The session took too long'));
  }, DEADLINE_MS);

  async function call(name: string, input: Record<string, unknown>): Promise<ToolAnswer> {
    const result = resultSchema.parse(await client.callTool({ name, arguments: input }));
    const text = result.content.flatMap((part) => part.text ?? []).join('\n');
    if (result.isError) throw new Refusal(text);
    return { text, structured: result.structuredContent };
  }

  try {
    await client.connect(transport);
    return await work({ call, client });
  } catch (thrown) {
    const error: unknown = ended.aborted ? ended.reason : thrown;
    if (error instanceof StreamableHTTPError)
      throw error.code && error.code > 0 ? new BadStatus(error.code) : new Unreadable(error.message);
    if (error instanceof McpError) throw new Refusal(error.message, !LASTING_FAULTS.includes(error.code));
    throw error;
  } finally {
    clearTimeout(deadline);
    await transport.terminateSession().catch(() => undefined);
    await client.close();
  }
}
