import { z } from 'zod';
import { providerOf, PROVIDERS, type Provider } from './profiles.js';

export interface EndpointSettings {
  baseUrl: string;
  apiKey: string | null;
  model: string;
  provider: Provider;
}

export interface ModelSettings {
  strong: EndpointSettings;
  fast: EndpointSettings;
  /** By agent name. */
  agents: Record<string, EndpointSettings>;
  fallback: EndpointSettings | null;
  /** The longest that a model may stay silent. */
  silenceMs: number;
  playbooks: boolean;
}

const url = z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional();
const key = z
  .string()
  .regex(/^[!-~]+$/, 'must hold no spaces or non-ASCII characters')
  .optional();
const name = z.string().optional();

const environmentSchema = z.object({
  OPENAI_BASE_URL: url,
  OPENAI_API_KEY: key,
  OPENAI_MODEL: z.string(),
  TRIPDESK_MODEL_PROVIDER: z.enum(PROVIDERS, `must be one of ${PROVIDERS.join(', ')}`).optional(),
  TRIPDESK_MODEL_FAST: name,
  TRIPDESK_AGENT_MODELS: z
    .string()
    .regex(/^\s*[\w-]+\s*=[^,=]+(,\s*[\w-]+\s*=[^,=]+)*$/, 'must look like review=fast,master=qwen-plus')
    .optional(),
  TRIPDESK_MODEL_FALLBACK: name,
  TRIPDESK_MODEL_FALLBACK_BASE_URL: url,
  TRIPDESK_MODEL_FALLBACK_API_KEY: key,
  TRIPDESK_MODEL_TIMEOUT: z.coerce.number('must be a number of seconds').positive().max(120).default(15),
  TRIPDESK_PLAYBOOKS: z.enum(['on', 'off'], 'must be on or off').default('on'),
});

/**
 * Null until `OPENAI_MODEL` is set: a key that happens to be in the environment calls nobody.
 * Throws one line that names a bad setting.
 */
export function readModelSettings(
  environment: Record<string, string | undefined>,
  agentNames: readonly string[],
): ModelSettings | null {
  const given = Object.fromEntries(
    Object.entries(environment).map(([each, value]) => [each, value?.trim() || undefined]),
  );
  if (!given.OPENAI_MODEL) return null;
  const parsed = environmentSchema.safeParse(given);
  if (!parsed.success)
    throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join('')} ${message}.`)[0]);
  const set = parsed.data;
  const baseUrl = set.OPENAI_BASE_URL;
  if (!baseUrl) throw new Error('OPENAI_MODEL is set, so OPENAI_BASE_URL must say where it is served.');

  const served = (model: string): EndpointSettings => {
    const provider = set.TRIPDESK_MODEL_PROVIDER ?? providerOf(baseUrl, model);
    return { baseUrl, apiKey: set.OPENAI_API_KEY ?? null, model, provider };
  };
  // Another server never gets the first one's key.
  const servedAt = (address: string, model: string): EndpointSettings => ({
    baseUrl: address,
    apiKey: set.TRIPDESK_MODEL_FALLBACK_API_KEY ?? null,
    model,
    provider: providerOf(address, model),
  });
  const tiers = {
    strong: served(set.OPENAI_MODEL),
    fast: served(set.TRIPDESK_MODEL_FAST ?? set.OPENAI_MODEL),
  };
  const agents = (set.TRIPDESK_AGENT_MODELS?.split(',') ?? []).map((pair): [string, EndpointSettings] => {
    const [agent = '', model = ''] = pair.split('=').map((part) => part.trim());
    if (!agentNames.includes(agent)) {
      throw new Error(`TRIPDESK_AGENT_MODELS names ${agent}, but the agents are ${agentNames.join(', ')}.`);
    }
    return [agent, model === 'strong' || model === 'fast' ? tiers[model] : served(model)];
  });
  const { TRIPDESK_MODEL_FALLBACK: spare, TRIPDESK_MODEL_FALLBACK_BASE_URL: elsewhere } = set;
  return {
    ...tiers,
    agents: Object.fromEntries(agents),
    fallback: spare ? (elsewhere ? servedAt(elsewhere, spare) : served(spare)) : null,
    silenceMs: set.TRIPDESK_MODEL_TIMEOUT * 1000,
    playbooks: set.TRIPDESK_PLAYBOOKS === 'on',
  };
}
