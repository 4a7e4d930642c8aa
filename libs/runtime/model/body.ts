import { zodResponseFormat } from 'openai/helpers/zod';
import type { ChatCompletionCreateParamsStreaming, ChatCompletionMessageParam } from 'openai/resources';
import { jsonSchemaOf, type ChatMessage, type ModelRequest } from './model.js';
import type { Profile } from './profiles.js';

/** Tokens, reasoning aside. */
const OUTPUT_LIMIT = 1500;

function onTheWire(message: ChatMessage, profile: Profile): ChatCompletionMessageParam {
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content: message.text };
  if (message.role !== 'assistant') return { role: message.role, content: message.text };
  const calls = message.calls.map(({ id, tool, input }) => ({
    id,
    type: 'function' as const,
    // Servers parse the history too, and refuse the broken name or arguments that their own model wrote.
    function: {
      name: /^[\w-]{1,64}$/.test(tool) ? tool : 'unknown',
      arguments: JSON.stringify(typeof input === 'object' && input !== null ? input : {}),
    },
  }));
  return {
    role: 'assistant',
    content: message.text,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...(profile.wantsReasoningBack && { reasoning_content: message.reasoning }),
  };
}

/** `switchable` is false for a model that refuses the provider's thinking fields. */
export function bodyOf(
  request: ModelRequest,
  model: string,
  profile: Profile,
  switchable: boolean,
): ChatCompletionCreateParamsStreaming {
  const { tools, answer } = request;
  const budget = tools.length > 0 && !profile.thinksWithTools ? 0 : request.thinkingBudget;
  const mayThink = budget > 0 || !switchable;
  const bySchema = answer && profile.json === 'json_schema';
  const messages = request.messages.map((message) =>
    message.role === 'system' && answer && !bySchema
      ? {
          ...message,
          text: `${message.text}\nAnswer with JSON only, of this schema: ${JSON.stringify(jsonSchemaOf(answer.schema))}`,
        }
      : message,
  );
  return {
    model,
    stream: true,
    stream_options: { include_usage: true },
    messages: messages.map((message) => onTheWire(message, profile)),
    [profile.outputLimit]: OUTPUT_LIMIT + (switchable ? budget : 4 * OUTPUT_LIMIT),
    ...(switchable && profile.thinking(budget)),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, schema }) => ({
        type: 'function',
        function: { name, description, parameters: jsonSchemaOf(schema) },
      })),
      ...(profile.asksForParallelCalls && { parallel_tool_calls: true }),
    }),
    ...(answer &&
      (profile.jsonWhileThinking || !mayThink) && {
        response_format: bySchema ? zodResponseFormat(answer.schema, answer.name) : { type: 'json_object' },
      }),
  };
}
