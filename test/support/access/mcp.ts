import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

/** Someone's own assistant: the SDK's client, which checks each result against the tool's schema. */
export async function assistantOf(url: string, token?: string) {
  const client = new Client({ name: 'assistant', version: '1' });
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit: { headers } }),
  );
  const { tools } = await client.listTools();
  /** The structured result, or `{error}`. */
  const call = async (name: string, input = {}) => {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    return isError ? { error: content[0].text } : structuredContent;
  };
  return { tools, call, close: () => client.close() };
}
