/** How one provider's Chat Completions differs from the others'. */
export interface Profile {
  /** Its own hosts and, for a gateway in front of it, its own model names. */
  host: RegExp;
  model: RegExp;
  /** The body fields that switch thinking on with this budget, or off at 0. */
  thinking: (budget: number) => Record<string, unknown>;
  thinksWithTools: boolean;
  /** Earlier assistant messages must carry their `reasoning_content`. */
  wantsReasoningBack: boolean;
  /** Must be asked, or it calls one tool at a time. */
  asksForParallelCalls: boolean;
  outputLimit: 'max_tokens' | 'max_completion_tokens';
  json: 'json_schema' | 'json_object';
  jsonWhileThinking: boolean;
}

const USUAL = {
  thinksWithTools: true,
  wantsReasoningBack: false,
  asksForParallelCalls: false,
  outputLimit: 'max_tokens',
  json: 'json_object',
  jsonWhileThinking: true,
} as const;

const effort = (budget: number): Record<string, unknown> => ({ reasoning_effort: budget ? 'low' : 'none' });

// No profile forces a tool choice: Qwen and DeepSeek refuse one while thinking, and Ollama has none.
export const PROFILES = {
  qwen: {
    ...USUAL,
    host: /\.aliyuncs\.com$/,
    model: /^qwen[\d.]*-(plus|max|turbo|flash)/,
    thinking: (budget) =>
      budget ? { enable_thinking: true, thinking_budget: budget } : { enable_thinking: false },
    asksForParallelCalls: true,
    jsonWhileThinking: false,
  },
  deepseek: {
    ...USUAL,
    host: /\.deepseek\.com$/,
    model: /^deepseek-[^:/]+$/,
    thinking: (budget) =>
      budget ? { thinking: { type: 'enabled' }, ...effort(budget) } : { thinking: { type: 'disabled' } },
    wantsReasoningBack: true,
  },
  openai: {
    ...USUAL,
    host: /\.openai\.com$/,
    model: /^(gpt-\d|o\d)/,
    thinking: effort,
    thinksWithTools: false,
    outputLimit: 'max_completion_tokens',
    json: 'json_schema',
  },
  ollama: { ...USUAL, host: /:11434$/, model: /:/, thinking: effort },
  /** vLLM and llama.cpp, and any server that is not recognised. */
  local: {
    ...USUAL,
    host: /:8000$/,
    model: /./,
    thinking: (budget) => ({
      chat_template_kwargs: { enable_thinking: budget > 0 },
      ...(budget > 0 && { thinking_token_budget: budget }),
    }),
  },
} satisfies Record<string, Profile>;

export type Provider = keyof typeof PROFILES;
export const PROVIDERS = Object.keys(PROFILES) as Provider[];

export function providerOf(baseUrl: string, model: string): Provider {
  const { host } = new URL(baseUrl);
  return (
    PROVIDERS.find((name) => PROFILES[name].host.test(host)) ??
    PROVIDERS.find((name) => PROFILES[name].model.test(model)) ??
    'local'
  );
}
