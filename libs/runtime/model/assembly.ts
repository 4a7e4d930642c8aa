import { z } from 'zod';
import { ModelError, type Usage } from './model.js';

/** Far above the output limit: only a server that ignores it gets here. */
const MAX_CHARACTERS = 200_000;

const text = z.string().nullish();
const count = z.int().nonnegative().nullish();

const callDeltaSchema = z.object({
  index: count,
  id: text,
  function: z.object({ name: text, arguments: text }).nullish(),
});

const chunkSchema = z.object({
  choices: z
    .array(
      z.object({
        delta: z
          .object({
            content: text,
            reasoning_content: text,
            reasoning: text,
            tool_calls: z.array(callDeltaSchema).nullish(),
          })
          .nullish(),
        finish_reason: text,
      }),
    )
    .nullish(),
  usage: z
    .object({
      prompt_tokens: z.int().nonnegative(),
      completion_tokens: z.int().nonnegative(),
      prompt_cache_hit_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
      completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
    })
    .nullish()
    .catch(null),
});

interface PartialCall {
  index: number | null;
  id: string;
  name: string;
  json: string;
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Puts a streamed reply together. Any field of any chunk may be missing, null or empty. */
export class Assembly {
  finishReason: string | null = null;
  usage: Usage | null = null;
  private content = '';
  private thought = '';
  private size = 0;
  private readonly partialCalls: PartialCall[] = [];

  add(raw: unknown): void {
    const chunk = chunkSchema.safeParse(raw);
    if (!chunk.success) throw new ModelError('garbled', 'The stream holds a chunk of an unknown shape.');
    const { choices, usage } = chunk.data;
    const { delta, finish_reason: finishReason } = choices?.[0] ?? {};
    const [content, thought] = [delta?.content ?? '', (delta?.reasoning_content || delta?.reasoning) ?? ''];
    this.content += content;
    this.thought += thought;
    this.size += content.length + thought.length;
    for (const call of delta?.tool_calls ?? []) this.addCall(call);
    if (this.size > MAX_CHARACTERS) throw new ModelError('looping', 'The reply does not end.');
    if (finishReason) this.finishReason = finishReason;
    if (!usage) return;
    const reasoning = usage.completion_tokens_details?.reasoning_tokens ?? 0;
    const cached = usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0;
    this.usage = {
      input: usage.prompt_tokens,
      output: Math.max(0, usage.completion_tokens - reasoning),
      reasoning,
      cached,
    };
  }

  /** A local server without a reasoning parser leaves `<think>` in the content, and may not have closed it yet. */
  get text(): string {
    return this.content.replace(/^\s*<think>.*?(?:<\/think>|$)/s, '').trimStart();
  }

  get reasoning(): string {
    return this.thought;
  }

  get calls(): { tool: string; input: unknown }[] {
    return this.partialCalls.map(({ name, json }) => ({
      tool: name,
      input: parseJson(json.trim() || '{}') ?? json,
    }));
  }

  private addCall(delta: z.infer<typeof callDeltaSchema>): void {
    const [index, id, name] = [delta.index ?? null, delta.id ?? '', delta.function?.name ?? ''];
    const json = delta.function?.arguments ?? '';
    let call = this.partialCalls.findLast((each) =>
      index === null ? !id || each.id === id : each.index === index,
    );
    // Some models repeat the id and name on every delta, and some number no call at all.
    const isAnother =
      id && call?.id ? id !== call.id : name !== '' && parseJson(call?.json ?? '') !== undefined;
    if (!call || isAnother) this.partialCalls.push((call = { index, id, name, json: '' }));
    call.id ||= id;
    call.name ||= name;
    call.json += json;
    this.size += 1 + json.length;
  }
}
