import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import type { Words } from '#travel';
import type { AllowedTool } from '../destination.js';
import type { McpSession } from '../mcp.js';
import { cleanText } from '../web-text.js';

const MOST = { pages: 10, arguments: 20, description: 400, argumentCharacters: 160 };
const USUAL_QUERY_NAMES = ['query', 'q', 'search_query', 'keyword', 'keywords'];

const argumentSchema = z
  .object({ type: z.string().catch('any'), description: z.string().catch('') })
  .catch({ type: 'any', description: '' });

export async function listTools({ client }: McpSession): Promise<Tool[]> {
  const tools: Tool[] = [];
  let cursor: string | undefined;
  for (let page = 0; page === 0 || (cursor && page < MOST.pages); page++) {
    const listed = await client.listTools(cursor ? { cursor } : {});
    tools.push(...listed.tools);
    cursor = listed.nextCursor;
  }
  return tools;
}

export function changesThings({ annotations }: Tool): boolean {
  return annotations?.destructiveHint === true || annotations?.readOnlyHint === false;
}

/** Why this tool may not be called; null when it may. */
export function objectionTo(name: string, listed: Tool[], allowed: string[]): Words | null {
  if (!allowed.includes(name))
    return { zh: `${name} 不在允许使用的工具中。`, en: `${name} is not among the allowed tools.` };
  const namesakes = listed.filter((tool) => tool.name === name);
  if (namesakes.length === 0)
    return { zh: `服务器没有名为 ${name} 的工具。`, en: `The server has no tool named ${name}.` };
  if (!namesakes.some(changesThings)) return null;
  return {
    zh: `${name} 声明自己会修改数据，因此不会被调用。`,
    en: `${name} declares that it changes things, so it is never called.`,
  };
}

export function describeTool({ name, description = '', inputSchema }: Tool): AllowedTool {
  const { properties = {}, required = [] } = inputSchema;
  return {
    name,
    description: cleanText(description, MOST.description),
    arguments: Object.entries(properties)
      .slice(0, MOST.arguments)
      .map(([argument, schema]) => {
        const { type, description: about } = argumentSchema.parse(schema);
        const need = required.includes(argument) ? ', required' : '';
        return cleanText(`${argument}: ${type}${need}. ${about}`, MOST.argumentCharacters);
      }),
  };
}

/** Where a search tool takes its words: its one required argument, or else one with a usual name. */
export function queryArgumentOf({ inputSchema: { properties = {}, required = [] } }: Tool): string | null {
  if (required.length > 1) return null;
  return required[0] ?? USUAL_QUERY_NAMES.find((name) => name in properties) ?? null;
}
