// A Chat Completions server on loopback that answers from a script, streams with each provider's
// quirks, and refuses what that provider is documented to refuse.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { countTokens } from 'gpt-tokenizer';

export type Provider = 'qwen' | 'deepseek' | 'openai' | 'ollama' | 'local';
export const PROVIDERS: Provider[] = ['qwen', 'deepseek', 'openai', 'ollama', 'local'];
const MODELS = {
  qwen: 'qwen-plus',
  deepseek: 'deepseek-v4-pro',
  openai: 'gpt-5.6',
  ollama: 'qwen3:8b',
  local: 'Qwen/Qwen3-8B',
};
export const MODEL_KEY = 'sk-scripted-0123456789';

interface WireMessage {
  role: string;
  content: string;
  reasoning_content?: string;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

export interface Body {
  [field: string]: unknown;
  model: string;
  messages: WireMessage[];
  tools?: { function: { name: string } }[];
  thinking?: { type: string };
  chat_template_kwargs?: { enable_thinking: boolean };
  response_format?: { type: string; json_schema?: { schema: object } };
}

export interface Asked {
  body: Body;
  thinking: boolean;
  /** The system message, and the first user message. */
  system: string;
  opening: string;
  /** What the opening gives as `Situation:`. */
  situation: any; // eslint-disable-line @typescript-eslint/no-explicit-any
  /** The results of the model's own calls so far. */
  results: any[]; // eslint-disable-line @typescript-eslint/no-explicit-any
  promptTokens: number;
  replyTokens: number;
}

export interface Reply {
  text?: string;
  json?: unknown;
  /** A string is sent as the arguments, as it is. */
  calls?: [tool: string, input?: object | string][];
  /** Sent after the text, in place of the stream's proper end. */
  then?: 'cut' | 'stall' | 'garbage';
  status?: number;
  message?: string;
  headers?: Record<string, string>;
  /** These deltas exactly, then a finish. */
  deltas?: object[];
}

export type Script = (asked: Asked) => Reply | Promise<Reply>;

function isThinking(provider: Provider, body: Body): boolean {
  if (provider === 'qwen') return body.enable_thinking === true;
  if (provider === 'deepseek') return body.thinking?.type !== 'disabled';
  if (provider === 'local') return body.chat_template_kwargs?.enable_thinking !== false;
  return body.reasoning_effort !== 'none';
}

const OPENAI_FIELDS =
  /^(model|messages|stream(_options)?|tools|tool_choice|parallel_tool_calls|response_format|reasoning_effort|max_completion_tokens)$/;

function isStrict(schema: unknown): boolean {
  if (typeof schema !== 'object' || schema === null) return true;
  const { type, properties = {}, required = [], additionalProperties } = schema as Record<string, never>;
  const closed = additionalProperties === false && Object.keys(properties).length === required.length;
  return (type !== 'object' || closed) && Object.values(schema).every(isStrict);
}

function refusal(provider: Provider, body: Body, reasonings: Set<string>): string | undefined {
  const { messages, tools, response_format: format } = body;
  const thinking = isThinking(provider, body);
  const forced = body.tool_choice !== undefined && !['auto', 'none'].includes(body.tool_choice as string);
  const asked = messages.flatMap((message) => message.tool_calls ?? []).map(({ id }) => id);
  const answered = messages.flatMap((message) => message.tool_call_id ?? []);
  const lostReasoning = messages.some(
    ({ role, reasoning_content: said }) =>
      role === 'assistant' && (said === undefined || !reasonings.has(said)),
  );
  const unknownField = Object.keys(body).find((field) => !OPENAI_FIELDS.test(field));
  const rules: [Provider | 'all', unknown, string][] = [
    ['all', asked.join() !== answered.join(), 'Each tool call must be followed by its tool message'],
    [
      'all',
      format?.type === 'json_object' && !/json/i.test(JSON.stringify(messages)),
      'messages must contain the word json',
    ],
    [
      'qwen',
      thinking && forced,
      'tool_choice does not support being set to required or object in thinking mode',
    ],
    ['qwen', thinking && format, 'Json mode response is not supported when enable_thinking is true'],
    ['qwen', thinking && !body.stream, 'enable_thinking must be set to false for non-streaming calls'],
    ['qwen', format?.type === 'json_schema', 'json_schema is not supported by this model'],
    ['deepseek', thinking && forced, 'Thinking mode does not support this tool_choice'],
    [
      'deepseek',
      tools && lostReasoning,
      'The reasoning_content in the thinking mode must be passed back to the API',
    ],
    ['deepseek', format?.type === 'json_schema', 'This response_format type is unavailable now'],
    ['openai', tools && thinking, 'Function tools with reasoning_effort are not supported'],
    ['openai', unknownField, `Unknown parameter: ${unknownField}`],
    ['openai', !isStrict(format?.json_schema?.schema), 'Invalid schema for response_format'],
    ['ollama', body.tool_choice, 'tool_choice is not supported'],
  ];
  return rules.find(([who, broken]) => broken && (who === 'all' || who === provider))?.[2];
}

const pieces = (text: string) => text.match(/.{1,7}/gsu) ?? [];

function callDeltas(
  provider: Provider,
  [name, input = {}]: NonNullable<Reply['calls']>[number],
  index: number,
) {
  const text = typeof input === 'string' ? input : JSON.stringify(input);
  // Ollama sends a call whole and unnumbered; Qwen blanks the id after the first delta; vLLM repeats it.
  if (provider === 'ollama') return [{ tool_calls: [{ function: { name, arguments: text } }] }];
  const id = `call_${index}`;
  const later = { qwen: { id: '' }, local: { id }, deepseek: {}, openai: {} }[provider];
  return [
    { tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] },
    ...pieces(text).map((piece) => ({ tool_calls: [{ index, ...later, function: { arguments: piece } }] })),
    ...(provider === 'qwen' ? [{ tool_calls: [{ index, id: '', function: { arguments: null } }] }] : []),
  ];
}

function stream(response: ServerResponse, provider: Provider, asked: Asked, reply: Reply, reasoning: string) {
  const send = (chunk: object) => response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  const text = reply.text ?? (reply.json === undefined ? '' : JSON.stringify(reply.json));
  const oneAtATime = provider === 'qwen' && asked.body.parallel_tool_calls !== true;
  const calls = (reply.calls ?? []).slice(0, oneAtATime ? 1 : undefined);
  const field = provider === 'qwen' || provider === 'deepseek' ? 'reasoning_content' : 'reasoning';
  const deltas = reply.deltas ?? [
    { role: 'assistant', content: null, ...(provider !== 'openai' && { [field]: reasoning }) },
    ...pieces(text).map((content) => ({ content })),
    ...calls.flatMap((call, index) => callDeltas(provider, call, index)),
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': keep-alive\n\n');
  for (const delta of deltas) send({ choices: [{ index: 0, delta }], usage: null });
  if (reply.then === 'stall') return;
  if (reply.then === 'cut') return void response.end();
  if (reply.then === 'garbage') return void response.end('data: {"choices": [\n\n');
  const finish = calls.length > 0 && provider !== 'ollama' ? 'tool_calls' : 'stop';
  send({ choices: [{ index: 0, delta: {}, finish_reason: finish }] });
  asked.replyTokens = countTokens(text + (calls.length > 0 ? JSON.stringify(calls) : ''));
  const thought = asked.thinking ? 300 : 0;
  const usage = {
    prompt_tokens: asked.promptTokens,
    completion_tokens: asked.replyTokens + thought,
    completion_tokens_details: { reasoning_tokens: thought },
    ...(provider === 'deepseek'
      ? { prompt_cache_hit_tokens: 64 }
      : { prompt_tokens_details: { cached_tokens: 64 } }),
  };
  send({ choices: [], usage });
  response.end('data: [DONE]\n\n');
}

function read(provider: Provider, body: Body): Asked {
  const [system = '', opening = ''] = body.messages.map(({ content }) => content);
  return {
    body,
    thinking: isThinking(provider, body),
    system,
    opening,
    situation: JSON.parse(/^Situation: (.*)$/m.exec(opening)?.[1] ?? 'null'),
    results: body.messages.filter(({ role }) => role === 'tool').map(({ content }) => JSON.parse(content)),
    promptTokens: countTokens(JSON.stringify([body.messages, body.tools, body.response_format])),
    replyTokens: 0,
  };
}

/** Gives the replies in turn, and the last one from then on. */
export function inTurn(...replies: Reply[]): Script {
  let next = 0;
  return () => replies[Math.min(next++, replies.length - 1)]!;
}

export async function startScriptedModel(script: Script, provider: Provider = 'qwen') {
  const requests: Asked[] = [];
  /** What the provider refused. A test expects none. */
  const refused: string[] = [];
  const reasonings = new Set<string>();
  let hangUps = 0;
  const server = createServer(async (request, response) => {
    const fail = (status: number, message: string, headers = {}) =>
      void response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify({ error: { message } }));
    response.on('close', () => void (hangUps += response.writableEnded ? 0 : 1));
    const asked = read(provider, (await json(request)) as Body);
    requests.push(asked);
    if (request.url !== '/v1/chat/completions') return fail(404, 'No such route');
    const { authorization } = request.headers;
    if (authorization !== `Bearer ${MODEL_KEY}`)
      return fail(401, `Incorrect API key provided: ${authorization}`);
    const cause = refusal(provider, asked.body, reasonings);
    if (cause) return refused.push(cause) && fail(400, cause);
    const reasoning = asked.thinking ? `thought ${requests.length}` : '';
    reasonings.add(reasoning);
    const reply = await script(asked);
    if (reply.status) return fail(reply.status, reply.message ?? 'Scripted failure', reply.headers);
    stream(response, provider, asked, reply, reasoning);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    requests,
    refused,
    /** Requests that the client abandoned. */
    hangUps: () => hangUps,
    environment: { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: MODEL_KEY, OPENAI_MODEL: MODELS[provider] },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

export type ScriptedModel = Awaited<ReturnType<typeof startScriptedModel>>;
