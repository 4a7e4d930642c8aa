import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';

export function toolResult(answer: unknown): CallToolResult {
  const text = JSON.stringify(answer);
  return {
    content: [{ type: 'text', text }],
    structuredContent: JSON.parse(text) as Record<string, unknown>,
  };
}
