import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { joined, type Excerpt, type Words } from '#travel';
import { withMcp, type McpSession } from '../mcp.js';
import { answering } from '../rest.js';
import type { Answer, Line, Service } from '../service.js';
import { cleanText } from '../web-text.js';
import { excerptsOf } from './excerpts.js';
import { changesThings, describeTool, listTools, objectionTo, queryArgumentOf } from './tools.js';

const TITLE = { zh: 'MCP 服务器', en: 'The MCP server' };
const MOST = { allowed: 20, name: 128, namesShown: 1500 };

const toolName = z.string().trim().max(MOST.name);
const optionsSchema = z.object({
  tools: z
    .array(toolName.min(1))
    .max(MOST.allowed)
    .default([])
    .meta({ zh: '允许使用的只读工具', en: 'Read-only tools to allow' }),
  newsTool: toolName
    .default('')
    .meta({ zh: '其中用于搜索新闻的工具', en: 'The one of them that searches news' }),
  keyParameter: z
    .string()
    .trim()
    .regex(/^[\w.-]{0,60}$/, 'must be only the name of the parameter, such as key')
    .default('')
    .meta({
      zh: '密钥放在地址里时的参数名（如 key）',
      en: 'If the key goes in the address: its parameter, such as key',
    }),
});
type Options = z.infer<typeof optionsSchema>;

const declined = (notice: Words): Answer<never> => ({ status: 'failed', retryable: false, notice });

function noQuery(name: string): Words {
  return {
    zh: `${name} 不能只凭搜索词调用，无法用于搜索新闻。`,
    en: `${name} cannot be called with search words alone, so it cannot search news.`,
  };
}

function inventoryOf(listed: Tool[], { tools: allowed, newsTool }: Options): Answer<Words> {
  const names = (tools: Tool[]): string =>
    cleanText(tools.map(({ name }) => name).join(', '), MOST.namesShown) || '—';
  const usable = listed.filter(({ name }) => !objectionTo(name, listed, allowed));
  const barred = listed.filter(changesThings);
  const others = listed.filter((tool) => !usable.includes(tool) && !barred.includes(tool));
  const value = {
    zh: `已允许：${names(usable)}。未允许：${names(others)}。会修改数据、不会调用：${names(barred)}。`,
    en: `Allowed: ${names(usable)}. Not allowed: ${names(others)}. Never called, as they change things: ${names(barred)}.`,
  };
  const news = usable.find(({ name }) => name === newsTool);
  const faults = [
    ...[...new Set([...allowed, newsTool])].flatMap(
      (name) => (name && objectionTo(name, listed, allowed)) || [],
    ),
    ...(news && !queryArgumentOf(news) ? [noQuery(newsTool)] : []),
  ];
  if (faults.length === 0) return { status: 'ok', value };
  return { status: 'partial', value, notice: joined(faults, ' ') };
}

function withTools<Value>(
  line: Line<Options>,
  signal: AbortSignal,
  work: (listed: Tool[], session: McpSession) => Answer<Value> | Promise<Answer<Value>>,
): Promise<Answer<Value>> {
  const ask = answering(TITLE, line, () =>
    withMcp(line, { signal, keyParameter: line.options.keyParameter }, async (session) =>
      work(await listTools(session), session),
    ),
  );
  return ask();
}

/** The tool's declaration is read in the same session as the call, so one that has turned destructive is seen. */
function callAllowed(
  line: Line<Options>,
  name: string,
  inputFor: (tool: Tool) => Record<string, unknown> | null,
  signal: AbortSignal,
): Promise<Answer<Excerpt[]>> {
  return withTools(line, signal, async (listed, session) => {
    const objection = objectionTo(name, listed, line.options.tools);
    if (objection) return declined(objection);
    const [input] = listed.filter((tool) => tool.name === name).map(inputFor);
    if (!input) return declined(noQuery(name));
    const value = excerptsOf(await session.call(name, input));
    return value.length > 0 ? { status: 'ok', value } : { status: 'empty', notice: null };
  });
}

export const registeredMcp: Service<Options> = {
  name: 'mcp',
  title: { zh: '其他 MCP 服务器', en: 'Any MCP server' },
  about: {
    zh: '网页搜索、新闻或公司自己的只读工具，通过 Streamable HTTP 连接。先点“测试”查看它的工具，再填写允许使用的工具名。',
    en: 'Web search, news or the company’s own read-only tools, over streamable HTTP. Test lists its tools; then name those to allow.',
  },
  address: null,
  key: 'optional',
  several: true,
  options: optionsSchema,
  quota: null,
  open(line) {
    const { tools: allowed, newsTool } = line.options;
    const news = (query: string, signal: AbortSignal): Promise<Answer<Excerpt[]>> => {
      const inputFor = (tool: Tool): Record<string, string> | null => {
        const argument = queryArgumentOf(tool);
        return argument ? { [argument]: query } : null;
      };
      return callAllowed(line, newsTool, inputFor, signal);
    };
    return {
      test: (signal) => withTools(line, signal, (listed) => inventoryOf(listed, line.options)),
      ...(newsTool && { news }),
      ...(allowed.length > 0 && {
        useTool: (name, input, signal) => callAllowed(line, name, () => input, signal),
        tools: (signal) =>
          withTools(line, signal, (listed) => ({
            status: 'ok',
            value: listed.filter(({ name }) => !objectionTo(name, listed, allowed)).map(describeTool),
          })),
      }),
    };
  },
};
