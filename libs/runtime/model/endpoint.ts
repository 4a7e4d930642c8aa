import OpenAI, { APIError } from 'openai';
import { withSignal } from '#signals';
import { estimateTokens } from '../prompt.js';
import { Assembly, parseJson } from './assembly.js';
import { bodyOf } from './body.js';
import { ModelError, type Listener, type ModelReply, type ModelRequest, type Usage } from './model.js';
import { PROFILES, type Profile } from './profiles.js';
import type { EndpointSettings } from './settings.js';

/** A reply may take this many times the longest silence. */
const WHOLE_REPLY = 4;

/** A failure that a second try may not meet. */
export class PassingError extends ModelError {
  /** What the provider asked for; null when it did not say. */
  retryAfterMs: number | null = null;
}

function answerIn(text: string): unknown {
  // Without JSON mode a model may wrap its answer in a code fence or a sentence.
  const answer = parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  if (answer === undefined) throw new PassingError('garbled', 'The answer is not JSON.');
  return answer;
}

function mustBeWhole({ finishReason }: Assembly): void {
  if (!finishReason) throw new PassingError('unavailable', 'The stream was cut.');
  if (!['stop', 'tool_calls'].includes(finishReason))
    throw new ModelError('garbled', `The reply ended early (${finishReason.slice(0, 40)}).`);
}

/** One model on one server. It makes one try; retries are the client's. */
export class Endpoint {
  private readonly openai: OpenAI;
  private readonly profile: Profile;
  private switchable = true;

  constructor(
    private readonly settings: EndpointSettings,
    private readonly silenceMs: number,
  ) {
    const { baseUrl, apiKey, provider } = settings;
    // Local servers ignore the key, but the SDK insists on one.
    this.openai = new OpenAI({ baseURL: baseUrl, apiKey: apiKey ?? 'none', maxRetries: 0, logLevel: 'off' });
    this.profile = PROFILES[provider];
  }

  async complete(request: ModelRequest, listener: Listener): Promise<ModelReply> {
    const { switchable } = this;
    try {
      return await this.stream(request, listener);
    } catch (error) {
      listener.signal.throwIfAborted();
      if (!switchable || !this.refusedThinking(error)) throw this.explained(error);
      // Some models always think and some never do, and either kind refuses the switch.
      this.switchable = false;
      return this.complete(request, listener);
    }
  }

  private async stream(request: ModelRequest, { signal, onText, onWaste }: Listener): Promise<ModelReply> {
    signal.throwIfAborted();
    const { model } = this.settings;
    const body = bodyOf(request, model, this.profile, this.switchable);
    const stall = new AbortController();
    const silence = setTimeout(() => stall.abort(), this.silenceMs);
    const deadline = setTimeout(() => stall.abort(), WHOLE_REPLY * this.silenceMs);
    const reply = new Assembly();
    const usage = (): Usage =>
      reply.usage ?? {
        input: estimateTokens([body.messages, body.tools]),
        output: estimateTokens([reply.text, reply.calls]),
        reasoning: estimateTokens(reply.reasoning),
        cached: 0,
      };
    let accepted = false as boolean;
    try {
      await withSignal([signal, stall.signal], async (hangUp) => {
        const chunks = await this.openai.chat.completions.create(body, { signal: hangUp });
        accepted = true;
        for await (const chunk of chunks) {
          silence.refresh();
          reply.add(chunk);
          onText?.(reply.text);
        }
      });
      // The SDK ends an aborted stream as if it had finished.
      signal.throwIfAborted();
      mustBeWhole(reply);
      const { text, reasoning, calls } = reply;
      return {
        model,
        text,
        reasoning,
        calls,
        usage: usage(),
        answer: request.answer ? answerIn(text) : null,
      };
    } catch (error) {
      // Providers charge nothing for a request that they refuse, but do for one that is hung up on.
      if (accepted || signal.aborted || stall.signal.aborted) onWaste?.({ model, usage: usage() });
      throw stall.signal.aborted ? new ModelError('stalled', `${model} stopped answering.`) : error;
    } finally {
      clearTimeout(silence);
      clearTimeout(deadline);
    }
  }

  private refusedThinking(error: unknown): boolean {
    const fields = Object.keys(this.profile.thinking(1));
    return (
      error instanceof APIError &&
      error.status === 400 &&
      fields.some((field) => error.message.includes(field))
    );
  }

  private explained(error: unknown): ModelError {
    if (error instanceof ModelError) return error;
    const { apiKey } = this.settings;
    const said = error instanceof Error ? error.message : String(error);
    // Providers quote the key that they refuse.
    const message = (apiKey ? said.replaceAll(apiKey, '…') : said)
      .replace(/\bsk-[\w*.-]+/g, '…')
      .slice(0, 300);
    if (error instanceof SyntaxError) return new PassingError('garbled', 'The stream holds broken JSON.');
    const { status, headers } = error instanceof APIError ? (error as APIError) : {};
    if (status && status < 500 && ![408, 409, 429].includes(status))
      return new ModelError('refused', message);
    const passing = new PassingError(status === 429 ? 'rate_limited' : 'unavailable', message);
    const seconds = Number.parseFloat(headers?.get('retry-after') ?? '');
    passing.retryAfterMs = Number.isFinite(seconds) ? seconds * 1000 : null;
    return passing;
  }
}
